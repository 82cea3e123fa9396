"""Half-built kingdoms: the dominoes that lie there before the first move."""

from collections.abc import Sequence

from kingdom_gui.core.errors import BadKey, IllegalMove, MalformedMove, quoted
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import dorothy_line
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Insert, Place, parse_move
from kingdom_gui.games.kingdomino.rules.variant.decks import no_such_domino
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def half_built(
    texts: Sequence[str], bare: Sequence[Kingdom], rules: KingdominoRules
) -> tuple[Kingdom, ...]:
    """Each seat in turn takes an equal share of the moves; raises BadKey."""
    share, spare = divmod(len(texts), len(bare))
    if spare:
        cause = tr("each of the {seats} seats starts with as many dominoes", seats=len(bare))
        raise BadKey(cause, "start")
    kingdoms = list(bare)
    for index, text in enumerate(texts):
        seat = index // share
        try:
            kingdoms[seat] = _laid(text, kingdoms[seat], rules, numbers_in(kingdoms))
        except (IllegalMove, MalformedMove) as fault:
            cause = tr("{move}: {fault}", move=quoted(text), fault=fault)
            raise BadKey(cause, "start", index) from None
    return tuple(kingdoms)


def numbers_in(kingdoms: Sequence[Kingdom]) -> set[int]:
    return {laid.domino.number for kingdom in kingdoms for laid in kingdom.laid}


def _laid(text: str, kingdom: Kingdom, rules: KingdominoRules, used: set[int]) -> Kingdom:
    move, is_line = parse_move(text), kingdom.castle is None
    if not isinstance(move, Place | Insert) or isinstance(move, Insert) != is_line:
        example = "insert 34 1 ab" if is_line else "place 17 0,1 0,2"
        raise IllegalMove(tr("this seat starts with moves like '{example}'", example=example))
    if move.number not in rules.tiles.box:
        raise IllegalMove(no_such_domino(move.number, rules))
    if move.number in used:
        raise IllegalMove(tr("domino {number} is laid twice", number=move.number))
    domino = rules.tiles.box[move.number]
    if isinstance(move, Insert):
        if not 0 <= move.row <= len(kingdom.laid):
            raise IllegalMove(tr("the new row is 1 to {last}", last=len(kingdom.laid) + 1))
        return dorothy_line.inserted(kingdom, domino, move)
    built = kingdom.place(domino, move.placement, rules.kingdom.frame)
    if move.tax is None:
        return built
    if len(kingdom.collectors) >= rules.scoring.collectors:
        raise IllegalMove(tr("there is no tax collector to place"))
    if move.tax not in move.placement:
        raise IllegalMove(tr("a tax collector goes on a half of the domino just laid"))
    return built.with_collector(move.tax)
