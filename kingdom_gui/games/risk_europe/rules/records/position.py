"""A position as a record writes it, to start from and to report."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import Model, Name
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import set_up
from kingdom_gui.games.risk_europe.rules.army import Army, Force
from kingdom_gui.games.risk_europe.rules.board import Count, Names, Troops
from kingdom_gui.games.risk_europe.rules.corrections import MAX_COINS, supply_fault
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.state import Camp, State

_MAY_BE_BLANK = BeforeValidator(lambda value: {} if value is None else value)


class Dispute(Model):
    territory: Name
    attacker: Name


class Position(Model):
    coins: dict[Name, Annotated[int, Field(ge=0, le=MAX_COINS)]] = Field(default_factory=dict)
    castles: Names = ()
    disputes: tuple[Dispute, ...] = ()
    armies: dict[Name, Annotated[dict[Name, Annotated[Troops, _MAY_BE_BLANK]], _MAY_BE_BLANK]] = (
        Field(default_factory=dict)
    )
    crown_cards: dict[Name, Count] = Field(default_factory=dict)
    first_player: Name | None = None

    def camps(self) -> list[str]:
        """The camps that it names, in order, each as it is first spelt."""
        names: dict[str, str] = {}
        in_armies = (camp for armies in self.armies.values() for camp in armies)
        for name in (*self.coins, *in_armies, *self.crown_cards):
            names.setdefault(name.casefold(), name)
        return list(names.values())


def seat_of(state: State, camp: str, *path: str | int) -> int:
    """Raises BadKey, at this path of keys, for an unknown camp."""
    names = [camp.name for camp in state.camps]
    for seat, name in enumerate(names):
        if name.casefold() == camp.strip().casefold():
            return seat
    problem = tr("unknown camp {name}", name=quoted(camp))
    raise BadKey(with_suggestion(problem, camp, names), *path)


def laid_out(rules: RiskRules, camps: Sequence[Camp], position: Position) -> State:
    """The position, before a round begins; raises BadKey."""
    state = set_up.empty_board(rules, camps)
    for key in ("coins", "crown_cards"):
        for camp, number in getattr(position, key).items():
            state = state.with_camp(seat_of(state, camp, "position", key, camp), **{key: number})
            state = _within_supply(state, key, camp)
    for at, spelling in enumerate(position.castles):
        territory = state.board.find_key(spelling, "position", "castles", at)
        if territory in state.castles:
            raise _listed_twice(territory, "position", "castles", at)
        state = _within_supply(replace(state, castles=state.castles | {territory}), "castles", at)
    if position.first_player:
        state = replace(
            state, marker=seat_of(state, position.first_player, "position", "first_player")
        )
    return _with_armies(state, position)


def as_data(state: State) -> dict[str, Any]:
    """The state as a record's `position`, without zero counts of units or cards."""
    names = [camp.name for camp in state.camps]
    armies = {
        territory: {
            names[force.camp]: force.army.counts()
            for force in (holder, state.disputes.get(territory))
            if force
        }
        for territory, holder in state.holders.items()
    }
    data: dict[str, Any] = {
        "coins": {camp.name: camp.coins for camp in state.camps},
        "castles": sorted(state.castles),
        "disputes": [
            {"territory": territory, "attacker": names[force.camp]}
            for territory, force in state.disputes.items()
        ],
        "armies": armies,
    }
    if cards := {camp.name: camp.crown_cards for camp in state.camps if camp.crown_cards}:
        data["crown_cards"] = cards
    if state.marker:
        data["first_player"] = names[state.marker]
    return data


def _listed_twice(territory: str, *path: str | int) -> BadKey:
    return BadKey(tr("{place} is listed twice", place=translated(territory)), *path)


def _within_supply(state: State, *path: str | int) -> State:
    if fault := supply_fault(state):
        raise BadKey(fault, "position", *path)
    return state


def _with_armies(state: State, position: Position) -> State:
    attackers = _attackers(state, position)
    seen = set()
    for spelling, written in position.armies.items():
        path = "position", "armies", spelling
        territory = state.board.find_key(spelling, *path)
        if territory in seen:
            raise _listed_twice(territory, *path)
        seen.add(territory)
        armies = {
            seat_of(state, camp, *path, camp): t.army for camp, t in written.items() if t.army
        }
        forces = _sides(armies, attackers.get(territory), path)
        state = _within_supply(state.with_forces(territory, *forces), "armies", spelling)
    for at, territory in enumerate(attackers):
        if territory not in state.disputes:
            cause = tr(
                "a dispute needs units of the attacker and of one other camp in {place}",
                place=translated(territory),
            )
            raise BadKey(cause, "position", "disputes", at)
    return replace(state, disputes={name: state.disputes[name] for name in attackers})


def _attackers(state: State, position: Position) -> dict[str, int]:
    attackers = {}
    for at, dispute in enumerate(position.disputes):
        path = "position", "disputes", at
        territory = state.board.find_key(dispute.territory, *path, "territory")
        if territory in attackers:
            raise _listed_twice(territory, *path)
        attackers[territory] = seat_of(state, dispute.attacker, *path, "attacker")
    return attackers


def _sides(
    armies: dict[int, Army], attacker: int | None, path: tuple[str, ...]
) -> tuple[Force | None, Force | None]:
    """The holder and the attacker."""
    forces = [Force(*item) for item in armies.items()]
    if len(forces) > 2:
        raise BadKey(tr("a territory holds two camps at most"), *path)
    if len(forces) < 2:
        return next(iter(forces), None), None
    if attacker not in armies:
        raise BadKey(tr("two camps are here: name one as the attacker under disputes"), *path)
    holder, invader = sorted(forces, key=lambda force: force.camp == attacker)
    return holder, invader
