"""The ways into the editor and the score sheet, and the way out with a finished game."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS, KingdominoRules
from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.sheet.autosave import Autosave, load_sheet, shelf
from kingdom_gui.games.kingdomino.sheet.entry import BARE, Entry
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import plain_rules
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet
from kingdom_gui.games.kingdomino.sheet.tally import entered_seats
from kingdom_gui.games.kingdomino.ui.editor import shelves
from kingdom_gui.games.kingdomino.ui.editor.editor_page import EditorPage
from kingdom_gui.games.kingdomino.ui.editor.scorekeeper import Scorekeeper
from kingdom_gui.games.kingdomino.ui.editor.workbench import Workbench
from kingdom_gui.games.kingdomino.ui.session import KingdominoSession
from kingdom_gui.ui.page.page import Shell


def open_editor(shell: Shell) -> None:
    """On the kingdom that was edited last."""
    _resume(shell, shelf(shelves.KINGDOMS))


def open_score_sheet(shell: Shell) -> None:
    """On the sheet that was left unsaved, or on a blank one with the last game's names."""
    _resume(shell, shelf(shelves.SCORES))


def open_kingdom_text(shell: Shell, text: str, file: str | None) -> None:
    """In the open editor it takes the active kingdom's place. Raises InputError."""
    if shell.has_page and isinstance(page := shell.page, EditorPage):
        kingdom = read_kingdom(text, page.sheet.rules.tiles, file)
        page.replace_entry(page.bench.active, Entry("", kingdom))
    else:
        kingdom = read_kingdom(text, plain_rules().tiles, file)
        open_entries(shell, None, [Entry("", kingdom)])


def open_kingdoms(
    shell: Shell, rules: KingdominoRules, named_kingdoms: Sequence[tuple[str, Kingdom]]
) -> None:
    """Copies of a game's kingdoms, over its page."""
    entries = [Entry(name, kingdom) for name, kingdom in named_kingdoms[:MAX_SEATS]]
    bench = Workbench(Sheet.of(rules, entries), Autosave(shelf(shelves.KINGDOMS)))
    shell.push_page(_page(shell, Scorekeeper(bench), shelves.offered_rulesets()))


def open_entries(
    shell: Shell,
    rules: KingdominoRules | None,
    entries: Sequence[Entry],
    companions: Sequence[QWidget | None] = (),
) -> EditorPage:
    """One entry in the editor, or several on a score sheet; with no rules, the usual ones."""
    rulesets, is_sheet = shelves.offered_rulesets(), len(entries) > 1
    if rules is None or rules.id == plain_rules().id:
        largest = max((entry.kingdom for entry in entries), key=lambda each: len(each.cells))
        rules = shelves.usual_ruleset(rulesets, largest)
    if is_sheet:
        taken = [entry.name for entry in entries]
        entries = [e.named(e.name or shelves.spare_name(n, taken)) for n, e in enumerate(entries)]
    folder = shelf(shelves.SCORES if is_sheet else shelves.KINGDOMS)
    bench = Workbench(Sheet.of(rules, entries), Autosave(folder))
    page = _page(shell, Scorekeeper(bench, is_sheet=is_sheet), rulesets, companions)
    shell.show_page(page)
    return page


def enter_kingdoms(shell: Shell, session: KingdominoSession) -> None:
    """Over the game's page."""
    shell.push_page(sheet_for(shell, session))


def sheet_for(shell: Shell, session: KingdominoSession) -> EditorPage:
    """A sheet for the kingdoms that the game is waiting for; saving it goes back to the game."""
    state, record = session.state, session.record
    entries = tuple(Entry(state.seats[seat].name) for seat in entered_seats(state))
    sheet = Sheet(record.ruleset, entries, record.options)
    path = shelf(shelves.GAMES) / f"{session.path.stem}-{state.stage + 1}.yaml"
    begun = _loaded(shell, path) if path.exists() else None
    if begun is not None and begun.cleared() == sheet:
        sheet = begun
    bench = Workbench(sheet, Autosave(path.parent, path))
    return _page(shell, Scorekeeper(bench, session), ())


def _resume(shell: Shell, folder: Path, path: Path | None = None) -> None:
    rulesets, is_sheet = shelves.offered_rulesets(), folder == shelf(shelves.SCORES)
    path = path or next(iter(shelves.newest_first(folder)), None)
    sheet = _loaded(shell, path) if path else None
    if sheet is None:
        names = (shelves.remembered_names()[:MAX_SEATS] or ["", ""]) if is_sheet else [""]
        sheet, path = Sheet.of(shelves.usual_ruleset(rulesets, BARE), map(Entry, names)), None
    bench = Workbench(sheet, Autosave(folder, path))
    shell.show_page(_page(shell, Scorekeeper(bench, is_sheet=is_sheet), rulesets))


def _loaded(shell: Shell, path: Path) -> Sheet | None:
    try:
        return load_sheet(path)
    except InputError as fault:
        text = tr("Your earlier work cannot be read: {fault}")
        shell.warn(text.format(fault=fault))
        return None


def _page(
    shell: Shell,
    keeper: Scorekeeper,
    rulesets: Sequence[KingdominoRules],
    companions: Sequence[QWidget | None] = (),
) -> EditorPage:
    page = EditorPage(shell, keeper, rulesets, companions)
    page.footer.save.clicked.connect(lambda: _hand_in(page))
    page.files.earlier.chosen.connect(lambda path: _resume(shell, path.parent, path))
    return page


def _hand_in(page: EditorPage) -> None:
    shell, keeper, bench = page.shell, page.keeper, page.bench
    page.interrupt()
    session = keeper.hand_in(shell)
    if keeper.session is None:
        shelves.remember_names(entry.name for entry in bench.sheet.entries)
    # Where the game could not be saved, the sheet is the only copy.
    if bench.autosave.folder == shelf(shelves.SCORES) and session.path.exists():
        bench.change(Sheet.cleared)
    if session.state.phase is Phase.ENTER:
        shell.show_page(sheet_for(shell, session))
    else:
        shell.show_session(session)
