"""Other cameras and other light: colour casts, shadows, glare, blur, noise and JPEG."""

import cv2
import numpy as np
from numpy.random import Generator

from kingdom_gui.games.kingdomino.photo.network import Floats, Pixels
from training.photo.tables import clouds

_TO_YIQ = np.array([[0.299, 0.587, 0.114], [0.596, -0.274, -0.322], [0.211, -0.523, 0.312]])
_FROM_YIQ = np.linalg.inv(_TO_YIQ)
_BULB = np.array([1, 0.66, 0.34])  # white under 2700 K, in sRGB


def recolour(rng: Generator, picture: Pixels, strength: float = 1.0) -> Pixels:
    """The picture with its hue, saturation, white balance and exposure shifted."""
    turn = rng.normal(0, 0.12 * strength)
    saturation = np.exp(rng.normal(-0.1, 0.25) * strength)
    cos, sin = saturation * np.cos(turn), saturation * np.sin(turn)
    mix = _FROM_YIQ @ np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]]) @ _TO_YIQ
    warmth = rng.normal(0, 0.12) * np.array([1, 0, -1.3])
    gains = np.exp((warmth + rng.normal(0, 0.04, 3) + rng.normal(0, 0.2)) * strength)
    return cv2.transform(picture, gains[:, None] * mix)


def by_lamplight(rng: Generator, picture: Pixels) -> Pixels:
    """Under a warm bulb that the camera has only partly allowed for."""
    warmth = rng.uniform(0.2, 1)
    gains = _BULB**warmth * np.exp(rng.normal(0, [0.02, 0.04, 0.12])) * rng.uniform(0.7, 1.15)
    # A phone deepens colours, which takes the weakest channel down further still.
    lost_blue = [0, 0, -rng.uniform(0, 25) * warmth]
    return cv2.transform(picture, np.column_stack([np.diag(gains), lost_blue]))


def photograph(rng: Generator, scene: Pixels, square: float) -> Pixels:
    """A square picture, whose squares are so many pixels wide, as some phone might take it."""
    curve = (np.arange(256) / 255) ** np.exp(rng.normal(-0.12, 0.27))
    toned = cv2.LUT(scene, (curve * 255).astype(np.uint8))
    is_evening = rng.random() < 0.3
    picture = _light(rng, recolour(rng, toned, 0.5 if is_evening else 1), square)
    picture = _focus(rng, by_lamplight(rng, picture) if is_evening else picture, square)
    if rng.random() < 0.4:
        noise = rng.standard_normal((*picture.shape[:2], 1), dtype=np.float32)
        picture += noise * rng.uniform(1, 9)
    picture = cv2.convertScaleAbs(np.maximum(picture, 0))
    if rng.random() < 0.11:
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.25:
        _, data = cv2.imencode(
            ".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))]
        )
        picture = np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))
    return picture


def _light(rng: Generator, scene: Pixels, square: float) -> Floats:
    side = len(scene)
    bumps = int(side / square / 2) + 2
    light = 1 + clouds(rng, 3, 3, side) * rng.uniform(0, 0.18)
    if rng.random() < 0.3:
        shadow = np.clip(clouds(rng, bumps, bumps, side) * rng.uniform(1, 8), 0, 1)
        light *= 1 - shadow * rng.uniform(0.2, 0.55)
    veil = np.full_like(light, rng.uniform(0, 0.22) * (rng.random() < 0.5))
    if rng.random() < 0.35:
        glare = np.clip(clouds(rng, bumps + 1, bumps + 1, side) - rng.uniform(0, 1), 0, 1)
        veil += glare * rng.uniform(0.2, 0.6)
    gain, white = light * (1 - veil), veil * 255
    return cv2.add(
        cv2.multiply(scene.astype(np.float32), cv2.merge([gain] * 3)), cv2.merge([white] * 3)
    )


def _focus(rng: Generator, picture: Floats, square: float) -> Floats:
    chance = rng.random()
    if chance < 0.3:
        across, down = rng.uniform(0.2, 1, 2) * square * 0.04
        return cv2.GaussianBlur(picture, (0, 0), sigmaX=across, sigmaY=down)
    if chance < 0.6:
        amount = rng.uniform(0.3, 1.5)
        soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.7, 2))
        return cv2.addWeighted(picture, 1 + amount, soft, -amount, 0)
    return picture
