"""Set-up: two capitals for each camp, the first with a castle, then the starting tax."""

from collections.abc import Sequence
from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules import rounds
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.rules.moves import Settle
from kingdom_gui.games.risk_europe.rules.ruleset import CAPITALS_EACH, RiskRules
from kingdom_gui.games.risk_europe.rules.state import Camp, State, Step


def empty_board(rules: RiskRules, camps: Sequence[Camp]) -> State:
    seated = tuple(replace(camp, cards=rules.deck) for camp in camps)
    return State(rules, Board(rules.map), seated, {}, {}, frozenset())


def new_game(rules: RiskRules, camps: Sequence[Camp]) -> State:
    state = empty_board(rules, camps)
    for seat, camp in enumerate(camps):
        extra = rules.automatons.extra_coins if camp.automaton else 0
        state = state.with_coins(seat, rules.setup.coins + extra)
    return _next_camp(replace(state, to_play=tuple(state.turn_order) * CAPITALS_EACH), [])


def free_capitals(state: State) -> list[str]:
    return [name for name in state.board if state.board[name].gold and name not in state.holders]


def free_neighbours(state: State, capital: str) -> list[str]:
    """Where the rest of a capital's footmen may go."""
    neighbours = state.board.neighbours(capital)
    return [name for name in neighbours if not state.board[name].city and name not in state.holders]


def draw_capital(state: State, capital: str, events: list[Event]) -> State:
    _check_capital(state, capital)
    events.append(
        Event(
            tr(
                "{camp} draws {place}.",
                camp=state.name(state.seat),
                place=state.board.label(capital),
            )
        )
    )
    return replace(state, capital=capital, step=Step.SETTLE)


def settle(state: State, move: Settle, events: list[Event]) -> State:
    _check_capital(state, move.capital)
    _check_split(state, move)
    camp, rest = state.seat, state.rules.setup.footmen - move.footmen
    with_castle = len(state.to_play) >= len(state.camps)
    events.append(told.settled(state, move, with_castle))
    if with_castle:
        state = replace(state, castles=state.castles | {move.capital})
    for territory, footmen in ((move.capital, move.footmen), (move.neighbour, rest)):
        if territory:
            state = state.with_army(territory, camp, Army(footmen))
    return _next_camp(replace(state, capital=None), events)


def _check_capital(state: State, capital: str) -> None:
    if not state.board[capital].gold:
        raise IllegalMove(
            tr("a capital is a gold city, and {place} has none", place=translated(capital))
        )
    if capital in state.holders:
        raise IllegalMove(tr("{place} is already taken", place=state.board.label(capital)))
    if state.capital not in (None, capital):
        raise IllegalMove(
            tr(
                "{camp} drew {place}, not {other}",
                camp=state.name(state.seat),
                place=translated(state.capital),
                other=translated(capital),
            )
        )


def _check_split(state: State, move: Settle) -> None:
    footmen, free = state.rules.setup.footmen, free_neighbours(state, move.capital)
    if not free:
        if move.neighbour or move.footmen != footmen:
            raise IllegalMove(
                tr(
                    "{place} has no free neighbour: all {number} go there",
                    place=translated(move.capital),
                    number=footmen,
                )
            )
    elif move.neighbour not in free:
        raise IllegalMove(
            tr(
                "the rest go to a free neighbour without a city: {places}",
                places=", ".join(map(translated, free)),
            )
        )
    elif not 0 < move.footmen < footmen:
        raise IllegalMove(
            tr(
                "split the {number} footmen so that each territory gets at least one",
                number=footmen,
            )
        )


def _next_camp(state: State, events: list[Event]) -> State:
    if state.to_play:
        seat = state.to_play[0]
        step = Step.CAPITAL if state.camps[seat].automaton else Step.SETTLE
        return replace(state, step=step, seat=seat, to_play=state.to_play[1:])
    for seat in state.turn_order:
        coins = sum(state.board[city].tax for city in state.cities(seat))
        state = state.with_coins(seat, coins)
        facts = {"camp": state.name(seat), "coins": coins_text(coins)}
        events.append(told.Paid(tr("{camp} takes {coins} from its capitals.", **facts), seat))
    events.append(told.RoundEnded(tr("Set-up is done."), 0))
    return rounds.begin_round(state, events)
