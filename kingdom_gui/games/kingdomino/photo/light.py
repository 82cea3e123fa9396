"""Settling a photo's light from the kingdom as a whole, which a reader of one square cannot.

Under a lamp, grass takes the colour that wheat has by day. But a first reading tells what the
squares are on the whole, and so what colours they should have.
"""

from colorsys import rgb_to_hsv

import numpy as np

from kingdom_gui.games.kingdomino.photo.network import CASTLE, CELLS, Floats, Pixels, as_chances

# Each terrain's ground by day: the mean of two cameras' medians.
_BY_DAY = {
    "W": (205, 175, 37),
    "F": (52, 61, 35),
    "L": (38, 100, 162),
    "G": (123, 144, 47),
    "S": (129, 104, 64),
    "M": (114, 77, 58),
}
_COLOURS = np.array([_BY_DAY[word[0]] for word in CELLS[:CASTLE]], np.float32)
_GROUND = np.s_[:, 12:36:2, 12:36:2]
_MOST_GAIN = 2.2
_NOTICEABLE = 1.15  # between the gains of two channels

_FEATURELESS = (CELLS.index("W0"), CELLS.index("G0"))
_HUE_SPREADS = (3.5, 10.0)  # degrees at the least, for each of them in one photo
_FEWEST_PEERS = 2
_LEAST_COLOUR = 25
_OUTLIER = 0.03


def balanced(patches: Pixels, chances: Floats) -> Pixels | None:
    """The squares as they would look by day; None if they do already, or have no colour."""
    grounds, tiles = _grounds(patches), chances[:, :CASTLE]
    seen = tiles.sum(axis=1) @ grounds
    if np.ptp(grounds, axis=1).max() < _LEAST_COLOUR or tiles.sum() < 1:
        return None
    gains = (tiles.sum(axis=0) @ _COLOURS) / np.maximum(seen, 1)
    gains = np.clip(gains, gains[1] / _MOST_GAIN, gains[1] * _MOST_GAIN)
    if gains.max() < _NOTICEABLE * gains.min():
        return None
    return np.asarray((patches * gains.astype(np.float32)).clip(0, 255).astype(np.uint8))


def by_hue(patches: Pixels, chances: Floats) -> Floats:
    """Bare wheat and grass must have the hue of the others of their kind in this photo.

    Neither shadow nor glare changes a hue, and a wooden table has one of its own.
    """
    grounds = _grounds(patches)
    hues = np.array([360 * rgb_to_hsv(*ground)[0] for ground in grounds.tolist()])
    has_colour = np.ptp(grounds, axis=1) > _LEAST_COLOUR
    weighed = chances.copy()
    for cell, least in zip(_FEATURELESS, _HUE_SPREADS, strict=True):
        is_kind = [word[0] == CELLS[cell][0] for word in CELLS]
        is_peer = (chances[:, is_kind].sum(axis=1) > 0.7) & has_colour
        if is_peer.sum() >= _FEWEST_PEERS:
            usual = np.median(hues[is_peer])
            spread = max(least, 2 * float(np.median(abs(hues[is_peer] - usual))))
            likeness = np.exp(-0.5 * ((hues - usual) / spread) ** 2)
            weighed[has_colour, cell] *= np.minimum(2 * likeness + _OUTLIER, 1)[has_colour]
    return as_chances(weighed)


def _grounds(patches: Pixels) -> Floats:
    return np.asarray(np.median(patches[_GROUND], axis=(1, 2)), np.float32)
