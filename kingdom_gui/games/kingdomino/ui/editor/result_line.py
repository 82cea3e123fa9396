"""Who wins on a score sheet, and by which tie-break."""

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.play.record import YOU, shown_name
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.games.kingdomino.ui.editor.sheet_edits import SheetEdits
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.picture import Picture

_LONGEST_NAME = 24


class ResultLine(QWidget):
    def __init__(self, px: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Result"))
        self._headline = Label(role="heading", wrap=True, px=px)
        self._details = Label(role="quiet", wrap=True, px=13)
        words = column(self._headline, self._details, spacing=0)
        row(Picture("kingdomino/crown", size=(2 * px, 2 * px)), (words, 1), on=self)

    def text(self) -> str:
        return self._headline.text()

    def show_tally(self, tally: Tally, edits: SheetEdits) -> None:
        sheet, is_alone = edits.sheet, len(tally.names) == 1
        is_begun = any(map(tally.total, range(len(tally.names)))) or not sheet.is_blank
        if is_alone:
            headline = wording.points(tally.total(0))
        else:
            is_final = sheet.is_filled and edits.is_last and not sheet.lacks_quests
            headline = _result(tally, is_final) if is_begun else tr("Who won?")
        self._headline.setText(headline)
        self._details.setText(_reasons(tally) if is_begun else "")
        self._details.setVisible(bool(self._details.text()))


def _result(tally: Tally, is_final: bool) -> str:
    names = listed(_short(tally.names[seat]) for seat in tally.winners)
    points = tally.total(tally.winners[0])
    if len(tally.winners) > 1 and is_final:
        return tr("{names} share the win with {points}", names=names, points=points)
    if len(tally.winners) > 1:
        return tr("{names} are level on {points}", names=names, points=points)
    if names == shown_name(YOU):
        return (
            tr("You win with {points}", points=points)
            if is_final
            else tr("You lead with {points}", points=points)
        )
    if is_final:
        return tr("{name} wins with {points}", name=names, points=points)
    return tr("{name} leads with {points}", name=names, points=points)


def _reasons(tally: Tally) -> str:
    """The tie-break that decided, and the scores of seats with no kingdom on the sheet."""
    best, sentences = tally.scores[tally.winners[0]], []
    if tally.decided_by == "largest_region":
        largest = max(each.largest for each in best)
        sentences.append(tr("Tie broken by the largest region ({largest}).", largest=largest))
    if tally.decided_by == "crowns":
        crowns = sum(each.crowns for each in best)
        sentences.append(tr("Tie broken by most crowns ({crowns}).", crowns=crowns))
    for seat, name in enumerate(tally.names):
        if seat not in tally.seats and seat not in tally.winners:
            sentences.append(
                tr("{name} has {points}.", name=_short(name), points=tally.total(seat))
            )
    return " ".join(sentences)


def _short(name: str) -> str:
    name = shown_name(name)
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
