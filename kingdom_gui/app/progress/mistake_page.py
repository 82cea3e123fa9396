"""“Find the better move”: a position from the player's own game, graded on the first move made."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from kingdom_gui.app.review.comparison import Side
from kingdom_gui.app.review.findings import with_moves
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.match import Match
from kingdom_gui.core.progress.mistakes import Mistake, Try
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.thinking.review import as_listed
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import pages_of
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.page.saver import Saver, Work
from kingdom_gui.ui.page.session import AnySession, Session
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.keys import ENTER
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar


class _NoSaving(Saver):
    def save(self, work: Work) -> bool:
        return True


def open_mistakes(
    shell: Shell, history: History, mistakes: Sequence[Mistake], start: int = 0
) -> None:
    """Shows the first from `start` on whose game can still be read."""
    for at in range(start, len(mistakes)):
        try:
            shell.push_page(MistakePage(shell, history, mistakes, at))
        except InputError as fault:
            shell.warn_once(str(fault))
        else:
            return


def _outlook(mistake: Mistake) -> str:
    if mistake.returns is None:
        return tr("This one is put right.")
    if mistake.tries[-1].solved:
        return tr("It will come back later, to see that it has stuck.")
    return tr("It will come back on another day.")


class MistakePage(Page):
    """It asks one of a round of `mistakes`, on the game's own play page."""

    escape_goes_back = True

    def __init__(
        self, shell: Shell, history: History, mistakes: Sequence[Mistake], at: int
    ) -> None:
        game = history.timeline(mistakes[at].game)
        super().__init__(shell)
        self._history, self._round, self._at = history, mistakes, at
        self._mistake = mistakes[at]
        self._move = with_moves(self._mistake.move, game)
        self._before = game.played[self._move.index].before
        pages, index = pages_of(game.record.game), self._move.index
        drawer = pages.move_drawer()
        assert drawer is not None
        self._drawer = drawer
        keys = {"given": index, "daily": None, "medals": None}
        match = Match(game.game, unplayed(game.record.model_copy(update=keys)))
        self._session: AnySession = Session(match, history, _NoSaving(self))
        # Later, so that the play page is not taken away in the middle of its own move.
        self._session.changed.connect(lambda: QTimer.singleShot(0, self, self._grade))
        self._play_page: Page | None = pages.play_page(shell, self._session)
        self._picture = Picture("start/puzzles", size=(38, 34))
        self._headline = Label(tr("Find the better move"), "heading")
        self._detail = ElidedLabel(self._question(), "quiet", px=15)
        strip = Panel(padding=4)
        place = Label(tr("{count} of {all}", count=at + 1, all=len(mistakes)), "accent", px=15)
        row(8, self._picture, self._headline, 6, (self._detail, 1), place, 10, on=strip)
        top = row(strip)
        top.setContentsMargins(MARGINS[0], 6, MARGINS[2], 0)
        self._views = QStackedLayout()
        self._views.addWidget(self._play_page)
        layout = self._play_page.layout()
        assert layout is not None
        layout.setContentsMargins(MARGINS[0], 2, *MARGINS[2:])
        column(top, (self._views, 1), spacing=0, on=self)

    def title(self) -> str:
        return tr("{name} · find the better move", name=translated(self._mistake.game.variant))

    def commands(self) -> Handlers:
        offered = self._play_page.commands() if self._play_page else {}
        return {each: offered[each] for each in offered if each is Command.RULES}

    def keys(self) -> Sequence[tuple[str, str]]:
        return self._play_page.keys() if self._play_page else ((tr("Enter"), tr("Go on")),)

    def interrupt(self) -> None:
        if self._play_page:
            self._play_page.interrupt()

    def leave(self) -> None:
        if self._play_page:
            self._play_page.leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self._play_page:
            self._play_page.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not self._play_page and not event.isAutoRepeat():
            self._go_on()
        else:
            super().keyPressEvent(event)

    def _question(self) -> str:
        loss = self._move.loss
        if self._drawer.is_pick(self._move.move):
            return tr("Your pick here lost {loss:.1f} points. Your first answer counts.", loss=loss)
        return tr("Your move here lost {loss:.1f} points. Your first answer counts.", loss=loss)

    def _grade(self) -> None:
        timeline, page = self._session.timeline, self._play_page
        if page is None or len(timeline.played) <= self._move.index:
            return
        answer = as_listed(timeline.game, timeline.played[self._move.index])
        is_solved = str(answer) in self._move.better
        made = self._keep(str(answer), is_solved)
        page.interrupt()
        page.leave()
        page.deleteLater()
        self._play_page = None
        self._views.setCurrentIndex(self._views.addWidget(self._answer_view(answer, is_solved)))
        self._picture.set_picture("kingdomino/crown-plain" if is_solved else "result/fallen-crown")
        self._headline.setText(tr("Well found") if is_solved else tr("Not this one"))
        self._detail.setText(_outlook(replace(self._mistake, tries=(*self._mistake.tries, made))))
        sound.play_medal(2 if is_solved else 0)
        self.setFocus()
        self.changed.emit()

    def _keep(self, answer: str, is_solved: bool) -> Try:
        made = Try(
            game=self._mistake.game.moves_id,
            move=self._move.index + 1,
            time=datetime.now().astimezone().replace(microsecond=0),
            answer=answer,
            solved=is_solved,
        )
        work = Work(lambda: write_atomically(made.path, made.text()), made.text, lambda: made.path)
        self.shell.saver.save(work)
        self.shell.saver.close(work)
        return made

    def _answer_view(self, answer: object, is_solved: bool) -> QWidget:
        """Beside a right answer, the mistake; beside a wrong one, the best move."""
        move = self._move
        other, name = (move.move, tr("In your game")) if is_solved else (move.best, tr("Better"))
        own, beside = Side(tr("Your answer"), self._drawer), Side(name, self._drawer)
        own.show_move(self._before, answer, other)
        beside.show_move(self._before, other, answer)
        prompt = PromptBar()
        lead = tr("The expert’s move beats the one in your game by {loss:.1f}.", loss=move.loss)
        if is_solved and answer != move.best:
            prompt.say(tr("That is about as good as the expert’s move."))
        else:
            prompt.say(lead, move.why)
        is_last = self._at + 1 == len(self._round)
        following = Button(tr("Done") if is_last else tr("Next"), "primary")
        following.clicked.connect(self._go_on)
        prompt.add_button(following)
        view = QWidget()
        sides = row((own, 1), (beside, 1), spacing=GAP)
        column((sides, 1), prompt, spacing=GAP, on=view).setContentsMargins(*MARGINS)
        return view

    def _go_on(self) -> None:
        self.shell.go_back()
        open_mistakes(self.shell, self._history, self._round, self._at + 1)
