"""The history's facts in words."""

from PySide6.QtCore import QDateTime, QLocale, QObject

from kingdom_gui.core.storage.history.entries import FinishedGame, Kind, Result, ScoreList, Scores
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets import wording

NOTHING = "–"


class Phrases(QObject):
    def games(self, count: int) -> str:
        return tr("1 game") if count == 1 else tr("{count:,} games", count=count)

    def mean(self, mean: float | None) -> str:
        return NOTHING if mean is None else f"{mean:.1f}"

    def score(self, score: int | None) -> str:
        return NOTHING if score is None else str(score)

    def figures(self, games: int, scores: Scores) -> str:
        if scores.best is None:
            return self.games(games)
        text = tr("{games} · best {best} · mean {mean}")
        return text.format(games=self.games(games), best=scores.best, mean=self.mean(scores.mean))

    def conditions(self, scores: ScoreList) -> str:
        """What sets a list apart from others of its variant."""
        parts = [option.replace("-", " ").title() for option in scores.options]
        if scores.seats > 1:
            parts.insert(0, tr("{count} players", count=scores.seats))
        if scores.edition:
            parts.insert(0, tr("Rules {number}", number=scores.edition))
        return " · ".join(parts)

    def day(self, entry: FinishedGame) -> str:
        return wording.day(entry.finished)

    def moment(self, entry: FinishedGame) -> str:
        return wording.moment(entry.finished)

    def month(self, month: str) -> str:
        """From the form `2026-12`."""
        return QLocale().toString(QDateTime.fromString(month, "yyyy-MM"), tr("MMM yyyy"))

    def result(self, entry: FinishedGame) -> str:
        """The winners first, then by score."""
        if len(entry.results) == 1:
            (only,) = entry.results
            missed = "" if only.won or only.score is None else tr("target missed")
            return " · ".join(filter(None, [self._total(only), entry.rank, missed]))
        ranked = sorted(entry.results, key=lambda each: (not each.won, -(each.score or 0)))
        return " · ".join(map(self._total, ranked))

    def marks(self, entry: FinishedGame) -> str:
        """How the game came here, and the help that was taken."""
        kinds = {Kind.TRACKED: tr("tracked"), Kind.SCORED: tr("scored")}
        helps = {"undo": tr("undo"), "hint": tr("hints")}
        marks = [kinds.get(entry.kind), *(helps.get(each, each) for each in entry.assisted)]
        return ", ".join(filter(None, marks))

    def parts(self, result: Result) -> str:
        return " + ".join(map(self.score, result.parts))

    def _total(self, result: Result) -> str:
        return wording.named_score(result.name, self.score(result.score))
