"""What a game is called, on whichever page it is shown."""

from kingdom_gui.core.play.record import Record
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.ui.widgets.wording import dated


def game_name(record: Record) -> str:
    """Its variant, unless it is a puzzle or a daily, which are known by number and day."""
    if record.puzzle:
        return tr("Puzzle {number}", number=record.puzzle)
    if record.daily is not None:
        return tr("The daily of {date}", date=dated(record.daily, tr("d MMM")))
    return translated(record.ruleset.name)
