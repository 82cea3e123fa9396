"""A sheet's own file, written at every change so that closing the window loses nothing."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.formats.schema import FORMAT, Model, check_format, error_at, validate
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.ruleset import FormatNumber, Words
from kingdom_gui.core.storage.saves import SaveSlot
from kingdom_gui.core.system import paths
from kingdom_gui.games.kingdomino.rules.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.rules.ruleset import MAX_SEATS, KingdominoRules, known_options
from kingdom_gui.games.kingdomino.rules.tiles import Square, Tiles
from kingdom_gui.games.kingdomino.sheet.entry import CASTLE, Entry, Piece
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet

_Coordinate = Annotated[int, Field(ge=-99, le=99)]
_Cell = tuple[_Coordinate, _Coordinate]
_OTHER_PIECES: dict[str, Piece] = {"C": CASTLE, ".": None}


class _Doubt(Model):
    at: _Cell
    readings: tuple[str, ...] = ()


class _Entry(Model):
    """`at` is the cell of the first row's first square."""

    name: str = ""
    at: _Cell
    rows: tuple[str, ...]
    dominoes: dict[int, tuple[_Cell, _Cell]] = Field(default_factory=dict)
    doubts: tuple[_Doubt, ...] = ()


class _File(Model):
    format: FormatNumber
    options: Words = ()
    kingdoms: Annotated[tuple[_Entry, ...], Field(min_length=1, max_length=MAX_SEATS)]
    ruleset: KingdominoRules


def shelf(name: str) -> Path:
    """The folder for one kind of sheet."""
    return paths.home() / "sheets" / name


class Autosave:
    """Goes on in `opened`, or in a new file in the folder; a second running copy forks."""

    def __init__(self, folder: Path, opened: Path | None = None) -> None:
        self.folder = folder
        self._slot = SaveSlot(opened, folder)
        self._ruleset: KingdominoRules | None = None
        self._ruleset_text = ""

    @property
    def path(self) -> Path:
        return self._slot.path

    def write(self, sheet: Sheet) -> None:
        """Raises OSError."""
        if sheet.ruleset is not self._ruleset:
            self._ruleset = sheet.ruleset
            self._ruleset_text = dump_yaml({"ruleset": sheet.ruleset.as_data()})
        kingdoms = [_written(entry, sheet.ruleset.tiles) for entry in sheet.entries]
        text = dump_yaml({"format": FORMAT, "options": sheet.options, "kingdoms": kingdoms})
        self._slot.write(text + self._ruleset_text, finished=False)

    def close(self) -> None:
        self._slot.release()


def load_sheet(path: Path) -> Sheet:
    """Raises InputError."""
    document = read_yaml(path)
    check_format(document)
    file = validate(_File, document)
    try:
        known_options(file.options)
        entries = tuple(_read(entry, file.ruleset.tiles, path) for entry in file.kingdoms)
    except ValueError as fault:
        key = fault.path if isinstance(fault, BadKey) else ["kingdoms"]
        raise error_at(document, key, str(fault)) from None
    return Sheet(file.ruleset, entries, file.options)


def _written(entry: Entry, tiles: Tiles) -> dict[str, object]:
    words = {piece: word for word, piece in _OTHER_PIECES.items()}
    doubts = [
        {
            "at": cell,
            "readings": [tiles.word(p) if isinstance(p, Square) else words[p] for p in read],
        }
        for cell, read in entry.doubts.items()
    ]
    keys = {
        "name": entry.name,
        "at": entry.kingdom.bounds[:2],
        "rows": kingdom_rows(entry.kingdom, tiles),
        "dominoes": {domino.number: placement for domino, placement in entry.kingdom.laid},
        "doubts": doubts,
    }
    return {key: value for key, value in keys.items() if value}


def _read(written: _Entry, tiles: Tiles, path: Path) -> Entry:
    kingdom = read_kingdom("\n".join(written.rows), tiles, str(path))
    entry = Entry(written.name, kingdom).shifted(*written.at)
    kingdom = entry.kingdom
    for number, (a, b) in written.dominoes.items():
        domino = tiles.box.get(number)
        if domino and (entry.piece_at(a), entry.piece_at(b)) == (domino.a, domino.b):
            kingdom = kingdom.with_domino(domino, Placement(a, b))
    doubts = {
        doubt.at: tuple(
            _OTHER_PIECES[word] if word in _OTHER_PIECES else tiles.square(word)
            for word in doubt.readings
        )
        for doubt in written.doubts
    }
    return Entry(written.name, kingdom, doubts)
