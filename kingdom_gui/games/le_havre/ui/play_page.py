"""The page on which Le Havre is played."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import dummy, wealth
from kingdom_gui.games.le_havre.rules.briefing import briefing
from kingdom_gui.games.le_havre.rules.moves import Done, Move, Take, Tile
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.rules.table import DUMMY, PLAYER
from kingdom_gui.games.le_havre.ui import pieces
from kingdom_gui.games.le_havre.ui.actions import Action
from kingdom_gui.games.le_havre.ui.box_questions import BoxQuestions
from kingdom_gui.games.le_havre.ui.corrections_dialog import CorrectionsDialog
from kingdom_gui.games.le_havre.ui.harbour_view import ARROWS, HarbourView
from kingdom_gui.games.le_havre.ui.move_dialog import HarbourSession
from kingdom_gui.games.le_havre.ui.piles_dialog import PilesDialog
from kingdom_gui.games.le_havre.ui.plan import piece_of
from kingdom_gui.games.le_havre.ui.prompts import Prompts
from kingdom_gui.games.le_havre.ui.round_panel import RoundPanel, draw_notice
from kingdom_gui.games.le_havre.ui.turn_buttons import TurnButtons
from kingdom_gui.games.le_havre.ui.wealth_dialog import WealthDialog
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.large_type_view import Notice
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import SHADOW


class PlayPage(MatchPage[LeHavreRecord, State, Move]):
    def __init__(self, shell: Shell, session: HarbourSession) -> None:
        super().__init__(shell, session)
        self._prompts = Prompts()
        self._carrier = Carrier(self)
        self.harbour = HarbourView(self.state, self._carrier)
        self.harbour.chosen.connect(lambda action: session.play(*action.moves))
        self.harbour.previewed.connect(self._say)
        self.harbour.piles_asked.connect(self._ask_piles)
        self._questions = BoxQuestions()
        self._questions.answered.connect(session.play)
        self._panel = RoundPanel(self._questions)
        self._buttons = TurnButtons(self.state.table.rules.dummy.sides)
        self._buttons.rolled.connect(self._roll)
        self._buttons.done.connect(lambda: session.play(Done()))
        self._buttons.wealth_asked.connect(self._count_wealth)
        self._buttons.correction_asked.connect(self._correct)
        self.prompt.add_button(self._buttons)
        table = column(self.harbour)
        table.setContentsMargins(SHADOW)
        row((self._panel, 1), (table, 3), spacing=GAP, on=self.board)

    @property
    def at_table(self) -> bool:
        """Even with a deal number, the player's goods lie on a real table."""
        return True

    @property
    def has_result(self) -> bool:
        return bool(self.state.sheet)

    def refresh(self) -> None:
        state, notices = self.state, briefing(self.session.timeline.steps)
        focused = self.focusWidget()
        self.harbour.show_state(state, {piece_of(each.subject) for each in notices if each.subject})
        self._panel.show_state(state, notices)
        self._questions.show_state(state)
        self._buttons.show_state(state)
        if focused is not None and not focused.isVisibleTo(self):
            self.setFocus()  # else Qt hands the keys to the next button, and Space would press it
        self.prompt.set_picture(
            "le_havre/d10" if state.actor == DUMMY else pieces.disc_picture(PLAYER)
        )
        self.prompt.set_keys(self._prompts.keys(state))
        steps = self.session.new_steps
        self._say()
        if steps and state.is_over and not steps[0].before.is_over:
            self._count_wealth()

    def keys(self) -> Sequence[tuple[str, str]]:
        return self._prompts.every_key()

    def interrupt(self) -> None:
        self._carrier.cancel()

    def breakdown(self) -> Sequence[BreakdownRow]:
        state, sheet = self.state, wealth.sheet(self.state)
        bonuses = [(tr("Bonuses"), sheet.bonuses)]
        if "bonuses" not in state.sheet and (earned := wealth.bonuses(state)):
            text = tr("Bonus: {name}")
            bonuses = [(text.format(name=state.table.name(key)), n) for key, n in earned.items()]
        loans = tr("Unpaid loans: {count}", count=sheet.loans)
        lines = [
            (tr("Buildings"), sheet.buildings),
            (tr("Ships"), sheet.ships),
            *bonuses,
            (tr("Cash"), sheet.cash),
            (loans, -sheet.loans * state.table.rules.loans.penalty),
        ]
        return [(label, ("", francs)) for label, francs in lines]

    def end_actions(self) -> Sequence[tuple[str, Callable[[], object]]]:
        return ((tr("Wealth sheet"), self._count_wealth), *super().end_actions())

    def large_type_notice(self) -> Notice:
        notices = briefing(self.session.timeline.steps)
        lead = " ".join(self._prompts.words(self.state))
        caption = self.session.timeline.summary.progress
        if not notices:
            return Notice(lead, caption=caption)
        first, *rest = notices
        lines = [first.why, *(f"{each.text} {each.why}" for each in rest), lead]
        picture = Drawing(QSize(), partial(draw_notice, state=self.state, notice=first))
        return Notice(first.text, list(filter(None, lines)), caption, picture=picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        commands: dict[Qt.Key, Callable[[], object]] = {
            Qt.Key.Key_Space: self._go_on,
            Qt.Key.Key_R: self._roll,
            Qt.Key.Key_P: self._ask_piles,
            Qt.Key.Key_C: self._correct,
        }
        if key in ARROWS:
            self.harbour.move_focus(ARROWS[key])
        elif event.isAutoRepeat() or event.modifiers() & held:
            super().keyPressEvent(event)
        elif Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
            self._number(key - Qt.Key.Key_0)
        else:
            commands.get(key, event.ignore)()

    def _say(self, preview: Action | None = None) -> None:
        if preview is None:
            self.prompt.say(*self._prompts.words(self.state))
        else:
            self.prompt.say(f"{preview.text}.")

    def _number(self, number: int) -> None:
        state = self.state
        if state.needs_tile:
            self.session.play(Tile(number))
        elif state.actor == PLAYER and not state.table.is_light and 1 <= number <= len(GOODS):
            self.session.play(Take(GOODS[number - 1]))
        else:
            self._roll(number)

    def _go_on(self) -> None:
        if self.state.is_over:
            self._count_wealth()
        elif self.state.table.is_light and self.state.actor == PLAYER:
            self.session.play(Done())
        else:
            self._roll()

    def _roll(self, face: int | None = None) -> None:
        try:
            roll = dummy.throw(self.state, self.session.record, face)
        except IllegalMove as fault:
            self.prompt.refuse(str(fault))
        else:
            self.session.play(roll)

    def _ask_piles(self) -> None:
        if not self.state.table.is_light:
            PilesDialog(self, self.session).open()

    def _correct(self) -> None:
        CorrectionsDialog(self, self.session).open()

    def _count_wealth(self) -> None:
        WealthDialog(self, self.session).open()
