"""Kingdomino's pages and pictures, as the window sees them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.progress.achievements import Achievement
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.results import GUIDED_GAME
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import DYNASTY
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules, read_with_rules
from kingdom_gui.games.kingdomino.solo.achievements import achievements
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.ladder import Ladder
from kingdom_gui.games.kingdomino.solo.rivals import rival_of
from kingdom_gui.games.kingdomino.ui import aids
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.page.game_pages import GamePages, StartTile
from kingdom_gui.ui.page.history_follower import HistoryPanel
from kingdom_gui.ui.page.move_drawer import MoveDrawer
from kingdom_gui.ui.page.page import Page, Shell
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.page.variant_form import VariantForm
from kingdom_gui.ui.widgets.forms.preference_list import Preferences


class KingdominoPages(GamePages[State]):
    def set_up_page(self, shell: Shell, ruleset: Ruleset) -> Page:
        from kingdom_gui.games.kingdomino.ui.set_up.page import KingdominoSetUp

        return KingdominoSetUp(shell, kingdomino_rules(ruleset))

    def play_page(self, shell: Shell, session: AnySession) -> Page:
        if session.record.track == "score" and not session.timeline.is_over:
            from kingdom_gui.games.kingdomino.ui.editor.launch import sheet_for

            return sheet_for(shell, session)
        if session.record.puzzle:
            from kingdom_gui.games.kingdomino.ui.puzzles.puzzle_page import PuzzlePage

            return PuzzlePage(shell, session)
        if session.record.at_table or session.record.track:
            from kingdom_gui.games.kingdomino.ui.play.tracker_page import TrackerPage

            return TrackerPage(shell, session)
        if session.record.challenge or session.record.ruleset.id == GUIDED_GAME:
            from kingdom_gui.games.kingdomino.ui.campaign.guide import challenge_page

            return challenge_page(shell, session)
        seats = session.state.seats
        others = [seat for seat in seats if not seat.is_human]
        if len(seats) == 2 and len(others) == 1 and (rival := rival_of(others[0].player)):
            from kingdom_gui.games.kingdomino.ui.ladder.rival_page import RivalPage

            return RivalPage(shell, session, rival)
        from kingdom_gui.games.kingdomino.ui.play.play_page import PlayPage

        return PlayPage(shell, session)

    def draw_position(self, painter: QPainter, rect: QRectF, state: State) -> None:
        from kingdom_gui.games.kingdomino.ui.art import pictures
        from kingdom_gui.games.kingdomino.ui.expansions import card_row

        pictures.draw_position(painter, card_row.draw_at_foot(painter, rect, state), state)

    def picture_size(self, state: State) -> QSize:
        from kingdom_gui.games.kingdomino.ui.art import pictures
        from kingdom_gui.games.kingdomino.ui.expansions import card_row

        return pictures.position_size(state) + QSize(0, card_row.height_for(state))

    def scores_on_show(self, state: State, summary: Summary) -> Sequence[int | None]:
        from kingdom_gui.games.kingdomino.rules.aids import live_score

        return live_score.totals(state)

    def people(self, ruleset: Ruleset) -> Sequence[int]:
        rules = kingdomino_rules(ruleset)
        counts = (seats - rules.automa.joins for seats in sorted(rules.table))
        return [count for count in counts if count > 0]

    def begin(self, shell: Shell, ruleset: Ruleset) -> None:
        """What one person can play starts at once, with the choices made last time."""
        from kingdom_gui.games.kingdomino.ui.set_up.choices import quick_record

        if self.people(ruleset)[0] > 1:
            super().begin(shell, ruleset)
            return
        shell.start_game(quick_record(kingdomino_rules(ruleset)))

    def preferences(self) -> Preferences:
        return aids.preferences()

    def move_drawer(self) -> MoveDrawer[Any, State, Any]:
        from kingdom_gui.games.kingdomino.ui.review import KingdominoDrawer

        return KingdominoDrawer()

    def open_text(self, shell: Shell, text: str, file: str | None) -> None:
        from kingdom_gui.games.kingdomino.ui.editor.launch import open_kingdom_text

        open_kingdom_text(shell, text, file)

    def open_sheet(self, shell: Shell, path: Path) -> None:
        from kingdom_gui.games.kingdomino.sheet.autosave import load_sheet
        from kingdom_gui.games.kingdomino.ui.editor.launch import open_for_photos

        sheet = load_sheet(path)
        open_for_photos(shell).edits.put(sheet)

    def open_photos(self, shell: Shell, photos: Sequence[Path | QImage]) -> None:
        from kingdom_gui.games.kingdomino.ui.editor.from_photos import open_photos

        open_photos(shell, photos)

    def learn(self, shell: Shell) -> None:
        shell.start_game(chapters.shipped_challenge(chapters.challenge_ids()[0]))

    def open_campaign(self, shell: Shell) -> None:
        from kingdom_gui.games.kingdomino.ui.campaign.map_page import MapPage

        shell.push_page(MapPage(shell))

    def corrector(self, timeline: AnyTimeline) -> Callable[[Shell, AnySession], object] | None:
        return _correct_sheet if timeline.record.track else None

    def next_rival(self, history: History) -> StartTile:
        from kingdom_gui.games.kingdomino.ui.ladder.starting import play_rival

        rival = Ladder.read(history.index).next_rival
        text = tr("Your next rival is {rival}.", rival=rival.title)
        return StartTile(rival.face, rival.title, text, lambda shell: play_rival(shell, rival))

    def open_rivals(self, shell: Shell, history: History) -> None:
        from kingdom_gui.games.kingdomino.ui.ladder.ladder_page import LadderPage

        shell.push_page(LadderPage(shell, history))

    def last_set_up(self, ruleset: Ruleset) -> Record:
        from kingdom_gui.games.kingdomino.ui.set_up.choices import last_record

        return last_record(ruleset.id, kingdomino_rules(ruleset))

    def puzzles(self, shell: Shell, history: History) -> HistoryPanel:
        from kingdom_gui.games.kingdomino.ui.puzzles.endings_panel import EndingsPanel

        return EndingsPanel(shell, history)

    def achievements(self) -> Sequence[Achievement]:
        return achievements()

    def history_groups(self) -> dict[str, str]:
        return {DYNASTY: tr("Dynasties")}

    def variant_form(self) -> VariantForm:
        from kingdom_gui.games.kingdomino.ui.variant_form.form import KingdominoForm

        return KingdominoForm()

    def text_drawing(self, text: str, file: str, ruleset: Ruleset | None) -> Drawing:
        from kingdom_gui.games.kingdomino.ui.art import pictures

        kingdom, rules = read_with_rules(text, file, ruleset)
        exhibit = pictures.Exhibit(kingdom, score=final_score(kingdom, rules).total)
        return pictures.kingdoms_drawing([exhibit], rules.tiles)


def _correct_sheet(shell: Shell, session: AnySession) -> None:
    from kingdom_gui.games.kingdomino.ui.editor.launch import correct_sheet

    correct_sheet(shell, session)
