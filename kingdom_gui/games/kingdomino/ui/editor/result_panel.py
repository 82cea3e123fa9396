"""Who wins on a score sheet, and by which tie-break."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.sheet.tally import Tally
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture

_LONGEST_NAME = 24


class ResultPanel(Panel):
    def __init__(self) -> None:
        super().__init__(padding=10)
        self.setAccessibleName(tr("Result"))
        self._headline = Label(role="heading", wrap=True, px=18)
        self._details = Label(role="quiet", wrap=True, px=13)
        words = column(self._headline, self._details, spacing=0)
        row(Picture("kingdomino/crown", size=(34, 34)), (words, 1), on=self)

    def show_tally(self, tally: Tally, *, is_begun: bool, is_final: bool) -> None:
        self.setVisible(len(tally.names) > 1)
        details = self._reasons(tally) if is_begun else ""
        self._headline.setText(self._result(tally, is_final) if is_begun else tr("Who won?"))
        self._details.setText(details)
        self._details.setVisible(bool(details))

    def _result(self, tally: Tally, is_final: bool) -> str:
        *others, last = (_short(tally.names[seat]) for seat in tally.winners)
        if others and is_final:
            form = tr("{others} and {last} share the win with {points}")
        elif others:
            form = tr("{others} and {last} are level on {points}")
        elif is_final:
            form = tr("{last} wins with {points}")
        else:
            form = tr("{last} leads with {points}")
        return form.format(
            others=", ".join(others), last=last, points=tally.total(tally.winners[0])
        )

    def _reasons(self, tally: Tally) -> str:
        """The tie-break that decided, and the scores of seats with no kingdom on the sheet."""
        sentences = []
        if tally.decided_by is not None:
            best = tally.scores[tally.winners[0]]
            form = {
                "largest_region": tr("Tie broken by the largest region ({largest})."),
                "crowns": tr("Tie broken by most crowns ({crowns})."),
            }[tally.decided_by]
            largest, crowns = max(each.largest for each in best), sum(each.crowns for each in best)
            sentences.append(form.format(largest=largest, crowns=crowns))
        for seat, name in enumerate(tally.names):
            if seat not in tally.seats and seat not in tally.winners:
                has = tr("{name} has {points}.")
                sentences.append(has.format(name=_short(name), points=tally.total(seat)))
        return " ".join(sentences)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
