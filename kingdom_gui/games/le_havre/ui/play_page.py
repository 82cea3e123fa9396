"""The page on which Le Havre is played."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import dummy, simple_mode, wealth
from kingdom_gui.games.le_havre.rules.briefing import Chore, briefing
from kingdom_gui.games.le_havre.rules.moves import Done, Move, Take, Tile
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import Notice as GameNotice
from kingdom_gui.games.le_havre.rules.state import State, Topic
from kingdom_gui.games.le_havre.ui import pieces, prompts
from kingdom_gui.games.le_havre.ui.actions import Action
from kingdom_gui.games.le_havre.ui.box_questions import BoxQuestions
from kingdom_gui.games.le_havre.ui.corrections_dialog import CorrectionsDialog
from kingdom_gui.games.le_havre.ui.harbour_view import HarbourView
from kingdom_gui.games.le_havre.ui.move_dialog import HarbourSession
from kingdom_gui.games.le_havre.ui.notices import instruction
from kingdom_gui.games.le_havre.ui.piles_dialog import PilesDialog
from kingdom_gui.games.le_havre.ui.plan import piece_of
from kingdom_gui.games.le_havre.ui.round_panel import RoundPanel
from kingdom_gui.games.le_havre.ui.tick_list import TickList
from kingdom_gui.games.le_havre.ui.turn_buttons import TurnButtons
from kingdom_gui.games.le_havre.ui.wealth_dialog import WealthDialog
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.end_screen import BreakdownRow, Offer
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.keys import ARROWS, COMMAND_KEYS
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import SHADOW
from kingdom_gui.ui.widgets.prompts.large_type_view import Notice
from kingdom_gui.ui.widgets.prompts.step_list import StepList
from kingdom_gui.ui.widgets.prompts.steps import Steps
from kingdom_gui.ui.widgets.scrolled import scrolled


class PlayPage(MatchPage[LeHavreRecord, State, Move]):
    """Large type makes way for the harbour while that needs a click, and then comes back."""

    def __init__(self, shell: Shell, session: HarbourSession) -> None:
        super().__init__(shell, session)
        self._steps = Steps(session.record.id, self)
        self._chores: list[Chore] = []
        self._builds_no_more: State | None = None
        self._owes_sheet = self._returns_to_large_type = False
        self._carrier = Carrier(self)
        self._harbour = HarbourView(self.state, self._carrier)
        self._harbour.chosen.connect(lambda action: session.play(*action.moves))
        self._harbour.previewed.connect(self._say)
        self._harbour.piles_asked.connect(self._ask_piles)
        self._ticks = TickList(self.state.set_up) if self.state.set_up.is_simple else None
        if self._ticks is not None:
            self._ticks.ticked.connect(session.play)
            self._harbour.set_inset(scrolled(self._ticks))
        self._questions = BoxQuestions()
        self._questions.answered.connect(session.play)
        self._panel = RoundPanel(self._steps, self._questions)
        self._harbour.described.connect(self._panel.lists.describe)
        self._steps.changed.connect(self._show_steps)
        self._buttons = TurnButtons(self.state.set_up.rules.dummy.sides)
        self._buttons.went_on.connect(self._go_on)
        self._buttons.picked.connect(self._pick_again)
        self._buttons.rolled.connect(self._roll)
        self._buttons.done.connect(lambda: session.play(Done()))
        self._buttons.wealth_asked.connect(self._count_wealth)
        self._buttons.correction_asked.connect(self._correct)
        self.prompt.add_button(self._buttons)
        harbour = column(self._harbour)
        harbour.setContentsMargins(SHADOW)
        row((self._panel, 1), (harbour, 3), spacing=GAP, on=self.board)

    @property
    def at_table(self) -> bool:
        """Even with a deal number, the player's goods lie on a real table."""
        return True

    @property
    def has_result(self) -> bool:
        return bool(self.state.sheet)

    def refresh(self) -> None:
        state, timeline, new = self.state, self.session.timeline, self.session.new_steps
        self._harbour.show_state(state)
        self._panel.show_state(state)
        self._panel.lists.show_log(timeline.steps)
        self._questions.show_state(state)
        if self._ticks is not None:
            self._ticks.show_state(state)
        self.prompt.set_picture(
            "le_havre/d10" if state.actor == DUMMY else pieces.disc_picture(PLAYER)
        )
        self._owes_sheet = bool(new) and state.is_over and not new[0].before.is_over
        self._follow_steps()

    def keys(self) -> Sequence[tuple[str, str]]:
        return prompts.every_key()

    def interrupt(self) -> None:
        self._carrier.cancel()

    def breakdown(self) -> Sequence[BreakdownRow]:
        state, sheet = self.state, wealth.sheet(self.state)
        bonuses = [(tr("Bonuses"), sheet.bonuses)]
        if "bonuses" not in state.sheet and (earned := wealth.bonuses(state)):
            name = state.set_up.name
            bonuses = [(tr("Bonus: {name}", name=name(key)), n) for key, n in earned.items()]
        loans = tr("Unpaid loans: {count}", count=sheet.loans)
        lines = [
            (tr("Buildings"), sheet.buildings),
            (tr("Ships"), sheet.ships),
            *bonuses,
            (tr("Cash"), sheet.cash),
            (loans, -sheet.loans * state.set_up.rules.loans.penalty),
        ]
        return [(label, ("", francs)) for label, francs in lines]

    def end_actions(self) -> Sequence[Offer]:
        return ((tr("Wealth sheet"), self._count_wealth), *super().end_actions())

    def large_type_notice(self) -> Notice:
        lead, rest = self._words()
        caption = self.session.timeline.summary.progress
        return Notice(lead, [rest], caption, steps=self._steps)

    def toggle_large_type(self) -> None:
        self._returns_to_large_type = False
        super().toggle_large_type()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        commands: dict[Qt.Key, Callable[[], object]] = {
            Qt.Key.Key_Space: self._go_on,
            Qt.Key.Key_R: self._roll,
            Qt.Key.Key_P: self._pick_again if self.state.set_up.is_simple else self._ask_piles,
            Qt.Key.Key_C: self._correct,
        }
        if key in ARROWS:
            self._harbour.move_focus(QPoint(*ARROWS[key]))
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier and key == Qt.Key.Key_Space:
            self._steps.take_key(event)
        elif event.isAutoRepeat() or event.modifiers() & COMMAND_KEYS:
            super().keyPressEvent(event)
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            self._number(key - Qt.Key.Key_0)
        else:
            commands.get(key, event.ignore)()

    @property
    def _is_building(self) -> bool:
        return self.state.may_build and self.state is not self._builds_no_more

    def _follow_steps(self) -> None:
        self._chores = briefing(self.session.timeline, waits=self._is_building)
        self._steps.follow([instruction(chore) for chore in self._chores])
        if self.has_result:
            self._steps.tick_all()
        self._show_steps()

    def _show_steps(self) -> None:
        state, to_do, focused = self.state, self._steps.to_do, self.focusWidget()
        subjects = (each.notice.subject for each in self._chores[self._steps.done :])
        self._harbour.show_news({piece_of(subject) for subject in subjects if subject})
        waits = self._is_building and not (state.open_turn and state.open_turn.is_final)
        self._buttons.show_state(state, tr("Done") if to_do else tr("Build no more") * waits)
        if focused is not None and not focused.isVisibleTo(self):
            self.setFocus()  # else Qt hands the keys to the next button, and Space would press it
        self.prompt.set_keys([(tr("Space"), tr("done"))] if to_do or waits else prompts.keys(state))
        self._say()
        self._choose_type_size()
        if self._owes_sheet and not to_do:
            self._owes_sheet = False
            self._count_wealth()

    def _choose_type_size(self) -> None:
        state = self.state
        is_asked = state.needs_tile or state.awaits_choice or state.harbour.unnamed_specials
        acts = self._is_building or (state.actor == PLAYER and not state.set_up.is_simple)
        needs_board = bool(is_asked or acts) and not self._steps.to_do
        if self.is_in_large_type if needs_board else self._returns_to_large_type:
            self.toggle_large_type()
            self._returns_to_large_type = needs_board
        self.update_large_type()

    def _words(self) -> tuple[str, str]:
        if self._is_building:
            return prompts.for_building(self.state)
        if self._steps.to_do:
            return prompts.for_steps(len(self._steps.to_do))
        said = [event for step in self.session.timeline.steps[-1:] for event in step.events]
        if said and isinstance(said[0], GameNotice) and said[0].topic is Topic.AGAIN:
            return said[0].text, said[0].reason
        return prompts.for_state(self.state)

    def _say(self, preview: Action | None = None) -> None:
        self.prompt.say(*self._words() if preview is None else (f"{preview.text}.", ""))

    def _number(self, number: int) -> None:
        state = self.state
        if state.needs_tile:
            self.session.play(Tile(number))
        elif state.actor == PLAYER and not state.set_up.is_simple and 1 <= number <= len(GOODS):
            self.session.play(Take(GOODS[number - 1]))
        else:
            self._roll(number)

    def _go_on(self) -> None:
        state, lists = self.state, self.findChildren(StepList)
        is_last = state.open_turn is not None and state.open_turn.is_final
        if self._steps.to_do:
            next((each for each in lists if each.isVisible()), lists[0]).tick_in_view()
        elif state.is_over:
            self._count_wealth()
        elif self._is_building and not is_last:
            self._builds_no_more = state
            self._follow_steps()
        elif state.actor == PLAYER and (state.set_up.is_simple or is_last):
            self.session.play(Done())
        else:
            self._roll()

    def _roll(self, face: int | None = None) -> None:
        state, record = self.state, self.session.record
        try:
            is_ours = face is None
            rolls = dummy.throws(state, record) if is_ours else [dummy.throw(state, record, face)]
        except IllegalMove as fault:
            self.prompt.refuse(str(fault))
        else:
            self.session.play(*rolls)

    def _pick_again(self) -> None:
        if simple_mode.can_pick_again(self.state):
            self._roll(self.state.face)

    def _ask_piles(self) -> None:
        PilesDialog(self, self.session).open()

    def _correct(self) -> None:
        CorrectionsDialog(self, self.session).open()

    def _count_wealth(self) -> None:
        WealthDialog(self, self.session).open()
