"""The quests and tiles that a record names, or that its deal number gives."""

from collections import Counter
from collections.abc import Sequence

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Attempt, quests
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.expansions.giants import GiantRules
from kingdom_gui.games.kingdomino.rules.expansions.numbers import printed
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def no_such_domino(number: int, rules: KingdominoRules) -> str:
    number = printed(number)
    if number < 0 and number in (rules.age_of_giants or GiantRules.usual()).dominoes:
        return tr("there is no domino {number} without the option 'age-of-giants'", number=number)
    return tr("there is no domino {number}", number=number)


def quests_in_play(
    named: Sequence[str], deal_number: int | None, rules: KingdominoRules
) -> tuple[str, ...]:
    """Those named, and the rest from the deal number if there is one; raises BadKey."""
    if (giants := rules.giants) is None:
        if named:
            cause = tr("these need the option 'age-of-giants'; without it, list them as options")
            raise BadKey(cause, "quests")
        return ()
    for index, name in enumerate(named):
        if name in named[:index]:
            raise BadKey(tr("the quest '{quest}' is named twice", quest=name), "quests", index)
    if len(named) > giants.quests:
        cause = tr_plural("a game has {count} quest", "a game has {count} quests", giants.quests)
        raise BadKey(cause, "quests")
    if deal_number is None:
        return tuple(named)
    # One that the variant counts anyway, or makes impossible, would be no quest.
    bare = Attempt(Kingdom(), rules.kingdom.frame, rules.scoring.centre_needs_full_span, 0)
    taken = {*named, *rules.scoring.bonus_points}
    deck = Dice(deal_number, "quests").shuffled(quests())
    drawn = [name for name in deck if name not in taken and quests()[name].in_reach(bare)]
    return (*named, *drawn)[: giants.quests]


def check_tiles(listed: Sequence[str], games: int, rules: KingdominoRules) -> None:
    """Raises BadKey. Where a Dynasty's games part in the list shows only in play."""
    if not listed:
        return
    if (court := rules.court) is None:
        raise BadKey(tr("these need the option 'the-court'"), "court")
    copies, seen = Counter(court.pile), Counter[str]()
    for index, tile in enumerate(listed):
        seen[tile] += 1
        if seen[tile] > copies[tile] * (1 if index < court.face_up else games):
            raise BadKey(not_in_pile(tile), "court", index)


def not_in_pile(tile: str) -> str:
    return tr("no tile “{tile}” is left in the face-down pile", tile=tile_name(tile))


def next_tile(pile: Sequence[str], whole: Sequence[str], deal_number: int, game: int) -> str:
    """The top of what is left. Copies leave the shuffled pile from the top, however they go."""
    gone = Counter(whole) - Counter(pile)
    for tile in Dice(deal_number, f"court {game + 1}").shuffled(whole):
        gone[tile] -= 1
        if gone[tile] < 0:
            return tile
    raise LookupError
