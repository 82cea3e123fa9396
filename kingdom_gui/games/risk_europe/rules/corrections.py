"""Corrections beside a real board: a territory, a purse, or the map itself."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.risk_europe.rules import rounds
from kingdom_gui.games.risk_europe.rules.army import (
    castles_text,
    coins_text,
    crown_cards_text,
)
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
                raise IllegalMove(tr("a tax value is 0 to {most}", most=MAX_COUNT))
            board = state.board.changed(territory, tax=tax)
            words = tr(
                "Correction: {place} has a tax value of {tax}.",
                place=board.label(territory),
                tax=tax,
            )
        case SetBonus(territory, bonus):
            if not state.board[territory].city:
                raise IllegalMove(
                    tr(
                        "only a city has a bonus tile, and {place} has none",
                        place=translated(territory),
                    )
                )
            board = state.board.changed(territory, bonus=bonus)
            effects = listed(bonus.effects()) or tr("none")
            words = tr(
                "Correction: {place}’s bonus is: {effects}.",
                place=board.label(territory),
                effects=effects,
            )
    events.append(Event(words))
    return replace(state, board=board)


def contents(state: State, territory: str) -> SetTerritory:
    """What stands there now, as the correction that would change nothing."""
    forces = state.holders.get(territory), state.disputes.get(territory)
    return SetTerritory(territory, *forces, castle=territory in state.castles)


def in_words(state: State, there: SetTerritory) -> str:
    parts = [tr("a castle")] * there.castle
    if holder := there.holder:
        parts.append(tr("{camp} with {army}", camp=state.name(holder.camp), army=holder.army))
    if enemy := there.attacker:
        parts.append(
            tr("attacked by {camp} with {army}", camp=state.name(enemy.camp), army=enemy.army)
        )
    return "; ".join(parts) or tr("empty")


def supply_fault(state: State) -> str | None:
    """What there is more of on the board than in the box, if anything."""
    for seat, camp in enumerate(state.camps):
        used, supply = state.on_board(seat), state.rules.units.supply
        for unit, number in used.counts().items():
            if number > (most := supply.number(unit)):
                return tr(
                    "{camp} would have {army}, but its supply is {supply}",
                    camp=camp.title,
                    army=used.of(unit, number),
                    supply=most,
                )
    for text, left, piece in (
        (castles_text, state.castles_left, state.rules.castles),
        (crown_cards_text, state.crown_cards_left, state.rules.crown_cards),
    ):
        if left < 0:
            return tr(
                "that makes {pieces}, but the supply is {supply}",
                pieces=text(piece.supply - left),
                supply=piece.supply,
            )
    return None


def _set_territory(state: State, move: SetTerritory, events: list[Event]) -> State:
    territory, battle = move.territory, state.battle
    _check_forces(state, move)
    if battle and battle.assault_from and territory in (battle.assault_from, battle.territory):
        raise IllegalMove(tr("finish the Siege Assault first"))
    castles = state.castles | {territory} if move.castle else state.castles - {territory}
    state = replace(state.with_forces(territory, move.holder, move.attacker), castles=castles)
    if fault := supply_fault(state):
        raise IllegalMove(fault)
    place, pieces = state.board.label(territory), in_words(state, move)
    events.append(Event(tr("Correction of {place}: {pieces}.", place=place, pieces=pieces)))
    if battle and territory == battle.territory:
        return rounds.go_on(replace(state, battle=None), events)
    return state


def _check_forces(state: State, move: SetTerritory) -> None:
    if not state.round:
        raise IllegalMove(tr("finish set-up first, or undo the placement"))
    for force in filter(None, (move.holder, move.attacker)):
        _check_camp(state, force.camp)
        if not force.army or min(force.army) < 0:
            raise IllegalMove(
                tr("{camp} needs at least one unit there", camp=state.name(force.camp))
            )
    if move.attacker and (move.holder is None or move.holder.camp == move.attacker.camp):
        raise IllegalMove(tr("a dispute needs a holder, and another camp as the attacker"))


def _check_camp(state: State, camp: int) -> None:
    if not 0 <= camp < len(state.camps):
        raise IllegalMove(tr("there is no seat {number}", number=camp + 1))
    if state.camps[camp].out:
        raise IllegalMove(tr("{camp} is out of the game", camp=state.name(camp)))


def _set_purse(state: State, move: SetPurse, events: list[Event]) -> State:
    _check_camp(state, move.camp)
    if not 0 <= move.coins <= MAX_COINS or move.crown_cards < 0:
        raise IllegalMove(
            tr("a purse holds 0 to {most} coins, and 0 or more crown cards", most=MAX_COINS)
        )
    state = state.with_camp(move.camp, coins=move.coins, crown_cards=move.crown_cards)
    if fault := supply_fault(state):
        raise IllegalMove(fault)
    purse = listed([coins_text(move.coins), crown_cards_text(move.crown_cards)])
    events.append(
        Event(tr("Correction: {camp} has {purse}.", camp=state.name(move.camp), purse=purse))
    )
    return state


def _set_border(board: Board, move: SetBorder) -> tuple[Board, str]:
    if move.one == move.other:
        raise IllegalMove(tr("{place} cannot border itself", place=translated(move.one)))
    board = board.with_border(move.one, move.other, move.border)
    for name in (move.one, move.other):
        if not board.neighbours(name):
            raise IllegalMove(
                tr(
                    "{place} would have no neighbour; add its right border first",
                    place=translated(name),
                )
            )
    names = {"one": translated(move.one), "other": translated(move.other)}
    return board, {
        "land": tr("Correction: {one} and {other} share a land border.", **names),
        "sea": tr("Correction: {one} and {other} share a sea line.", **names),
        None: tr("Correction: {one} and {other} share no border.", **names),
    }[move.border]
