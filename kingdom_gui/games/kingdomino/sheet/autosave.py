"""A sheet's own file, written at every change so that closing the window loses nothing."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from kingdom_gui.core.errors import BadKey, quoted
from kingdom_gui.core.formats.schema import FORMAT, Model, check_format, error_at, validate
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.record import HUMAN, LONGEST_NOTE, Colour
from kingdom_gui.core.play.ruleset import FormatNumber, Words
from kingdom_gui.core.storage.saves import SaveSlot
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Laid, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import known_quest
from kingdom_gui.games.kingdomino.rules.expansions.numbers import DominoNumber, as_written
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.set_up import PLAYERS
from kingdom_gui.games.kingdomino.rules.variant.decks import quests_in_play
from kingdom_gui.games.kingdomino.rules.variant.ruleset import SEAT_LIMIT, KingdominoRules
from kingdom_gui.games.kingdomino.sheet.entry import (
    OTHER_CONTENTS,
    Entry,
    read_content,
)
from kingdom_gui.games.kingdomino.sheet.sheet import EARLIEST_DAY, LATEST_DAY, Sheet
from kingdom_gui.games.kingdomino.sheet.supplies import known_dominoes

# The folders: the editor's, the score sheet's, and that of the sheets of games under way.
KINGDOMS, SCORES, GAMES = "kingdoms", "scores", "games"

_BLANK = "blank.yaml"
_Coordinate = Annotated[int, Field(ge=-99, le=99)]
_Cell = tuple[_Coordinate, _Coordinate]


class _Doubt(Model):
    at: _Cell
    readings: tuple[str, ...] = ()


class _Entry(Model):
    """`at` is the cell of the first row's first square."""

    name: Annotated[str, Field(max_length=80)] = ""
    colour: Colour | None = None
    player: str = HUMAN
    total: Annotated[int, Field(gt=-10_000, lt=10_000)] | None = None
    at: _Cell
    rows: tuple[str, ...]
    dominoes: dict[DominoNumber, tuple[_Cell, _Cell]] = Field(default_factory=dict)
    doubts: tuple[_Doubt, ...] = ()


class _File(Model):
    format: FormatNumber
    options: Words = ()
    quests: tuple[Annotated[str, AfterValidator(known_quest)], ...] = ()
    kingdoms: Annotated[tuple[_Entry, ...], Field(min_length=1, max_length=SEAT_LIMIT)]
    day: Annotated[date, Field(ge=EARLIEST_DAY, le=LATEST_DAY)] | None = None
    note: Annotated[str, Field(max_length=LONGEST_NOTE)] = ""
    is_copy: bool = False
    ruleset: KingdominoRules


def sheets_folder(kind: str) -> Path:
    return paths.home() / "sheets" / kind


def newest_first(folder: Path) -> list[Path]:
    stamped = []
    for path in folder.glob("*.yaml"):
        with suppress(OSError):
            stamped.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(stamped, reverse=True)]


class Autosave:
    """Goes on in `opened`, or in a new file in the folder; a second running copy forks.

    Files do not pile up: all blank sheets of a folder share one, and a sheet that another file
    holds too gives up its own. It never deletes any file but its own.
    """

    def __init__(self, folder: Path, opened: Path | None = None) -> None:
        self.folder = folder
        self._slot = SaveSlot(None if opened == folder / _BLANK else opened, folder)
        self._ruleset: KingdominoRules | None = None
        self._ruleset_text = ""
        self._written = ""

    @property
    def path(self) -> Path:
        return self._slot.path

    def text(self, sheet: Sheet) -> str:
        if sheet.ruleset is not self._ruleset:
            self._ruleset = sheet.ruleset
            self._ruleset_text = dump_yaml({"ruleset": sheet.ruleset.as_data()})
        kingdoms = [_written(entry, sheet.ruleset.tiles) for entry in sheet.entries]
        keys = {"format": FORMAT, "options": sheet.options, "kingdoms": kingdoms}
        details = {
            "quests": sheet.quests,
            "day": sheet.day and str(sheet.day),
            "note": sheet.note,
            "is_copy": sheet.is_copy,
        }
        return dump_yaml(keys | {k: v for k, v in details.items() if v}) + self._ruleset_text

    def write(self, sheet: Sheet) -> None:
        """Raises OSError."""
        text = self.text(sheet)
        if sheet.is_blank and not sheet.note:
            self.folder.mkdir(parents=True, exist_ok=True)
            if self.folder != sheets_folder(GAMES):
                write_atomically(self.folder / _BLANK, text)
            self.discard()
        else:
            self._slot.write(text, finished=False)
            self._written = text

    def discard(self) -> None:
        """Raises OSError."""
        self._written = ""
        if self.path.exists():
            self._slot.claim()
            self.path.unlink(missing_ok=True)
            self._slot.release()
            self._slot = SaveSlot(self.path, self.folder)

    def close(self) -> None:
        with suppress(OSError):
            if self._written and self.folder != sheets_folder(GAMES):
                self._give_way_to_a_twin()
        self._slot.release()

    def _give_way_to_a_twin(self) -> None:
        data = self._written.encode()
        for path in newest_first(self.folder):
            if path == self.path or path.stat().st_size != len(data):
                continue
            twin = SaveSlot(path, self.folder)
            try:
                twin.claim()  # it forks if another running copy is at work on that file
                if twin.path == path and path.read_bytes() == data:
                    path.touch()
                    self.discard()
                    return
            finally:
                twin.release()


def load_sheet(path: Path) -> Sheet:
    """Raises InputError."""
    document = read_yaml(path)
    check_format(document)
    file = validate(_File, document)
    try:
        rules = file.ruleset.with_options(file.options)
        quests = quests_in_play(file.quests, None, rules)
        if len(file.kingdoms) > rules.most_seats:
            raise ValueError(tr("a fifth kingdom needs the option 'age-of-giants'"))
        entries = tuple(_read(entry, rules, path) for entry in file.kingdoms)
    except ValueError as fault:
        key = fault.path if isinstance(fault, BadKey) else ["kingdoms"]
        raise error_at(document, key, str(fault)) from None
    return Sheet(file.ruleset, entries, file.options, file.day, file.note, file.is_copy, quests)


def _written(entry: Entry, tiles: Tiles) -> dict[str, object]:
    words = {content: word for word, content in OTHER_CONTENTS.items()}
    doubts = [
        {
            "at": cell,
            "readings": [tiles.word(p) if isinstance(p, Square) else words[p] for p in read],
        }
        for cell, read in entry.doubts.items()
    ]
    keys = {
        "name": entry.name,
        "colour": entry.colour,
        "player": entry.player != HUMAN and entry.player,
        "at": entry.kingdom.bounds[:2],
        "rows": kingdom_rows(entry.kingdom, tiles),
        "dominoes": {as_written(domino.number): at for domino, at in entry.kingdom.laid},
        "doubts": doubts,
    }
    total = {} if entry.total is None else {"total": entry.total}
    return {**{key: value for key, value in keys.items() if value}, **total}


def _read(written: _Entry, rules: KingdominoRules, path: Path) -> Entry:
    tiles = rules.tiles
    if written.player not in PLAYERS:
        raise ValueError(tr("unknown player {name}", name=quoted(written.player)))
    kingdom = read_kingdom("\n".join(written.rows), tiles, str(path))
    entry = Entry(written.name, kingdom).shifted(*written.at)
    box, laid = known_dominoes(rules, written.dominoes), []
    for number, (a, b) in written.dominoes.items():
        domino = box.get(number)
        if domino and (entry.content_at(a), entry.content_at(b)) == domino.halves:
            laid.append(Laid(domino, Placement(a, b)))
    kingdom = entry.with_known_dominoes(tuple(laid)).kingdom
    doubts = {
        doubt.at: tuple(read_content(word, tiles) for word in doubt.readings)
        for doubt in written.doubts
    }
    total = None if kingdom.cells else written.total
    return Entry(written.name, kingdom, doubts, total, written.colour, written.player)
