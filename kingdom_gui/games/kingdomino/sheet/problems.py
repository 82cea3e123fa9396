"""What is amiss with a kingdom that was made by hand. Each fault is told once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kingdom_gui.core.wording import counted
from kingdom_gui.games.kingdomino.rules.kingdom import Bounds, Cell, Frame, Kingdom
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.sheet.buildable import Verdict
from kingdom_gui.games.kingdomino.sheet.sheet import is_line


@dataclass(frozen=True)
class Problem:
    text: str
    cells: frozenset[Cell] = frozenset()


def problems(kingdom: Kingdom, rules: KingdominoRules) -> list[Problem]:
    """Those that can be seen at a glance. Only without any is it worth a search for an order."""
    return [
        *_shape(kingdom, rules.kingdom.frame),
        *_shortages(kingdom, rules.tiles),
        *_collectors(kingdom, rules.scoring.collectors),
    ]


def unbuildable(kingdom: Kingdom, verdict: Verdict) -> Problem:
    if len(kingdom.squares) % 2:
        return Problem("An odd number of squares: half a domino is missing.")
    return Problem("It cannot be built from distinct dominoes laid legally.", verdict.stuck)


def _shape(kingdom: Kingdom, frame: Frame) -> Iterator[Problem]:
    bounds = kingdom.bounds
    if not kingdom.squares or is_line(kingdom, longer_than=frame.size):
        return
    if kingdom.castle is None:
        yield Problem("There is no castle.")
    if kingdom.fits(frame):
        return
    kept = _best_frame(kingdom, frame)
    outside = frozenset(cell for cell in kingdom.squares if not kept.holds(cell))
    spans = {"wide": bounds.width, "high": bounds.height}
    if excess := " and ".join(f"{span} {way}" for way, span in spans.items() if span > frame.size):
        yield Problem(f"It is {excess}, and must fit in {frame}.", outside)
    else:
        yield Problem(f"The castle must be the centre of the {frame}.", outside)


def _best_frame(kingdom: Kingdom, frame: Frame) -> Bounds:
    """Where the frame holds the castle and as many squares as it can."""
    castle, span = kingdom.castle, frame.size - 1
    if frame.centred and castle is not None:
        return frame.around(castle)
    places = (Bounds(x, y, x + span, y + span) for x, y in kingdom.bounds.cells())
    return max(
        (place for place in places if castle is None or place.holds(castle)),
        key=lambda place: (sum(map(place.holds, kingdom.squares)), place[:2] == (0, 0)),
    )


def _shortages(kingdom: Kingdom, tiles: Tiles) -> Iterator[Problem]:
    stock = Counter(half for domino in tiles.box.values() for half in (domino.a, domino.b))
    for square, count in sorted(Counter(kingdom.squares.values()).items()):
        if count > stock[square]:
            cells = frozenset(cell for cell, each in kingdom.squares.items() if each == square)
            held = f"{count} squares of {_named(square)}, but the box holds {stock[square]}."
            yield Problem(held if stock[square] else f"The box has no {_named(square)}.", cells)


def _collectors(kingdom: Kingdom, allowed: int) -> Iterator[Problem]:
    if 0 < allowed < len(kingdom.collectors):
        text = f"{len(kingdom.collectors)} tax collectors, but a kingdom has {allowed}."
        yield Problem(text, kingdom.collectors)


def _named(square: Square) -> str:
    crowns = counted(square.crowns, "crown") if square.crowns else "no crown"
    return f"{square.terrain} with {crowns}"
