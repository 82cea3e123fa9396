"""What a move brought about: sentences for the log, with what the window needs to draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import listed, tr, tr_later, translated
from kingdom_gui.games.risk_europe.rules.army import (
    UNIT_TITLES,
    Army,
    Force,
    coins_text,
    crown_cards_text,
)
from kingdom_gui.games.risk_europe.rules.moves import Assault, Roll, Settle, Spend
from kingdom_gui.games.risk_europe.rules.state import Battle, State

Route = tuple[str, ...]  # from, perhaps via, to


@dataclass(frozen=True)
class CardShown(Event):
    camp: int
    card: str


@dataclass(frozen=True)
class Ordered(Event):
    """The first event of every order and placement. An automaton's has a `reason`."""

    camp: int
    territories: tuple[str, ...] = ()  # where it has its effect
    arrows: tuple[Route, ...] = ()


@dataclass(frozen=True)
class Disputed(Event):
    territory: str
    defender: int


@dataclass(frozen=True)
class Paid(Event):
    """Coins that come to a camp besides any from its order."""

    camp: int


@dataclass(frozen=True)
class Faltered(Event):
    """The camp ends a round with no city."""

    camp: int


@dataclass(frozen=True)
class Reshuffled(Event):
    camp: int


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
    **{str(unit): title for unit, title in UNIT_TITLES.items()},
    "general": tr_later("General attack"),
    "assault": tr_later("Siege Assault"),
}


def why(event: Event) -> str:
    return tr("Why: {reason}.", reason=event.reason) if event.reason else ""


def with_reason(event: Event) -> str:
    return f"{event.text} {why(event)}".strip()


def settled(state: State, move: Settle, with_castle: bool) -> Ordered:
    army = Army(move.footmen)
    facts: dict[str, object] = {
        "camp": state.name(state.seat),
        "pieces": tr("its castle and {army}", army=army) if with_castle else army,
        "place": state.board.label(move.capital),
    }
    if not move.neighbour:
        return Ordered(tr("{camp} puts {pieces} in {place}.", **facts), state.seat, (move.capital,))
    route = move.capital, move.neighbour
    facts |= {"rest": state.rules.setup.footmen - move.footmen, "other": translated(move.neighbour)}
    text = tr("{camp} puts {pieces} in {place}, and {rest} in {other}.", **facts)
    return Ordered(text, state.seat, route, (route,))


def spent(state: State, move: Spend, price: int) -> Ordered:
    label = state.board.label
    parts = [tr("a castle in {place}", place=label(name)) for name in move.castles]
    parts += [crown_cards_text(move.crown_cards)] * bool(move.crown_cards)
    parts += [tr("{army} in {place}", army=a, place=label(name)) for name, a in move.recruits]
    has_lists = any(len(army.counts()) > 1 for _, army in move.recruits)
    goods = "; ".join(parts) if has_lists else listed(parts)
    text = tr(
        "{camp} spends {coins} on {goods}.",
        camp=state.name(state.seat),
        coins=coins_text(price),
        goods=goods,
    )
    places = dict.fromkeys([*move.castles, *(territory for territory, _ in move.recruits)])
    return Ordered(text, state.seat, tuple(places))


def marched(state: State, ways: Sequence[tuple[Route, Army]], *, maneuver: bool = False) -> Ordered:
    (route, army), *others = ways
    source, *via, target = map(state.board.label, route)
    facts = {"camp": state.name(state.seat), "army": army, "source": source, "target": target}
    if others:
        facts |= {"rest": others[0][1], "other": state.board.label(others[0][0][-1])}
        text = tr(
            "{camp} moves {army} from {source} to {target}, and {rest} from {source} to {other}.",
            **facts,
        )
    elif maneuver and via:
        text = tr(
            "{camp} maneuvers {army} from {source} through {via} to {target}.", via=via[0], **facts
        )
    elif maneuver:
        text = tr("{camp} maneuvers {army} from {source} to {target}.", **facts)
    elif via:
        text = tr(
            "{camp} moves {army} from {source} through {via} to {target}.", via=via[0], **facts
        )
    else:
        text = tr("{camp} moves {army} from {source} to {target}.", **facts)
    routes = tuple(route for route, _ in ways)
    return Ordered(text, state.seat, tuple(route[-1] for route in routes), routes)


def assaulted(state: State, move: Assault) -> Ordered:
    source, target = state.board.label(move.source), state.board.label(move.target)
    text = tr(
        "{camp} makes a Siege Assault on {target} from {source}.",
        camp=state.name(state.seat),
        target=target,
        source=source,
    )
    return Ordered(text, state.seat, (move.target,), ((move.source, move.target),))


def battle_began(state: State, battle: Battle) -> BattleBegan:
    place, attacker, defender = battle.territory, battle.attacker, battle.defender
    facts = {"place": state.board.label(place), "camp": state.name(attacker)}
    facts |= {"army": str(state.army(place, attacker)), "other": state.name(defender)}
    facts |= {"garrison": str(state.army(place, defender))}
    if place in state.castles:
        text = tr(
            "Battle for {place}: {camp} attacks with {army}; "
            "{other} defends a castle with {garrison}.",
            **facts,
        )
    else:
        text = tr(
            "Battle for {place}: {camp} attacks with {army}; {other} defends with {garrison}.",
            **facts,
        )
    return BattleBegan(text, place, attacker, defender)


def rolled(state: State, battle: Battle, rank: str, roll: Roll) -> Rolled:
    (camp, dice), *others = (
        (state.name(camp), " ".join(map(str, dice)))
        for camp, dice in ((battle.attacker, roll.attacker), (battle.defender, roll.defender))
        if dice
    )
    facts = {"rank": translated(RANK_TITLES[rank]), "camp": camp, "dice": dice}
    if again := bool(battle.defender_dice):
        text = tr("{rank}: {camp} uses the castle to re-roll: {dice}.", **facts)
    elif others:
        facts["other"], facts["answer"] = others[0]
        text = tr("{rank}: {camp} rolls {dice}, {other} rolls {answer}.", **facts)
    else:
        text = tr("{rank}: {camp} rolls {dice}.", **facts)
    return Rolled(text, battle.territory, rank, roll.attacker, roll.defender, again)


def battle_ended(state: State, battle: Battle, left: Force | None) -> BattleEnded:
    place = state.board.label(battle.territory)
    if left is None:
        text = tr("Both armies fall, and {place} is empty.", place=place)
        return BattleEnded(text, battle.territory, None)
    facts = {"camp": state.name(left.camp), "place": place, "army": left.army}
    if left.camp == battle.attacker:
        text = tr("{camp} takes {place} with {army}.", **facts)
    else:
        text = tr("{camp} holds {place} with {army}.", **facts)
    return BattleEnded(text, battle.territory, left.camp)
