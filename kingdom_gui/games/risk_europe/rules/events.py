"""What a move brought about: sentences for the log, with what the window needs to draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import counted, listed
from kingdom_gui.games.risk_europe.rules.army import Army, Force
from kingdom_gui.games.risk_europe.rules.moves import Assault, Roll, Settle, Spend
from kingdom_gui.games.risk_europe.rules.state import Battle, State

Route = tuple[str, ...]  # from, perhaps via, to


@dataclass(frozen=True)
class CardShown(Event):
    camp: int
    card: str


@dataclass(frozen=True)
class Ordered(Event):
    """The first event of every order and placement. An automaton's also says why."""

    camp: int
    territories: tuple[str, ...] = ()  # where it has its effect
    arrows: tuple[Route, ...] = ()


@dataclass(frozen=True)
class BattleBegan(Event):
    territory: str
    attacker: int
    defender: int


@dataclass(frozen=True)
class Rolled(Event):
    """The dice of one rank. A side with no dice here did not roll."""

    territory: str
    rank: str  # a kind of unit, "general" or "assault"
    attacker_dice: tuple[int, ...]
    defender_dice: tuple[int, ...]
    again: bool  # the castle's re-roll


@dataclass(frozen=True)
class Lost(Event):
    camp: int
    territory: str
    army: Army


@dataclass(frozen=True)
class BattleEnded(Event):
    territory: str
    winner: int | None


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int  # 0 is set-up


RANK_TITLES = {
    "footmen": "Footmen",
    "archers": "Archers",
    "cavalry": "Cavalry",
    "siege": "Siege weapons",
    "general": "General attack",
    "assault": "Siege Assault",
}


def settled(state: State, move: Settle, with_castle: bool) -> Ordered:
    castle = "its castle and " if with_castle else ""
    text = f"{state.name(state.seat)} puts {castle}{Army(move.footmen)}"
    text += f" in {state.board.label(move.capital)}"
    if not move.neighbour:
        return Ordered(f"{text}.", state.seat, (move.capital,))
    route = move.capital, move.neighbour
    rest = state.rules.setup.footmen - move.footmen
    return Ordered(f"{text}, and {rest} in {move.neighbour}.", state.seat, route, (route,))


def spent(state: State, move: Spend, price: int) -> Ordered:
    label = state.board.label
    parts = [f"a castle in {label(territory)}" for territory in move.castles]
    parts += [counted(move.crown_cards, "crown card")] * bool(move.crown_cards)
    parts += [f"{army} in {label(territory)}" for territory, army in move.recruits]
    goods = "; ".join(parts) if any(" and " in part for part in parts) else listed(parts)
    text = f"{state.name(state.seat)} spends {counted(price, 'coin')} on {goods}."
    places = dict.fromkeys([*move.castles, *(territory for territory, _ in move.recruits)])
    return Ordered(text, state.seat, tuple(places))


def marched(state: State, verb: str, ways: Sequence[tuple[Route, Army]]) -> Ordered:
    parts = []
    for route, army in ways:
        source, *via, target = map(state.board.label, route)
        through = f" through {via[0]}" if via else ""
        parts.append(f"{army} from {source}{through} to {target}")
    routes = tuple(route for route, _ in ways)
    text = f"{state.name(state.seat)} {verb} {', and '.join(parts)}."
    return Ordered(text, state.seat, tuple(route[-1] for route in routes), routes)


def assaulted(state: State, move: Assault) -> Ordered:
    source, target = state.board.label(move.source), state.board.label(move.target)
    text = f"{state.name(state.seat)} makes a Siege Assault on {target} from {source}."
    return Ordered(text, state.seat, (move.target,), ((move.source, move.target),))


def battle_began(state: State, battle: Battle) -> BattleBegan:
    place, attacker, defender = battle.territory, battle.attacker, battle.defender
    text = (
        f"Battle for {state.board.label(place)}: {state.name(attacker)} attacks with "
        f"{state.army(place, attacker)}; {state.name(defender)} defends "
        f"{'a castle ' if place in state.castles else ''}with {state.army(place, defender)}."
    )
    return BattleBegan(text, place, attacker, defender)


def rolled(state: State, battle: Battle, rank: str, roll: Roll) -> Rolled:
    again = bool(battle.defender_dice)
    verb = "uses the castle to re-roll:" if again else "rolls"
    sides = [
        f"{state.name(camp)} {verb} {' '.join(map(str, dice))}"
        for camp, dice in ((battle.attacker, roll.attacker), (battle.defender, roll.defender))
        if dice
    ]
    text = f"{RANK_TITLES[rank]}: {', '.join(sides)}."
    return Rolled(text, battle.territory, rank, roll.attacker, roll.defender, again)


def battle_ended(state: State, battle: Battle, left: Force | None) -> BattleEnded:
    place = state.board.label(battle.territory)
    if left is None:
        return BattleEnded(f"Both armies fall, and {place} is empty.", battle.territory, None)
    verb = "takes" if left.camp == battle.attacker else "holds"
    text = f"{state.name(left.camp)} {verb} {place} with {left.army}."
    return BattleEnded(text, battle.territory, left.camp)
