"""The ways into the editor and the score sheet, and the way out with a finished game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from kingdom_gui.core.errors import InputError, Refusal
from kingdom_gui.core.system.files import safe_name
from kingdom_gui.core.system.spare_names import set_aside
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.variant.ruleset import DYNASTY, SNAKE_OPENING, known_options
from kingdom_gui.games.kingdomino.sheet import defaults
from kingdom_gui.games.kingdomino.sheet.autosave import (
    GAMES,
    KINGDOMS,
    SCORES,
    Autosave,
    load_sheet,
    newest_first,
    sheets_folder,
)
from kingdom_gui.games.kingdomino.sheet.entry import BARE, Entry
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules
from kingdom_gui.games.kingdomino.sheet.scored_game import ScoredGame, without_tracking
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.dialog import Dialog


def open_editor(shell: Shell) -> None:
    """On the kingdom that was edited last."""
    _resume(shell, KINGDOMS)


def open_score_sheet(shell: Shell) -> None:
    """On the sheet that was left unsaved, or on a blank one with the last game's names."""
    _resume(shell, SCORES)


def open_for_photos(shell: Shell) -> EditorPage:
    """A blank sheet of one seat, with the last one's rules unless they were a solo variant's."""
    last = _last_sheet(shell, SCORES)[0].with_option(DYNASTY, False)
    if max(last.ruleset.table) == 1:
        last = Sheet(defaults.usual_ruleset(defaults.offered_rulesets(), BARE))
    sheet = Sheet.of(last.ruleset, [Entry()], last.options)
    shell.show_page(page := _page(shell, sheet, Autosave(sheets_folder(SCORES))))
    return page


def open_kingdom_text(shell: Shell, text: str, file: str | None) -> None:
    """In the open editor it takes the active kingdom's place. Raises InputError."""
    if shell.has_page and isinstance(page := shell.page, EditorPage):
        page.fill({page.active: Entry("", read_kingdom(text, page.sheet.rules.tiles, file))})
        return
    kingdom = read_kingdom(text, plain_rules().tiles, file)
    ruleset = defaults.usual_ruleset(defaults.offered_rulesets(), kingdom)
    sheet = Sheet.of(ruleset, [Entry("", kingdom)]).with_expansions_for([kingdom])
    shell.show_page(_page(shell, sheet, Autosave(sheets_folder(KINGDOMS))))


def open_kingdoms(
    shell: Shell, session: KingdominoSession, named_kingdoms: Sequence[tuple[str, Kingdom]]
) -> None:
    """Copies of a game's kingdoms, over its page."""
    entries = [Entry(name, kingdom) for name, kingdom in named_kingdoms]
    record, set_up = session.record, session.state.set_up
    options = tuple(sorted(known_options(record.options) - {DYNASTY, SNAKE_OPENING}))
    sheet = Sheet.of(record.ruleset, entries[: set_up.rules.most_seats], options, set_up.quests)
    sheet = replace(sheet, is_copy=True)
    shell.push_page(_page(shell, sheet, Autosave(sheets_folder(KINGDOMS))))


def enter_kingdoms(shell: Shell, session: KingdominoSession) -> None:
    """Over the game's page."""
    shell.push_page(sheet_for(shell, session))


def correct_sheet(shell: Shell, session: KingdominoSession) -> None:
    """Over the game's page. Where it has several sheets, the user is asked which."""

    def correct(stage: int) -> None:
        shell.push_page(sheet_for(shell, session, stage))

    state = session.state
    if not state.stage:
        correct(0)
        return
    dialog = Dialog(shell.page, tr("Which sheet needs correcting?"))
    dialog.add_button(tr("Cancel"))
    for stage in range(state.stage + 1):
        if state.set_up.stages == state.set_up.games:
            name = tr("Game {number}", number=stage + 1)
        else:
            name = tr("Kingdom {number}", number=stage + 1)
        dialog.add_button(name, partial(correct, stage))
    dialog.open()


def stop_tracking(shell: Shell, session: KingdominoSession) -> None:
    """Turns the game into a score sheet, with the kingdoms so far. The game's undo goes back."""
    record, entries = without_tracking(session.timeline)
    if session.revise(record):
        shell.push_page(page := sheet_for(shell, session))
        page.edits.change(lambda sheet: sheet.holding(entries))


def sheet_for(shell: Shell, session: KingdominoSession, stage: int | None = None) -> EditorPage:
    """For the kingdoms that the game is waiting for, or for those of an earlier stage."""
    game = ScoredGame(session.timeline, session.state.stage if stage is None else stage)
    saved = game.sheet(session.record)
    path = sheets_folder(GAMES) / f"{safe_name(session.record.id or '')}-{game.stage + 1}.yaml"
    begun = _loaded(shell, path) if path.exists() else None
    page = _page(shell, saved, Autosave(path.parent, path), game, session)
    if begun is not None and game.takes(begun):
        page.edits.put(begun)
        if game.is_correction and page.edits.stack.can_undo:
            shell.inform(tr("Here is the correction that you began. Undo shows the saved game."))
    return page


def _resume(shell: Shell, kind: str, path: Path | None = None) -> None:
    sheet, path = _last_sheet(shell, kind, path)
    shell.show_page(_page(shell, sheet, Autosave(sheets_folder(kind), path)))


def _last_sheet(shell: Shell, kind: str, path: Path | None = None) -> tuple[Sheet, Path | None]:
    path = path or next(iter(newest_first(sheets_folder(kind))), None)
    sheet = _loaded(shell, path) if path else None
    if sheet is None:
        entries = defaults.new_entries() if kind == SCORES else [Entry()]
        return Sheet.of(defaults.usual_ruleset(defaults.offered_rulesets(), BARE), entries), None
    if sheet.is_blank and not sheet.note:
        sheet = sheet.cleared().holding(defaults.as_on_roster(sheet.entries))
    return sheet, path


def _loaded(shell: Shell, path: Path) -> Sheet | None:
    try:
        return load_sheet(path)
    except InputError as fault:
        shell.warn(tr("Your earlier work cannot be read: {fault}", fault=fault))
        return None


def _page(
    shell: Shell,
    sheet: Sheet,
    autosave: Autosave,
    game: ScoredGame | None = None,
    session: KingdominoSession | None = None,
) -> EditorPage:
    page = EditorPage(shell, SheetEdits(sheet, shell.saver, autosave, game))
    page.footer.saved.connect(lambda: _save(page, session))
    page.files.earlier.chosen.connect(lambda path: _resume(shell, path.parent.name, path))
    return page


def _save(page: EditorPage, session: KingdominoSession | None) -> None:
    shell, edits, sheet = page.shell, page.edits, page.sheet
    page.interrupt()
    try:
        session = _saved_game(shell, edits, session)
    except Refusal as refusal:
        page.footer.refuse(str(refusal))
        return
    if not edits.game.is_correction:
        defaults.remember_table(sheet)
    # Where the game could not be saved, the sheet is the only copy.
    if session.path.exists():
        is_editor = edits.autosave.folder == sheets_folder(KINGDOMS)
        edits.put(Sheet(sheet.ruleset) if is_editor else sheet.cleared())
    if session.state.phase is Phase.ENTER and session.record.track == "score":
        shell.show_page(following := sheet_for(shell, session))
        following.edits.change(lambda each: replace(each, day=each.day or sheet.day))
    else:
        shell.show_session(session)


def _saved_game(
    shell: Shell, edits: SheetEdits, session: KingdominoSession | None
) -> KingdominoSession:
    """Raises a Refusal."""
    record = edits.game.record(edits.sheet, session.record.finished if session else None)
    if session is None:
        session = shell.open_session(record)
        session.save()
        return session
    if edits.game.is_correction:
        if record == edits.game.record(edits.game.sheet(session.record), session.record.finished):
            return session
        session.match.mark_assisted("corrected")
    copies = session.history.files_of(session.timeline.record, session.path)
    session.revise(record)
    # A copy has the old date, and would now pass for another game.
    if session.path.exists() and not session.is_unsaved:
        with suppress(OSError):
            for path in copies - {session.path}:
                set_aside(path)
    return session
