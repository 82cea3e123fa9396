"""A file drawn to a picture, with no window and no display."""

from pathlib import Path

from kingdom_gui.app.open_files import by_first_reader
from kingdom_gui.app.run import application
from kingdom_gui.core.errors import InputError
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.catalogue import YAML_SUFFIXES
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.system.files import read_text, reason, write_atomically
from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.ui.look.drawing import Drawing


def render(path: Path, output: Path, ruleset: Ruleset | None) -> None:
    """Raises InputError."""
    application(offscreen=True)
    drawing = _drawing(path, ruleset)
    try:
        write_atomically(
            output, drawing.svg() if output.suffix.lower() == ".svg" else drawing.png()
        )
    except OSError as error:
        raise InputError(f"{output} cannot be written: {reason(error)}") from None


def _drawing(path: Path, ruleset: Ruleset | None) -> Drawing:
    if path.suffix.lower() in YAML_SUFFIXES:
        record, timeline = load_record(path, CATALOGUE)
        return pages_of(record.game).drawing(timeline.state)
    text = read_text(path)
    if ruleset is not None:
        return pages_of(ruleset.game).text_drawing(text, str(path), ruleset)
    return by_first_reader(lambda pages: pages.text_drawing(text, str(path), None))
