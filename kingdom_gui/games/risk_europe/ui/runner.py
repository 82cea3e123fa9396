"""Plays what needs no person: on screen the automatons' beats, beside a box draws and dice."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.risk_europe.rules.choices import chance_move
from kingdom_gui.games.risk_europe.rules.moves import Correction, Delegate, Move
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.briefings.pile import Pile
from kingdom_gui.games.risk_europe.ui.pacing import (
    RiskStep,
    RiskTimeline,
    goes_on,
    is_watched,
    next_beat,
)
from kingdom_gui.ui.look import motion
from kingdom_gui.ui.page.session import Session

RiskSession = Session[RiskRecord, State, Move]

ALWAYS_RUN = Setting("risk_europe_always_run", False)
DRAWS_AND_ROLLS = Setting("risk_europe_draws_and_rolls", False)
_BEAT_MS = 750


class Runner(QObject):
    #: It began or stopped running.
    changed = Signal()
    #: What is to be shown has changed, though no move was made.
    moved_on = Signal()

    def __init__(self, session: RiskSession, pile: Pile, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._pile = session, pile
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._beat)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def at_table(self) -> bool:
        return self._session.timeline.record.at_table

    def step(self) -> None:
        """One turn, one battle between automatons, or one roll of a person's battle."""
        if not self.at_table:
            if moves := next_beat(self._session.timeline):
                self._session.play(*moves)
        elif self._session.state.battle:
            self._leave_to_chance(lambda step: goes_on(step) and not step.after.battle)
        else:
            rolls = DRAWS_AND_ROLLS.get()
            self._leave_to_chance(lambda step: goes_on(step) and (rolls or not step.after.battle))

    def fight(self) -> None:
        """Beside a box: the whole battle, with a person's choices made as an automaton's."""
        first = [Delegate()] if is_watched(self._session.state) else []
        battle = self._session.state.battle
        rolls_on = bool(battle and not battle.assault_from)
        self._leave_to_chance(lambda step: rolls_on and goes_on(step), *first)

    def go_on(self) -> bool:
        """Plays the next beat, if nothing waits to be read and nobody has a say in it."""
        state = self._session.state
        rerolls = bool(state.battle and state.battle.defender_dice)
        if self.at_table:
            is_due = DRAWS_AND_ROLLS.get() and state.step.is_chance
        else:
            is_due = self._session.timeline.reply() is not None
        if self._pile.top or not is_due or (is_watched(state) and not rerolls):
            return False
        (self.fight if self.at_table and state.battle and not is_watched(state) else self.step)()
        return True

    def run(self) -> None:
        if self._can_run() and not self.is_running:
            self._timer.start(_BEAT_MS if motion.is_enabled() else 0)
            self.changed.emit()

    def run_on(self) -> None:
        """The player's wish, so it passes a briefing at which a run has stopped."""
        if not self.at_table:
            top = self._pile.top
            self._pile.skip_while(lambda briefing: briefing is top and briefing.halts)
            self.moved_on.emit()
            self.run()

    def pause(self) -> None:
        if self.is_running:
            self._timer.stop()
            self.changed.emit()

    def set_always(self, always: bool) -> None:
        ALWAYS_RUN.set(always)
        if always:
            self.run()

    def set_draws_and_rolls(self, wanted: bool) -> None:
        DRAWS_AND_ROLLS.set(wanted)
        if not self.go_on():
            self.moved_on.emit()

    def _leave_to_chance(self, wants_more: Callable[[RiskStep], bool], *first: Move) -> None:
        """Draws or rolls, with the automatons' replies, as one step to undo."""
        timeline = start = self._session.timeline
        moves = list(first)
        while moves or timeline.state.step.is_chance:
            move = moves.pop(0) if moves else chance_move(timeline.state, self._dice(timeline))
            timeline = timeline.then(move).with_replies()
            if not wants_more(timeline.steps[-1]):
                break
        self._session.play(*(step.move for step in timeline.steps[len(start.steps) :]))

    def _dice(self, timeline: RiskTimeline) -> Dice:
        """They hang on the game and its moves, so that undo never rolls again."""
        count = sum(not isinstance(step.move, Correction | Delegate) for step in timeline.steps)
        return Dice(0, f"{self._session.record.id} {count}")

    def _can_run(self) -> bool:
        timeline, top = self._session.timeline, self._pile.top
        if self.at_table or top:
            return not self.at_table and not (top and top.halts)
        return not is_watched(timeline.state) and timeline.reply() is not None

    def _beat(self) -> None:
        self._pile.skip_while(lambda briefing: not briefing.halts)
        if not self.go_on():
            self.moved_on.emit()
        if not self._can_run():
            self.pause()
