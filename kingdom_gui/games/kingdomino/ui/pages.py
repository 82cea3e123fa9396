"""Kingdomino's pages and pictures, as the window sees them."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from PySide6.QtCore import QCoreApplication, QRectF, QSize
from PySide6.QtGui import QPainter

from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import kingdomino_rules, read_loose_kingdom
from kingdom_gui.games.kingdomino.ui.art import pictures
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.game_pages import GamePages, Tool
from kingdom_gui.ui.page.page import Page
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.page.shell import Shell


class KingdominoPages(GamePages[State]):
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page:
        from kingdom_gui.games.kingdomino.ui.set_up.page import KingdominoSetUp

        return KingdominoSetUp(shell, kingdomino_rules(ruleset))

    def play_page(self, shell: Shell, session: AnySession) -> Page:
        if session.record.track == "score" and not session.timeline.is_over:
            from kingdom_gui.games.kingdomino.ui.editor.opening import sheet_for

            return sheet_for(shell, session)
        if session.record.at_table or session.record.track:
            from kingdom_gui.games.kingdomino.ui.play.tracker_page import TrackerPage

            return TrackerPage(shell, session)
        from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage

        return PlayPage(shell, session)

    def draw_position(self, painter: QPainter, rect: QRectF, state: State) -> None:
        pictures.draw_position(painter, rect, state)

    def picture_size(self, state: State) -> QSize:
        return pictures.position_size(state)

    def people(self, ruleset: Ruleset) -> Sequence[int]:
        rules = kingdomino_rules(ruleset)
        counts = (seats - rules.automa.joins for seats in sorted(rules.table))
        return [count for count in counts if count > 0]

    def begin(self, shell: Shell, ruleset: Ruleset, deal_number: int | None = None) -> None:
        """What one person can play starts at once, with the choices made last time."""
        if self.people(ruleset)[0] > 1:
            super().begin(shell, ruleset)
            return
        from kingdom_gui.games.kingdomino.ui.set_up.choices import quick_record

        shell.start_game(quick_record(kingdomino_rules(ruleset), deal_number))

    def tools(self) -> Sequence[Tool]:
        return (
            Tool(
                "start/edit",
                QCoreApplication.translate("Tools", "Edit a kingdom"),
                QCoreApplication.translate("Tools", "Lay one out and see its score."),
                _late("editor.opening:open_editor"),
            ),
            Tool(
                "start/track",
                QCoreApplication.translate("Tools", "Track a real game"),
                QCoreApplication.translate("Tools", "Follow a game at your table."),
                _late("set_up.page:open_tracker_set_up"),
            ),
            Tool(
                "start/score-sheet",
                QCoreApplication.translate("Tools", "Score a finished game"),
                QCoreApplication.translate("Tools", "Up to four kingdoms."),
                _late("editor.opening:open_score_sheet"),
            ),
            Tool(
                "start/photo",
                QCoreApplication.translate("Tools", "Score from a photo"),
                QCoreApplication.translate("Tools", "No counting up by hand."),
                _late("photo.opening:open_photos", []),
            ),
        )

    def open_text(self, shell: Shell, text: str, file: str | None) -> None:
        _late("editor.opening:open_kingdom_text", text, file)(shell)

    def text_drawing(self, text: str, file: str, ruleset: Ruleset | None) -> Drawing:
        kingdom, rules = read_loose_kingdom(text, file, ruleset)
        return pictures.kingdoms_drawing([pictures.exhibit_of(kingdom, rules)], rules.tiles)


def _late(name: str, *arguments: object) -> Callable[[Shell], object]:
    return lambda shell: resolve_name(f"{__package__}.{name}")(shell, *arguments)


PAGES = KingdominoPages()
