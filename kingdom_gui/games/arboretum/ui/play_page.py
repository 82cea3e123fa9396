"""The page on which Arboretum is played, with the program's deck or a real one."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from kingdom_gui.core.thinking.jobs import Answer
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.advisor.advisor import ArboretumAdvisor
from kingdom_gui.games.arboretum.rules.cards import Card
from kingdom_gui.games.arboretum.rules.corrections import with_card_replaced
from kingdom_gui.games.arboretum.rules.moves import Move
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord
from kingdom_gui.games.arboretum.rules.state import Phase, State
from kingdom_gui.games.arboretum.ui import wording
from kingdom_gui.games.arboretum.ui.correction_dialog import CorrectionDialog
from kingdom_gui.games.arboretum.ui.handling import ArboretumSession, Handling
from kingdom_gui.games.arboretum.ui.table import Table, copy_layout
from kingdom_gui.games.arboretum.ui.wording import Prompt
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.thinker import HintAsker
from kingdom_gui.ui.play.end_screen import BreakdownRow
from kingdom_gui.ui.play.match_page import MatchPage
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.prompts.large_type_view import Notice


class PlayPage(MatchPage[ArboretumRecord, State, Move]):
    def __init__(self, shell: Shell, session: ArboretumSession) -> None:
        super().__init__(shell, session)
        self._table = Table(self.board, self.state.rules, self.gauge)
        self._said = wording.prompt(self.state)
        self._handling = Handling(self, self._table, session)
        self._handling.telling.connect(self._say_if_new)
        self._handling.put_back.connect(self._say_unless_refusing)
        self._thinker = HintAsker(session, self._say_no_hint)
        self._correct = Button(tr("Correct a card"), icon="pencil")
        self._correct.clicked.connect(self._ask_for_correction)
        self.prompt.add_button(self._correct)

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    def refresh(self) -> None:
        self._thinker.cancel()
        self._handling.start_afresh()
        self._correct.setVisible(self.at_table and self.state.dealt > 0)
        self._say()

    def breakdown(self) -> Sequence[BreakdownRow]:
        return self.breakdown_of(self.state)

    def breakdown_of(self, expert: State) -> Sequence[BreakdownRow]:
        """The labels tell of the player's own hand, whoever's points stand beside them."""
        points = {each.species: each.points for each in expert.scores}
        return [(wording.result(each), [points[each.species]]) for each in self.state.scores]

    def large_type_notice(self) -> Notice:
        state, prompt = self.state, self._said
        lines = [self.prompt.text() if self.prompt.is_refusing else prompt.rest]
        if state.phase in (Phase.PLAY, Phase.GIVE) and self._table.hand.is_keyed:
            chosen = self._table.hand.current
            lines += [tr("Chosen: {card}", card=chosen.name)] if chosen else []
        elif state.phase is Phase.DRAW and state.pile:
            lines.append(tr("On the pile: {card}", card=state.pile[-1].name))
        scores = [(state.seats[0].title, state.score), (tr("Deck"), len(state.unseen))]
        progress = self.session.timeline.summary.progress
        return Notice(prompt.lead, lines, progress, scores, self.drawing())

    def commands(self) -> Handlers:
        return {
            **super().commands(),
            **({Command.HINT: self._ask_for_hint} if isinstance(self.state.actor, int) else {}),
            Command.COPY: lambda: copy_layout(self.shell, self.state.layout),
            Command.OPEN_IN_EDITOR: self._open_in_editor,
        }

    def keys(self) -> Sequence[tuple[str, str]]:
        return wording.keys(self.state.rules.species)

    def interrupt(self) -> None:
        self._handling.interrupt()

    def resume(self) -> None:
        self._thinker.resume()

    def leave(self) -> None:
        self._thinker.cancel()
        super().leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2 and self._correct.isVisible():
            self._ask_for_correction()
            return
        event.setAccepted(self.state.phase is not Phase.OVER and self._handling.take_key(event))
        self.update_large_type()

    def _say(self, news: Prompt | None = None) -> None:
        record = self.session.timeline.record
        is_own = len(record.moves) > (record.given or 0)
        prompt = self._said = news or wording.prompt(self.state, can_move_card=is_own)
        self.prompt.say(prompt.lead, prompt.rest)
        self.prompt.set_keys(prompt.keys)
        self.prompt.set_picture(
            "arboretum/q" if self.state.phase is Phase.GIVE else "start/arboretum"
        )

    def _say_if_new(self, news: Prompt) -> None:
        if news != self._said or self.prompt.is_refusing:
            self._say(news)

    def _say_unless_refusing(self) -> None:
        if not self.prompt.is_refusing:
            self._say()

    def _ask_for_correction(self) -> None:
        self.interrupt()
        CorrectionDialog(self, self.state, self._replace_card).open()

    def _replace_card(self, wrong: Card, right: Card) -> None:
        self.session.mark_assisted("corrected")
        self.session.revise(with_card_replaced(self.session.timeline.record, wrong, right))
        self.shell.inform(tr("Replaced {wrong} with {right}.", wrong=wrong.name, right=right.name))

    def _ask_for_hint(self) -> None:
        self._thinker.ask_hint(ArboretumAdvisor, self.state, self._show_hint)
        self.prompt.say(tr("Thinking about a hint…"))
        self.changed.emit()

    def _show_hint(self, answer: Answer[Move]) -> None:
        advice, is_stand_in = answer
        self._handling.show_advice(advice.best)
        move = tr("{move}.", move=wording.move_words(advice.best, self.state))
        lead, why = tr("Hint: {advice}", advice=move), advice.why
        if is_stand_in:
            lead, why = tr("Simpler hint, while the expert gets ready: {advice}", advice=move), ""
        self._say(Prompt(lead, why, wording.prompt(self.state).keys))
        self.update_large_type()
        self.changed.emit()

    def _say_no_hint(self, reason: str) -> None:
        self.prompt.refuse(reason)
        self.changed.emit()

    def _open_in_editor(self) -> None:
        from kingdom_gui.games.arboretum.ui.editor import EditorPage

        self.shell.push_page(EditorPage(self.shell, self.state.rules, self.state.layout))
