"""The rules of the game in play, over its page."""

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.rules_text import RulesText


class RulesDialog(Dialog):
    def __init__(self, parent: QWidget, timeline: AnyTimeline) -> None:
        super().__init__(parent, translated(timeline.record.ruleset.name), width=680)
        text = RulesText()
        text.show_rules(timeline.game, timeline.record)
        self.body.addWidget(text)
        self.add_button(tr("Close"), kind="primary")
