"""An automaton's next move, and the reason for a move that it made."""

from functools import reduce

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules import reach, set_up
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.automaton import economy, marching, reasons, shopping
from kingdom_gui.games.risk_europe.rules.automaton.priorities import (
    Decision,
    Option,
    at,
    choose,
)
from kingdom_gui.games.risk_europe.rules.automaton_rules import Placement
from kingdom_gui.games.risk_europe.rules.moves import Assault, Done, Fortify, Move, Settle, Spend
from kingdom_gui.games.risk_europe.rules.state import State, Turn

_FAILED = {
    "split": tr_later("no city within two steps is open to it"),
    "expand": tr_later("it can neither enter nor approach a city"),
    "maneuver": tr_later(
        "no reinforcement can reach a territory under attack or next to an enemy city"
    ),
    "tax": tr_later("it has no undisputed city to tax"),
}


def decide(state: State, dice: Dice) -> Decision:
    """What the automaton in the seat to move does now: a placement, a bonus action or an order."""
    if state.turn is None:
        return _settle(state, dice)
    bonus = _BONUS_ACTIONS.get(state.turn.bonus or "")
    return (bonus and bonus(state, dice)) or _order(state, state.turn, dice)


def reason_for(state: State, move: Move) -> str | None:
    """The rule behind this move, or None if its lists would have chosen another."""
    decision = decide(state, Dice(0, "reason"))
    if isinstance(move, Spend) and isinstance(decision.move, Spend):
        return decision.reason if _goods(move) == _goods(decision.move) else None
    return decision.reason if move in (decision.move, *decision.level) else None


def _goods(move: Spend) -> tuple[Army, int, int]:
    return Army.total(army for _, army in move.recruits), len(move.castles), move.crown_cards


def _order(state: State, turn: Turn, dice: Dice) -> Decision:
    readings = state.rules.automatons.readings
    buys = "spend" in turn.orders and economy.can_afford_a_row(state)
    orders = [order for order in turn.orders if order != ("tax" if buys else "spend")]
    if buys and "tax" in turn.orders and readings.empty_row != "pass":
        orders.append("tax")
    failed = []
    for order in orders:
        if decision := _ORDERS[order](state, dice):
            if order == "tax" and "spend" in turn.orders:
                coins = coins_text(state.camps[turn.camp].coins)
                failed.append(tr("with {coins} it cannot buy", coins=coins))
            return decision.because(*failed)
        failed.append(translated(_FAILED.get(order, "")) or shopping.fill_basket(state).reason)
    if readings.idle_armies == "advance" and (idle := marching.advance(state, orders, dice)):
        return idle.because(tr("its lists give it no move"))
    both = reduce(lambda a, b: tr("{first}, and {second}", first=a, second=b), failed or [""])
    return Decision(Done(), both)


def _fortify(state: State, dice: Dice) -> Decision | None:
    options: list[Option[Move]] = [
        at(state, name, Fortify(name), units=state.garrison(name))
        for name in reach.fortify_sites(state, state.seat)
    ]
    return choose(options, state.rules.automatons.priorities.fortify, reasons.FORTIFY, dice)


def _assault(state: State, dice: Dice) -> Decision | None:
    options: list[Option[Move]] = [
        at(
            state,
            target,
            Assault(source, target),
            enemies=state.garrison(target),
            camp_units=state.on_board(state.holders[target].camp).size,
            army=state.army(source, state.seat).siege,
        )
        for source in state.undisputed(state.seat)
        for target in reach.assault_targets(state, state.seat, source)
    ]
    return choose(options, state.rules.automatons.priorities.assault, reasons.ASSAULT, dice)


def _settle(state: State, dice: Dice) -> Decision:
    capital, footmen = state.capital or "", state.rules.setup.footmen
    free = set_up.free_neighbours(state, capital)
    if not free:
        return Decision(Settle(capital, footmen, None), tr("no neighbour is free"))
    rules, find = state.rules.automatons, state.board.find
    rows = {find(name): row for name, row in rules.placement.items()}
    row = rows.get(capital) or Placement(footmen=(footmen + 1) // 2)
    wanted = ([name for name in map(find, choice) if name in free] for choice in row.next_door)
    if choices := next(filter(None, wanted), None):
        reason = tr("the first free neighbour in the placement table")
    else:
        choices = free if rules.readings.fallback_neighbour == "random" else free[:1]
        reason = tr("no neighbour in the placement table is free")
    moves = tuple(Settle(capital, row.footmen, name) for name in choices)
    if len(moves) > 1:
        reason = tr("{reason}, by a die", reason=reason)
    return Decision(dice.choice(moves), reason, moves)


_BONUS_ACTIONS = {"fortify": _fortify, "assault": _assault}
_ORDERS = {
    "tax": economy.tax,
    "spend": economy.spend,
    "split": marching.split,
    "expand": marching.expand,
    "maneuver": marching.maneuver,
}
