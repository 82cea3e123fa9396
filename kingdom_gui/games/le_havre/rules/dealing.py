"""Building, buying and selling, before or after the player's main action."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.le_havre.rules import nouns, turns, words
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
from kingdom_gui.games.le_havre.rules.ruleset import Ship
from kingdom_gui.games.le_havre.rules.set_up import PLAYER
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, OpenTurn, Outcome, State, Topic


def deal(state: State, move: Dealing) -> Outcome:
    turn = state.open_turn
    if turn is None and state.actor != PLAYER:
        raise IllegalMove(tr("you may build, buy and sell only in your own turn"))
    if state.is_final and isinstance(move, Buy | BuyShip) and (turn is None or turn.is_final):
        raise IllegalMove(tr("the final action is a main action only, with no buying"))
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
    state, ending = turns.end_round(state, state.turn // state.set_up.turns_per_round)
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
    card, turn = state.set_up.check_building(building), state.open_turn or OpenTurn()
    name = state.set_up.name(building)
    _check_on_top(state, building)
    if not card.can_build:
        raise IllegalMove(tr("the {building} cannot be built, only bought", building=name))
    if not turn.builds:
        raise IllegalMove(tr("to build, first enter a building firm"))
    text = tr("Build the {building} with the goods on its card.", building=name)
    if card.materials:
        goods = words.goods(card.materials)
        text = tr("Build the {building} with {goods}.", building=name, goods=goods)
    state = replace(state, open_turn=replace(turn, builds=turn.builds - 1))
    return _hand_over(state, building, Owner.PLAYER, text)


def _buy(state: State, building: str) -> tuple[State, Notice]:
    card, owner = state.set_up.check_building(building), state.harbour.owner(building)
    name = state.set_up.name(building)
    if owner is Owner.PLAYER:
        raise IllegalMove(tr("the {building} is yours already", building=name))
    if owner is Owner.DUMMY:
        raise IllegalMove(tr("the dummy never sells"))
    if owner is not Owner.TOWN:
        _check_on_top(state, building)
    if not card.can_buy:
        raise IllegalMove(tr("the {building} cannot be bought", building=name))
    text = tr("Buy the {name} for {francs}.", name=name, francs=words.francs(card.cost))
    return _hand_over(state, building, Owner.PLAYER, text)


def _sell(state: State, building: str) -> tuple[State, Notice]:
    card, name = state.set_up.check_building(building), state.set_up.name(building)
    if state.harbour.owner(building) is not Owner.PLAYER:
        raise IllegalMove(tr("the {building} is not yours to sell", building=name))
    francs = words.francs(resale(card.value))
    text = tr("Sell the {building} to the town for {francs}.", building=name, francs=francs)
    return _hand_over(state, building, Owner.TOWN, text)


def resale(value: int) -> int:
    """What the town pays for a building or ship."""
    return value // 2


def _check_on_top(state: State, building: str) -> None:
    name = state.set_up.name(building)
    if building not in state.proposals:
        raise IllegalMove(tr("the {building} is not among the proposals", building=name))
    if building not in state.top_proposals and not state.piles:
        raise IllegalMove(tr("the proposal piles have not been entered yet"))
    if building not in state.top_proposals:
        raise IllegalMove(tr("the {building} is not on top of its pile", building=name))


def _hand_over(state: State, building: str, to: Owner, text: str) -> tuple[State, Notice]:
    if building in state.harbour.discs:
        text = words.sentences(text, tr("The disc in it goes home."))
    notice = Notice(text, Topic.PLAYER, (Kind.BUILDING, building))
    return replace(state, harbour=state.harbour.handed(building, to)), notice


def needs_brick(state: State, kind: str, wharf: str) -> bool:
    return state.set_up.rules.ships[kind].needs_brick and wharf not in state.harbour.modernised


def _build_ship(state: State, kind: str) -> tuple[State, Notice]:
    ship, turn = _top_ship(state, kind), state.open_turn or OpenTurn()
    if not turn.ship_builds:
        raise IllegalMove(tr("to build a ship, first enter a wharf"))
    rules, harbour = state.set_up.rules, state.harbour
    name, cost = words.ship(rules, kind, ship.value), translated(rules.ships[kind].cost)
    text = tr("Build the {ship} with {goods}.", ship=name, goods=cost)
    if needs_brick(state, kind, turn.site):
        brick = tr("Put 1 brick on the {wharf} for good.", wharf=state.set_up.name(turn.site))
        text = words.sentences(brick, text)
        harbour = replace(harbour, modernised=harbour.modernised | {turn.site})
    turn = replace(turn, ship_builds=turn.ship_builds - 1)
    return _launch(replace(state, harbour=harbour, open_turn=turn), ship, text)


def _buy_ship(state: State, kind: str) -> tuple[State, Notice]:
    ship, rules = _top_ship(state, kind), state.set_up.rules
    if (price := rules.ships[kind].price) is None:
        raise IllegalMove(tr("a {ship} is not for sale", ship=words.ship_name(rules, kind)))
    name = words.ship(rules, kind, ship.value)
    text = tr("Buy the {name} for {francs}.", name=name, francs=words.francs(price))
    return _launch(state, ship, text)


def _top_ship(state: State, kind: str) -> Ship:
    rules = state.set_up.rules
    if kind not in rules.ships:
        raise IllegalMove(nouns.SHIP.unknown(kind, rules.ships))
    if kind not in state.harbour.ships_on_offer:
        name = words.ship_name(rules, kind)
        raise IllegalMove(tr("no {ship} is on offer in this turn", ship=name))
    return Ship(ship=kind, value=state.harbour.ships_on_offer[kind])


def _launch(state: State, ship: Ship, text: str) -> tuple[State, Notice]:
    harbour = replace(state.harbour.without_top_ship(ship.ship), fleet=(*state.harbour.fleet, ship))
    return replace(state, harbour=harbour), Notice(text, Topic.PLAYER, (Kind.SHIP, ship.ship))


def _sell_ship(state: State, kind: str, value: int) -> tuple[State, Notice]:
    fleet = list(state.harbour.fleet)
    ship = next((each for each in fleet if (each.ship, each.value) == (kind, value)), None)
    if ship is None:
        raise IllegalMove(tr("you have no such ship to sell"))
    fleet.remove(ship)
    harbour = replace(state.harbour.with_ship_on_top(ship), fleet=tuple(fleet))
    text = tr(
        "Sell your {ship} for {francs}. It goes on top of its pile.",
        ship=words.ship(state.set_up.rules, kind, value),
        francs=words.francs(resale(value)),
    )
    return replace(state, harbour=harbour), Notice(text, Topic.PLAYER, (Kind.SHIP, kind))
