"""Corrections beside a real board: a territory, a purse, or the map itself."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import counted, listed
from kingdom_gui.games.risk_europe.rules import rounds
from kingdom_gui.games.risk_europe.rules.board import MAX_COUNT, Board
from kingdom_gui.games.risk_europe.rules.moves import (
    Correction,
    SetBonus,
    SetBorder,
    SetPurse,
    SetTax,
    SetTerritory,
)
from kingdom_gui.games.risk_europe.rules.state import State

MAX_COINS = 9999


def correct(state: State, move: Correction, events: list[Event]) -> State:
    match move:
        case SetTerritory():
            return _set_territory(state, move, events)
        case SetPurse():
            return _set_purse(state, move, events)
        case SetBorder():
            board, words = _set_border(state.board, move)
        case SetTax(territory, tax):
            if not 0 <= tax <= MAX_COUNT:
                raise IllegalMove(f"a tax value is 0 to {MAX_COUNT}")
            board = state.board.changed(territory, tax=tax)
            words = f"{board.label(territory)} has a tax value of {tax}"
        case SetBonus(territory, bonus):
            if not state.board[territory].city:
                raise IllegalMove(f"only a city has a bonus tile, and {territory} has none")
            board = state.board.changed(territory, bonus=bonus)
            words = f"{board.label(territory)}'s bonus is: {listed(bonus.effects()) or 'none'}"
    events.append(Event(f"Correction: {words}."))
    return replace(state, board=board)


def contents(state: State, territory: str) -> SetTerritory:
    """What stands there now, as the correction that would change nothing."""
    forces = state.holders.get(territory), state.disputes.get(territory)
    return SetTerritory(territory, *forces, castle=territory in state.castles)


def in_words(state: State, there: SetTerritory) -> str:
    parts = ["a castle"] * there.castle
    if there.holder:
        parts.append(f"{state.name(there.holder.camp)} with {there.holder.army}")
    if there.attacker:
        parts.append(f"attacked by {state.name(there.attacker.camp)} with {there.attacker.army}")
    return "; ".join(parts) or "empty"


def supply_fault(state: State) -> str | None:
    """What there is more of on the board than in the box, if anything."""
    for seat, camp in enumerate(state.camps):
        used, supply = state.on_board(seat), state.rules.units.supply
        for unit, number in used.counts().items():
            if number > (most := supply.number(unit)):
                return f"{camp.name} would have {used.of(unit, number)}, but its supply is {most}"
    for name, left, piece in (
        ("castle", state.castles_left, state.rules.castles),
        ("crown card", state.crown_cards_left, state.rules.crown_cards),
    ):
        if left < 0:
            return (
                f"that makes {counted(piece.supply - left, name)}, but the supply is {piece.supply}"
            )
    return None


def _set_territory(state: State, move: SetTerritory, events: list[Event]) -> State:
    territory, battle = move.territory, state.battle
    _check_forces(state, move)
    if battle and battle.assault_from and territory in (battle.assault_from, battle.territory):
        raise IllegalMove("finish the Siege Assault first")
    castles = state.castles | {territory} if move.castle else state.castles - {territory}
    state = replace(state.with_forces(territory, move.holder, move.attacker), castles=castles)
    if fault := supply_fault(state):
        raise IllegalMove(fault)
    events.append(Event(f"Correction of {state.board.label(territory)}: {in_words(state, move)}."))
    if battle and territory == battle.territory:
        return rounds.go_on(replace(state, battle=None), events)
    return state


def _check_forces(state: State, move: SetTerritory) -> None:
    if not state.round:
        raise IllegalMove("finish set-up first, or undo the placement")
    for force in filter(None, (move.holder, move.attacker)):
        _check_camp(state, force.camp)
        if not force.army or min(force.army) < 0:
            raise IllegalMove(f"{state.name(force.camp)} needs at least one unit there")
    if move.attacker and (move.holder is None or move.holder.camp == move.attacker.camp):
        raise IllegalMove("a dispute needs a holder, and another camp as the attacker")


def _check_camp(state: State, camp: int) -> None:
    if not 0 <= camp < len(state.camps):
        raise IllegalMove(f"there is no seat {camp + 1}")
    if state.camps[camp].out:
        raise IllegalMove(f"{state.name(camp)} is out of the game")


def _set_purse(state: State, move: SetPurse, events: list[Event]) -> State:
    _check_camp(state, move.camp)
    if not 0 <= move.coins <= MAX_COINS or move.crown_cards < 0:
        raise IllegalMove(f"a purse holds 0 to {MAX_COINS} coins, and 0 or more crown cards")
    state = state.with_camp(move.camp, coins=move.coins, crown_cards=move.crown_cards)
    if fault := supply_fault(state):
        raise IllegalMove(fault)
    purse = f"{counted(move.coins, 'coin')} and {counted(move.crown_cards, 'crown card')}"
    events.append(Event(f"Correction: {state.name(move.camp)} has {purse}."))
    return state


def _set_border(board: Board, move: SetBorder) -> tuple[Board, str]:
    if move.one == move.other:
        raise IllegalMove(f"{move.one} cannot border itself")
    board = board.with_border(move.one, move.other, move.border)
    for name in (move.one, move.other):
        if not board.neighbours(name):
            raise IllegalMove(f"{name} would have no neighbour; add its right border first")
    kind = {"land": "a land border", "sea": "a sea line", None: "no border"}[move.border]
    return board, f"{move.one} and {move.other} share {kind}"
