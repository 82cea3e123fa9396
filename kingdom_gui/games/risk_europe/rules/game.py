"""Risk Europe as the shared code sees it."""

from collections.abc import Sequence

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Event, Game, Standing, Summary
from kingdom_gui.core.play.record import YOU
from kingdom_gui.core.wording import translated
from kingdom_gui.games.risk_europe.rules import choices, rounds
from kingdom_gui.games.risk_europe.rules.automaton.play import apply_explained, next_move
from kingdom_gui.games.risk_europe.rules.colours import FIELDS, colour_names
from kingdom_gui.games.risk_europe.rules.moves import (
    Capital,
    Correction,
    Delegate,
    Draw,
    Move,
    Result,
    Roll,
)
from kingdom_gui.games.risk_europe.rules.records import notation
from kingdom_gui.games.risk_europe.rules.records.position import as_data
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord, opening
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.state import COLOURS, State
from kingdom_gui.games.risk_europe.rules.words.rulebook import TIE_BREAKS, describe


class RiskEurope(Game[RiskRecord, State, Move]):
    rules_type = RiskRules
    record_type = RiskRecord
    data_files = ("risk-europe-map.yaml", "risk-europe-tables.yaml", "risk-europe-automatons.yaml")

    def start(self, record: RiskRecord) -> State:
        return opening(record)

    def parse(self, text: str, state: State) -> Move:
        return notation.parse(text, state.board)

    def apply(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        return apply_explained(state, move)

    def legal_moves(self, state: State) -> Sequence[Move]:
        return choices.legal_moves(state)

    def reply(self, state: State, record: RiskRecord, dice: Dice) -> Move | None:
        return next_move(state, dice) if not state.over and _needs_nobody(state, record) else None

    def is_automatic(self, state: State, record: RiskRecord, move: Move) -> bool:
        return _needs_nobody(state, record) and not isinstance(move, Correction | Delegate | Result)

    def uses_dice(self, state: State, record: RiskRecord, move: Move) -> bool:
        # Beside a real board too, where the player may ask the program for a roll.
        return isinstance(move, Capital | Draw | Roll) or self.is_automatic(state, record, move)

    def summary(self, state: State) -> Summary:
        colours = colour_names([camp.name for camp in state.camps])
        people = [camp for camp in state.camps if not camp.automaton]
        standings = tuple(
            Standing(
                camp.name,
                state.crowns(seat),
                {"coins": camp.coins, "territories": len(state.held(seat)), "out": camp.out},
                colour=FIELDS[colours[seat]],
                filed_as=YOU if people == [camp] and camp.name in COLOURS else None,
                shown_as=camp.title,
            )
            for seat, camp in enumerate(state.camps)
        )
        return Summary(
            over=state.over,
            progress=state.round_title,
            standings=standings,
            waiting_for=state.waiting_for if state.step.is_chance else None,
            winners=state.winners,
            tie_break=_tie_break(state),
            extra={"round": state.round, "position": as_data(state)},
            corrected=state.corrected,
        )

    def describe(self, record: RiskRecord) -> Sequence[tuple[str, str]]:
        return describe(record.ruleset)


def _needs_nobody(state: State, record: RiskRecord) -> bool:
    return not record.at_table if state.step.is_chance else state.camps[state.seat].automaton


def _tie_break(state: State) -> str | None:
    """What parted the winner from a camp with as many crowns."""
    ranked = sorted((rounds.standing(state, seat) for seat in state.turn_order), reverse=True)
    if not state.over or len(ranked) < 2 or ranked[0][0] > ranked[1][0]:
        return None
    ties = zip(state.rules.victory.ties, ranked[0][1:], ranked[1][1:], strict=True)
    return next(
        (translated(TIE_BREAKS[key]) for key, first, second in ties if first > second), None
    )
