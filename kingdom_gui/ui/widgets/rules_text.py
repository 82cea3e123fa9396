"""The rules of the variant in play, as a column of paragraphs."""

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import clear, column


class RulesText(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        self._column = column(spacing=4, on=self)

    def show_rules(self, game: AnyGame, record: Record) -> None:
        """Raises a Refusal, and keeps its text, if the set-up cannot be played."""
        sections = list(game.describe(record))
        if record.ruleset.notes:
            sections.append((tr("Notes"), "\n".join(map(translated, record.ruleset.notes))))
        clear(self._column)
        for heading, text in sections:
            self._column.addWidget(Label(heading, "caption"))
            self._column.addWidget(Label(text, wrap=True, px=15))
            self._column.addSpacing(10)
        makers = " ".join(map(translated, record.ruleset.credits))
        self._column.addWidget(Label(makers, "quiet", wrap=True, px=13))
        self._column.addStretch()
