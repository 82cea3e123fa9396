"""Building, buying and selling, before or after the player's main action."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.games.le_havre.rules import turns, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import (
    Build,
    BuildShip,
    Buy,
    BuyShip,
    Dealing,
    Sell,
    SellShip,
)
from kingdom_gui.games.le_havre.rules.ruleset import Ship, unknown
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, OpenTurn, Outcome, State, Topic
from kingdom_gui.games.le_havre.rules.table import PLAYER


def deal(state: State, move: Dealing) -> Outcome:
    turn = state.open_turn
    if turn is None and state.actor != PLAYER:
        raise IllegalMove("you may build, buy and sell only in your own turn")
    if state.is_final and isinstance(move, Buy | BuyShip) and (turn is None or turn.is_final):
        raise IllegalMove("the final action is a main action only, with no buying")
    if turn is not None and turn.before_round_end is not None:
        return _before_round_end(replace(state, harbour=turn.before_round_end), move)
    state, notice = _deal(state, move)
    turn = state.open_turn
    if turn is not None and turn.is_final and not (turn.builds or turn.ship_builds):
        return turns.end_turn(state, notice)
    return state, [notice]


def _before_round_end(state: State, move: Dealing) -> Outcome:
    """The deal is part of the round's last turn, so the round ends afresh after it."""
    state, notice = _deal(state, move)
    state, ending = turns.end_round(state, state.turn // state.table.turns_per_round)
    return state, [notice, *ending]


def _deal(state: State, move: Dealing) -> tuple[State, Notice]:
    match move:
        case Build(building):
            return _build(state, building)
        case Buy(building):
            return _buy(state, building)
        case Sell(building):
            return _sell(state, building)
        case BuildShip(ship):
            return _build_ship(state, ship)
        case BuyShip(ship):
            return _buy_ship(state, ship)
        case SellShip(ship, value):
            return _sell_ship(state, ship, value)


def _build(state: State, building: str) -> tuple[State, Notice]:
    card, turn = state.table.check_building(building), state.open_turn or OpenTurn()
    _check_on_top(state, building)
    if not card.can_build:
        raise IllegalMove(f"the {card.name} cannot be built, only bought")
    if not turn.builds:
        raise IllegalMove("to build, first enter a building firm")
    state = replace(state, open_turn=replace(turn, builds=turn.builds - 1))
    return _hand_over(state, building, Owner.PLAYER, "build", "Pay the goods on its card.")


def _buy(state: State, building: str) -> tuple[State, Notice]:
    card, owner = state.table.check_building(building), state.harbour.owner(building)
    if owner is Owner.PLAYER:
        raise IllegalMove(f"the {card.name} is yours already")
    if owner is Owner.DUMMY:
        raise IllegalMove("the dummy never sells")
    if owner is not Owner.TOWN:
        _check_on_top(state, building)
    if not card.can_buy:
        raise IllegalMove(f"the {card.name} cannot be bought")
    why = f"Pay {words.tokens(card.cost, 'franc')}."
    return _hand_over(state, building, Owner.PLAYER, "buy", why)


def _sell(state: State, building: str) -> tuple[State, Notice]:
    card = state.table.check_building(building)
    if state.harbour.owner(building) is not Owner.PLAYER:
        raise IllegalMove(f"the {card.name} is not yours to sell")
    return _hand_over(state, building, Owner.TOWN, "sell", _proceeds(card.value))


def resale(value: int) -> int:
    """What the town pays for a building or ship."""
    return value // 2


def _proceeds(value: int) -> str:
    return f"The town pays you {words.tokens(resale(value), 'franc')}."


def _check_on_top(state: State, building: str) -> None:
    name = state.table.name(building)
    if building not in state.proposals:
        raise IllegalMove(f"the {name} is not among the proposals")
    if building not in state.top_proposals:
        unknown_piles = "the proposal piles have not been entered yet"
        raise IllegalMove(f"the {name} is not on top of its pile" if state.piles else unknown_piles)


def _hand_over(state: State, building: str, to: Owner, verb: str, why: str) -> tuple[State, Notice]:
    if building in state.harbour.discs:
        why += " The disc in it goes home."
    text = f"You {verb} the {state.table.name(building)}."
    notice = Notice(text, Topic.PLAYER, why, (Kind.BUILDING, building))
    return replace(state, harbour=state.harbour.handed(building, to)), notice


def _build_ship(state: State, kind: str) -> tuple[State, Notice]:
    ship, turn = _top_ship(state, kind), state.open_turn or OpenTurn()
    if not turn.ship_builds:
        raise IllegalMove("to build a ship, first enter a wharf")
    state = replace(state, open_turn=replace(turn, ship_builds=turn.ship_builds - 1))
    return _launch(state, ship, "build", state.table.rules.ships[kind].cost)


def _buy_ship(state: State, kind: str) -> tuple[State, Notice]:
    ship = _top_ship(state, kind)
    card = state.table.rules.ships[kind]
    if card.price is None:
        raise IllegalMove(f"a {card.name} is not for sale")
    return _launch(state, ship, "buy", words.tokens(card.price, "franc"))


def _top_ship(state: State, kind: str) -> Ship:
    ships = state.table.rules.ships
    if kind not in ships:
        raise IllegalMove(unknown("ship", kind, ships))
    if kind not in state.harbour.ships_on_offer:
        raise IllegalMove(f"no {ships[kind].name} is on offer in this turn")
    return Ship(ship=kind, value=state.harbour.ships_on_offer[kind])


def _launch(state: State, ship: Ship, verb: str, cost: str) -> tuple[State, Notice]:
    harbour = replace(state.harbour.without_top_ship(ship.ship), fleet=(*state.harbour.fleet, ship))
    text = f"You {verb} the {words.ship(state.table.rules, ship.ship, ship.value)}."
    notice = Notice(text, Topic.PLAYER, f"Pay {cost}.", (Kind.SHIP, ship.ship))
    return replace(state, harbour=harbour), notice


def _sell_ship(state: State, kind: str, value: int) -> tuple[State, Notice]:
    fleet = list(state.harbour.fleet)
    ship = next((each for each in fleet if (each.ship, each.value) == (kind, value)), None)
    if ship is None:
        raise IllegalMove("you have no such ship to sell")
    fleet.remove(ship)
    harbour = replace(state.harbour.with_ship_on_top(ship), fleet=tuple(fleet))
    text = f"You sell your {words.ship(state.table.rules, kind, value)}."
    why = f"{_proceeds(value)} It goes on top of its pile."
    return replace(state, harbour=harbour), Notice(text, Topic.PLAYER, why, (Kind.SHIP, kind))
