"""The line at the foot of a page that always says what to do next."""

from collections.abc import Iterable

from PySide6.QtWidgets import QSizePolicy, QWidget

from kingdom_gui.core.wording import capitalised, tr
from kingdom_gui.ui.look import sound
from kingdom_gui.ui.widgets.announce import announce
from kingdom_gui.ui.widgets.layouts import row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.prompts.prompt_line import PromptLine


class PromptBar(Panel):
    """A picture of who acts, the prompt, its keys and any buttons. Its height never changes."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("What to do next"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.is_refusing = False
        self._picture = Picture("", size=(34, 42))
        self._line = PromptLine()
        self._row = row(self._picture, (self._line, 1), spacing=12, on=self)
        self._row.setContentsMargins(16, 5, 16, 5)
        self._row.addStrut(self._picture.height())
        self._picture.hide()

    def say(self, lead: str, rest: str = "") -> None:
        """Show what to do in bold, and what follows more quietly."""
        is_news = self.is_refusing or f"{lead} {rest}".strip() != self.text()
        self.is_refusing = False
        self._line.set_words(lead, rest, refused=False)
        if is_news:
            announce(self, self.text())

    def refuse(self, reason: str, rest: str = "", *, quietly: bool = False) -> None:
        """Show why a move was refused, until the next `say`."""
        if not quietly:
            sound.play(sound.Sound.REFUSAL)
        self.is_refusing = True
        self._line.set_words(capitalised(reason), rest, refused=True)
        announce(self, self.text(), urgent=True)

    def text(self) -> str:
        """The words on show."""
        return self._line.text()

    def set_keys(self, keys: Iterable[tuple[str, str]]) -> None:
        """Show (key, meaning) pairs; the last give way first when the bar is narrow."""
        self._line.set_keys(list(keys))

    def set_picture(self, name: str | None) -> None:
        """Show a picture of assets/, such as `kingdomino/king-1`, or none."""
        self._picture.set_picture(name or "")
        self._picture.setVisible(bool(name))

    def add_button(self, button: QWidget) -> None:
        """Put a button at the right end, after those already there."""
        self._row.addWidget(button)
