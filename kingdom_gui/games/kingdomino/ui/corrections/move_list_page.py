"""Every draw and move of a game. Changes are tried here, and reach the game only when kept."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidgetItem

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.undo import UndoStack
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.corrections import Correction
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import AddedMove, Draw, DrawQuest, DrawTile, Move
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.words import narration
from kingdom_gui.games.kingdomino.ui.corrections import outcome
from kingdom_gui.games.kingdomino.ui.corrections.move_editor import MoveEditor
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.look import art, theme
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.list_rows import SentenceList
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class _Row(NamedTuple):
    """`at` counts among the moves, or the draws of its kind. A stranded move may have no state."""

    move: Move
    at: int
    state: State | None
    text: str
    is_stranded: bool = False

    @property
    def kind(self) -> type | None:
        """Of a draw."""
        return type(self.move) if isinstance(self.move, Draw | DrawQuest | DrawTile) else None


class _Moves(SentenceList):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What is typed is meant for the editor, not for a search of the list."""
        if event.text().isprintable() and event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)


class MoveListPage(Page):
    def __init__(self, shell: Shell, session: KingdominoSession, move_index: int | None) -> None:
        super().__init__(shell)
        self._session = session
        self._drafts = UndoStack(Correction(session.timeline))
        self._rows: list[_Row] = []
        self._moves = _Moves(tr("Moves"))
        self._editor = MoveEditor()
        self._prompt = PromptBar()
        self._outcome = Label(wrap=True)
        self._keep = Button(kind="primary")
        self._again = Button(tr("Let {name} choose again", name=session.state.rules.automa.name))
        self._again.setToolTip(tr("With the corrected line, her rules lead to another move"))
        cancel = Button(tr("Cancel"))
        self._prompt.add_button(cancel)
        self._prompt.add_button(self._keep)
        listing = Panel(padding=12)
        column(
            Label(tr("Moves"), "heading"), (self._moves, 1), self._outcome, self._again, on=listing
        )
        body = row((listing, 2), (self._editor, 3), spacing=GAP)
        column((body, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self._moves.currentRowChanged.connect(self._show_row)
        self._moves.itemActivated.connect(self._focus_editor)
        self._editor.chosen.connect(self._correct)
        self._editor.refused.connect(self._prompt.refuse)
        self._editor.touched.connect(lambda: self._prompt.say(""))
        self._editor.prompted.connect(self._prompt_for_step)
        self._again.clicked.connect(self._choose_again)
        cancel.clicked.connect(shell.go_back)
        self._keep.clicked.connect(self._apply)
        self._show_draft(-1 if move_index is None else move_index)
        self.setFocusProxy(self._moves)

    def title(self) -> str:
        return tr("Move list")

    def commands(self) -> Handlers:
        return {Command.UNDO: self._undo} if self._drafts.can_undo else {}

    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            ("↑ ↓", tr("Choose a move")),
            (tr("Enter"), tr("Change it, with the keys of play")),
            (tr("Esc"), tr("Back to the list, and from there to the game")),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._moves.hasFocus():
            self.shell.go_back()
        elif event.key() == Qt.Key.Key_Escape:
            self._moves.setFocus()
        elif not self._editor.take_key(event):
            super().keyPressEvent(event)

    def _listed(self, draft: Correction) -> list[_Row]:
        record, rows, moves = draft.timeline.record, _quest_rows(draft.timeline), 0
        for step in draft.timeline.steps:
            text = step.events[0].text
            if not step.is_draw:
                rows.append(_Row(step.move, moves, step.before, f"{moves + 1}. {text}"))
                moves += 1
            elif record.at_table and not isinstance(step.move, DrawQuest):
                is_tile = isinstance(step.move, DrawTile)
                at = step.before.market.turned if is_tile else step.before.drawn
                if at < len(record.court if is_tile else record.deal):
                    rows.append(_Row(step.move, at, step.before, text))
        for at, played in enumerate(draft.stranded, moves):
            state = draft.timeline.state
            text = f"{at + 1}. {outcome.stranded(state, played)}"
            rows.append(_Row(played.move, at, state if at == moves else None, text, True))
        return rows

    def _show_draft(self, at: int = -1, *, kind: type | None = None) -> None:
        """Selects the first stranded move, or else the one asked for, or else the last."""
        draft, colours = self._drafts.present, theme.current()
        self._rows = self._listed(draft)
        with QSignalBlocker(self._moves):
            self._moves.clear()
            for each in self._rows:
                item = QListWidgetItem(each.text, self._moves)
                if each.is_stranded:
                    item.setIcon(art.icon("warning", colours.danger))
                if each.is_stranded or each.kind:
                    item.setForeground(colours.danger if each.is_stranded else colours.quiet)
        if draft.stranded:
            at, kind = len(draft.timeline.record.moves), None
        keys = [(each.at, each.kind) for each in self._rows]
        self._moves.setCurrentRow(keys.index((at, kind)) if (at, kind) in keys else len(keys) - 1)
        self._editor.setVisible(bool(self._rows))
        self._show_outcome(draft)
        self.changed.emit()

    def _show_outcome(self, draft: Correction) -> None:
        dropped = len(draft.stranded)
        self._outcome.setText(outcome.outcome(draft) if self._drafts.can_undo else "")
        self._outcome.set_role("danger" if dropped else "accent")
        self._again.setVisible(self._with_new_choices().remade != draft.remade)
        drops = tr_plural(
            "Keep, and drop the marked one", "Keep, and drop the {count} marked", dropped
        )
        self._keep.setText(drops if dropped else tr("Keep the change"))
        self._keep.setEnabled(self._drafts.can_undo)
        if not self._rows:
            self._prompt.say(tr("There are no moves yet."))

    def _show_row(self, index: int) -> None:
        if index < 0:
            return
        chosen = self._rows[index]
        self._editor.setEnabled(chosen.state is not None)
        if chosen.state is None:
            self._prompt.say(tr("This move waits for the first marked one to be corrected."))
        else:
            how = self._editor.show_move(chosen.state, chosen.move)
            self._prompt.say(how or tr("This one cannot be changed here."))

    def _focus_editor(self) -> None:
        (self._editor.choices if self._editor.choices.isVisible() else self._editor).setFocus()

    def _prompt_for_step(self, lead: str, rest: str) -> None:
        if not self._prompt.is_refusing:
            self._prompt.say(lead, rest)

    def _correct(self, move: Move) -> None:
        chosen = self._rows[self._moves.currentRow()]
        try:
            self._drafts.push(_corrected(self._drafts.present, chosen, move))
        except Refusal as refusal:
            self._prompt.refuse(str(refusal))
        else:
            self._show_draft(chosen.at, kind=chosen.kind)

    def _with_new_choices(self) -> Correction:
        return self._drafts.present.with_new_choices(self._session.record.deal)

    def _choose_again(self) -> None:
        self._drafts.push(self._with_new_choices())
        self._show_draft()

    def _undo(self) -> None:
        self._drafts.undo()
        self._show_draft()

    def _apply(self) -> None:
        record = self._drafts.present.timeline.record
        if not self._session.is_final:  # else the change is refused
            self._session.match.mark_assisted("corrected" if record.at_table else "undo")
        self.shell.go_back()
        self._session.revise(record)


def _quest_rows(timeline: KingdominoTimeline) -> list[_Row]:
    """A record's quests belong to its set-up, so each gets a state in which it is still wanted."""
    first = timeline.steps[0].before if timeline.steps else timeline.state
    quests, rows = timeline.record.quests if timeline.record.at_table else (), []
    for at, quest in enumerate(quests):
        others = replace(first.set_up, quests=(*quests[:at], *quests[at + 1 :]))
        state, move = replace(first, phase=Phase.QUEST, steps=(), set_up=others), DrawQuest(quest)
        rows.append(_Row(move, at, state, narration.tell(state, move)))
    return rows


def _corrected(draft: Correction, row: _Row, move: Move) -> Correction:
    if isinstance(move, Draw):
        return draft.with_number(row.at, move.number)
    if isinstance(move, DrawQuest | DrawTile):
        return draft.with_card(row.at, move)
    if row.is_stranded and isinstance(move, AddedMove) and not isinstance(row.move, AddedMove):
        return draft.with_step(move)
    return draft.with_move(row.at, move)
