"""The one judge of every move: whether it is its time, and what comes of it."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import either, tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules import battle, corrections, orders, rounds, set_up
from kingdom_gui.games.risk_europe.rules import moves as m
from kingdom_gui.games.risk_europe.rules.events import Ordered
from kingdom_gui.games.risk_europe.rules.state import State, Step, Turn

_ORDER_TITLES = {
    "tax": tr_later("Tax"),
    "spend": tr_later("Spend"),
    "expand": tr_later("Expand"),
    "split": tr_later("Split Expand"),
    "maneuver": tr_later("Maneuver"),
    "fortify": tr_later("Fortify"),
    "assault": tr_later("Siege Assault"),
    "king-me": tr_later("King Me"),
}
_ORDER_NAMES = {
    m.Tax: "tax",
    m.Spend: "spend",
    m.Expand: "expand",
    m.Maneuver: "maneuver",
    m.Fortify: "fortify",
    m.Assault: "assault",
}


def apply(state: State, move: m.Move) -> tuple[State, list[Event]]:
    """The next state and what happened; raises IllegalMove. Territories go by their own names."""
    if state.over:
        raise IllegalMove(tr("the game is over"))
    events: list[Event] = []
    if isinstance(move, m.Correction):
        state = replace(corrections.correct(state, move, events), corrected=True)
    elif isinstance(move, m.BattleMove) and state.battle:
        state = rounds.go_on(battle.fight(state, state.battle, move, events), events)
    elif isinstance(move, m.Order) and state.turn and state.step is Step.ORDER:
        state = rounds.go_on(_order(state, state.turn, move, events), events)
    else:
        state = _other(state, move, events)
    return state, events


def _other(state: State, move: m.Move, events: list[Event]) -> State:
    match move, state.step:
        case m.Capital(territory), Step.CAPITAL:
            return set_up.draw_capital(state, territory, events)
        case m.Settle() as settle, Step.SETTLE:
            return set_up.settle(state, settle, events)
        case m.Stack(cards), Step.STACK:
            return rounds.stack(state, cards, events)
        case m.Draw(card), Step.DRAW:
            return rounds.draw(state, card, events)
        case m.Done(), Step.ORDER if state.turn:
            events.append(_passed(state, state.turn))
            return rounds.end_turn(state, state.turn, events)
    raise IllegalMove(tr("the game is waiting for {move}", move=state.waiting_for))


def order_title(order: str) -> str:
    return translated(_ORDER_TITLES[order])


def _passed(state: State, turn: Turn) -> Ordered:
    camp = state.name(turn.camp)
    if rounds.draws_again(state, turn):
        text = tr("{camp} can do nothing with this card, so it draws another.", camp=camp)
    elif turn.acted:
        text = tr("{camp} does nothing more with this card.", camp=camp)
    else:
        text = tr("{camp} does nothing with this card.", camp=camp)
    return Ordered(text, turn.camp)


def _order(state: State, turn: Turn, move: m.Order, events: list[Event]) -> State:
    split = "split" in turn.orders
    name = "split" if split and isinstance(move, m.Expand) else _ORDER_NAMES[type(move)]
    if name == turn.bonus:
        turn = replace(turn, bonus=None, acted=True)
    elif name in turn.orders:
        free = isinstance(move, m.Expand) and _has_free_maneuver(state)
        # An automaton's bonus action comes before its order, or not at all.
        bonus = None if state.camps[turn.camp].automaton else turn.bonus
        turn = replace(turn, orders=("maneuver",) if free else (), bonus=bonus, acted=True)
    else:
        allowed = either(order_title(order) for order in (*turn.orders, turn.bonus) if order)
        raise IllegalMove(
            tr(
                "the card now allows {allowed}, not {order}",
                allowed=allowed,
                order=order_title(name),
            )
        )
    return _carry_out(replace(state, turn=turn), move, split, events)


def _carry_out(state: State, move: m.Order, split: bool, events: list[Event]) -> State:
    match move:
        case m.Tax():
            return orders.tax(state, move, events)
        case m.Spend():
            return orders.spend(state, move, events)
        case m.Expand():
            return orders.expand(state, move, split, events)
        case m.Maneuver():
            return orders.maneuver(state, move, events)
        case m.Fortify():
            return orders.fortify(state, move, events)
        case m.Assault():
            orders.check_assault(state, move)
            return battle.begin_assault(state, move, events)


def _has_free_maneuver(state: State) -> bool:
    if state.camps[state.seat].automaton and not state.rules.automatons.readings.free_maneuver:
        return False
    return any(tile.free_maneuver for tile in state.bonuses(state.seat).values())
