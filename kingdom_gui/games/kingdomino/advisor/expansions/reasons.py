"""What a move does for the quests, the giants and The Court. Its figures are the engine’s."""

from collections.abc import Iterable
from statistics import median

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.advisor.prospects.outlook import (
    Outlook,
    dominoes_left,
    tokens_on,
)
from kingdom_gui.games.kingdomino.advisor.prospects.prospects import Prospects, is_foreseen
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.aids.worth import giant_changes, step_changes
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Move, Pick, Place, Send
from kingdom_gui.games.kingdomino.rules.scoring import Score, final_score
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns
from kingdom_gui.games.kingdomino.rules.words.narration import terrain_name

_WORTH_SAYING = 1.5  # points that a quest's prospects gain over the usual placement


def about_placement(state: State, move: Place) -> list[str]:
    kingdom, domino = state.holding.kingdom, state.in_hand
    after = kingdom.with_domino(domino, move.placement)
    name, gain = _best_gain(state, [after])
    if gain > 0 and name == COURT:
        return [
            tr_plural(
                "It earns your characters {count} point.",
                "It earns your characters {count} points.",
                gain,
            )
        ]
    if gain > 0:
        return [
            tr_plural(
                "It earns {count} point for “{quest}”.",
                "It earns {count} points for “{quest}”.",
                gain,
                quest=BONUSES[name].name,
            )
        ]
    outlook, left = Outlook.of(state), dominoes_left(state) - 1
    own = Prospects(after, state.rules, outlook, left).by_quest()
    others = [
        Prospects(kingdom.with_domino(domino, at), state.rules, outlook, left).by_quest()
        for at in (kingdom.placements(domino, state.frame) if own else ())
    ]
    leads = {name: own[name] - median(each[name] for each in others) for name in own}
    name = max(leads, key=leads.__getitem__, default="")
    if name and leads[name] >= _WORTH_SAYING:
        return [tr("It is better for “{quest}” than most other places.", quest=BONUSES[name].name)]
    return []


def about_pick(state: State, move: Pick) -> list[str]:
    kingdom, domino = state.holding.kingdom, state.rules.tiles.box[move.number]
    placements = kingdom.placements(domino, state.frame)
    if not placements:
        return []
    name, gain = _best_gain(state, (kingdom.with_domino(domino, at) for at in placements))
    if gain > 0 and name == COURT:
        return [
            tr_plural(
                "It can earn your characters {count} point.",
                "It can earn your characters {count} points.",
                gain,
            )
        ]
    if gain > 0:
        return [
            tr_plural(
                "It can earn {count} point for “{quest}”.",
                "It can earn {count} points for “{quest}”.",
                gain,
                quest=BONUSES[name].name,
            )
        ]
    can_send = len(state.seats) > 1 or state.rules.all_readings.sends_alone
    if domino.symbol is Symbol.FOOTPRINTS and kingdom.cells_with(GIANT) and can_send:
        return [tr("Its footprints can send a giant away.")]
    if (tokens := tokens_on(domino)) and Outlook.of(state).prices and not domino.crowns:
        return [
            tr_plural(
                "It brings {count} token to buy with.",
                "It brings {count} tokens to buy with.",
                tokens,
            )
        ]
    return []


def about_step(state: State, move: Move) -> list[str]:
    if isinstance(move, Giant):
        return _about_giant(state, move)
    if isinstance(move, Send):
        return _about_sending(state, move)
    if isinstance(move, Buy):
        return _about_purchase(state, move)
    if state.phase is Phase.SEND:
        return [tr("Your giants are best left where they stand.")]
    if max(step_changes(state).values()) > 0:
        return [tr("Your tokens should be worth more later than any tile is now.")]
    return [tr("No tile would add a point once it is paid for.")]


def _about_giant(state: State, move: Giant) -> list[str]:
    kingdom = state.holding.kingdom
    costs = {at: -change for at, change in giant_changes(kingdom, state.rules).items()}
    cost, terrain = costs[move.cell], terrain_name(kingdom.squares[move.cell].terrain)
    if len(costs) == 1:
        return [tr("It is the only crown that a giant can stand on.")]
    if cost < 0:
        return [
            tr_plural(
                "Hiding this {terrain} crown gains {count} point, through a quest.",
                "Hiding this {terrain} crown gains {count} points, through a quest.",
                -cost,
                terrain=terrain,
            )
        ]
    said = tr_plural(
        "Hiding this {terrain} crown costs {count} point now.",
        "Hiding this {terrain} crown costs {count} points now.",
        cost,
        terrain=terrain,
    )
    if cost == min(costs.values()):
        return [said, tr("No crown costs less.")]
    return [said, tr("The cheaper crowns should be worth more by the end.")]


def _about_sending(state: State, move: Send) -> list[str]:
    kingdom, said = state.holding.kingdom, []
    if move.cell and (gain := _change(state, kingdom.without_piece(move.cell, GIANT))) > 0:
        said.append(
            tr_plural(
                "It frees this {terrain} crown, which is worth {count} point now.",
                "It frees this {terrain} crown, which is worth {count} points now.",
                gain,
                terrain=terrain_name(kingdom.squares[move.cell].terrain),
            )
        )
    else:
        said.append(tr("It frees a crown."))
    if move.seat is not None:
        rivals = [seat for seat in range(len(state.seats)) if seat != state.seat]
        name, totals = state.seats[move.seat].title, [results.total(state, at) for at in rivals]
        if len(rivals) > 1 and results.total(state, move.seat) == max(totals) > 0:
            said.append(tr("No rival has more points in regions than {name}.", name=name))
        elif free_crowns(state.holdings[move.seat].kingdom):
            said.append(tr("{name} must then hide a crown.", name=name))
    return said


def _about_purchase(state: State, move: Buy) -> list[str]:
    after = judge.apply(state, move).holding_in(state.stage, state.seat).kingdom
    gain, tile = _change(state, after), tile_name(move.tile)
    if gain <= 0:
        return [tr("The tile “{tile}” should pay off as your kingdom grows.", tile=tile)]
    said = [
        tr_plural(
            "The tile “{tile}” adds {count} point at once.",
            "The tile “{tile}” adds {count} points at once.",
            gain,
            tile=tile,
        )
    ]
    counted = Prospects(state.holding.kingdom, state.rules).tokens
    if any(counted.values()) and not any(counted[cell] for cell in move.pay):
        said.append(tr("It spends no token that your characters count."))
    return said


def _score(state: State, kingdom: Kingdom) -> Score:
    return final_score(kingdom, state.rules, state.holding.discards)


def _change(state: State, kingdom: Kingdom) -> int:
    return _score(state, kingdom).total - _score(state, state.holding.kingdom).total


def _best_gain(state: State, kingdoms: Iterable[Kingdom]) -> tuple[str, int]:
    """The quest, or The Court, that gains most in any of the kingdoms, and how much."""
    before = _score(state, state.holding.kingdom).bonuses
    gains = (
        (name, points - before[name])
        for kingdom in kingdoms
        for name, points in _score(state, kingdom).bonuses.items()
        if is_foreseen(name)
    )
    return max(gains, key=lambda each: each[1], default=("", 0))
