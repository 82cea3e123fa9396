"""What is amiss with the kingdoms on a sheet. Each fault is told once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Frame, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino, Square, count_halves
from kingdom_gui.games.kingdomino.rules.expansions.names import expansion_name
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_name
from kingdom_gui.games.kingdomino.sheet.buildable import Buildability
from kingdom_gui.games.kingdomino.sheet.entry import Content
from kingdom_gui.games.kingdomino.sheet.sheet import is_line
from kingdom_gui.games.kingdomino.sheet.supplies import only_with, other_dominoes, supplied


@dataclass(frozen=True)
class Problem:
    text: str
    cells: frozenset[Cell] = frozenset()


def problems(
    kingdom: Kingdom,
    rules: KingdominoRules,
    drafted: Sequence[Domino] | None = None,
    *,
    is_dorothys: bool = False,
) -> list[Problem]:
    """Those that can be seen at a glance. Only without any is it worth a search for an order."""
    strangers = list(_dominoes_not_in_play(kingdom, rules))
    told = {cell for problem in strangers for cell in problem.cells}
    rest = Kingdom({cell: each for cell, each in kingdom.squares.items() if cell not in told})
    return [
        *(() if is_dorothys else _shape(kingdom, rules.kingdom.frame)),
        *strangers,
        *_shortages(rest, rules, drafted),
        *_pieces_not_in_play(kingdom, rules),
        *_collectors(kingdom, rules.scoring.collectors),
    ]


def unbuildable(kingdom: Kingdom, verdict: Buildability, *, is_drafted: bool = False) -> Problem:
    if len(kingdom.squares) % 2:
        return Problem(tr("An odd number of squares: half a domino is missing."))
    if is_drafted:
        text = tr("It cannot be built from the dominoes that this player drafted.")
        return Problem(text, verdict.stuck)
    return Problem(buildable_warning(False), verdict.stuck)


def buildable_warning(is_buildable: bool | None) -> str:
    if is_buildable is None:
        return tr("The search could not tell whether it can be built.")
    return tr("It cannot be built from distinct dominoes laid legally.")


def content_name(content: Content) -> str:
    if content is None:
        return tr("empty")
    if not isinstance(content, Square):
        return tr("the castle")
    terrain = terrain_name(content.terrain)
    if not content.crowns:
        return tr("{terrain} with no crown", terrain=terrain)
    return tr_plural(
        "{terrain} with {count} crown",
        "{terrain} with {count} crowns",
        content.crowns,
        terrain=terrain,
    )


def _shape(kingdom: Kingdom, frame: Frame) -> Iterator[Problem]:
    if not kingdom.squares or is_line(kingdom, longer_than=frame.size):
        return
    if kingdom.castle is None:
        yield Problem(tr("There is no castle."))
    if not kingdom.fits(frame):
        kept = _best_frame(kingdom, frame)
        outside = frozenset(cell for cell in kingdom.squares if not kept.holds(cell))
        yield Problem(_misfit(kingdom.bounds, frame), outside)


def _misfit(bounds: Bounds, frame: Frame) -> str:
    if min(bounds.width, bounds.height) > frame.size:
        return tr(
            "It is {width} wide and {height} high, and must fit in {frame}.",
            width=bounds.width,
            height=bounds.height,
            frame=frame,
        )
    if bounds.width > frame.size:
        return tr("It is {width} wide, and must fit in {frame}.", width=bounds.width, frame=frame)
    if bounds.height > frame.size:
        return tr(
            "It is {height} high, and must fit in {frame}.", height=bounds.height, frame=frame
        )
    return tr("The castle must be the centre of the {frame}.", frame=frame)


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


def _shortages(
    kingdom: Kingdom, rules: KingdominoRules, drafted: Sequence[Domino] | None
) -> Iterator[Problem]:
    stock = count_halves(rules.tiles.box.values() if drafted is None else drafted)
    for square, count in sorted(Counter(kingdom.squares.values()).items()):
        if count > stock[square]:
            text = _shortage(content_name(square), count, stock[square], drafted is not None)
            if option := only_with(square, rules):
                text = tr(
                    "Only {expansion} has {square}, and it is not chosen.",
                    expansion=expansion_name(option),
                    square=content_name(square),
                )
            yield Problem(text, cells_of(kingdom, square))


def _dominoes_not_in_play(kingdom: Kingdom, rules: KingdominoRules) -> Iterator[Problem]:
    for domino, placement in kingdom.laid:
        if domino.number not in rules.tiles.box:
            options = {each.number: option for each, option in other_dominoes(rules).items()}
            if option := options.get(domino.number):
                text = tr(
                    "Domino {number} belongs to {expansion}, which is not chosen.",
                    number=domino.number,
                    expansion=expansion_name(option),
                )
                yield Problem(text, frozenset(placement))


def _pieces_not_in_play(kingdom: Kingdom, rules: KingdominoRules) -> Iterator[Problem]:
    for supply in supplied(kingdom, rules):
        if supply.option not in rules.expansions:
            yield Problem(supply.why_not, frozenset(kingdom.cells_with(supply.piece)))


def _shortage(square: str, count: int, stock: int, is_drafted: bool) -> str:
    if is_drafted and not stock:
        return tr("This player drafted no {square}.", square=square)
    if not stock:
        return tr("The box has no {square}.", square=square)
    if is_drafted:
        return tr_plural(
            "{count} square of {square}, but this player drafted {stock}.",
            "{count} squares of {square}, but this player drafted {stock}.",
            count,
            square=square,
            stock=stock,
        )
    return tr_plural(
        "{count} square of {square}, but the box holds {stock}.",
        "{count} squares of {square}, but the box holds {stock}.",
        count,
        square=square,
        stock=stock,
    )


def _collectors(kingdom: Kingdom, allowed: int) -> Iterator[Problem]:
    if 0 < allowed < len(kingdom.collectors):
        text = tr_plural(
            "{count} tax collector, but a kingdom has {allowed}.",
            "{count} tax collectors, but a kingdom has {allowed}.",
            len(kingdom.collectors),
            allowed=allowed,
        )
        yield Problem(text, kingdom.collectors)


def cells_of(kingdom: Kingdom, square: Square) -> frozenset[Cell]:
    return frozenset(cell for cell, each in kingdom.squares.items() if each == square)
