"""Phrases that several pages share."""

from collections.abc import Iterable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from kingdom_gui.core.wording import tr, tr_plural, translated


def points(count: int) -> str:
    return tr_plural("{count} point", "{count} points", count)


def named_score(name: str, score: object) -> str:
    """The colon keeps a name that ends in a digit apart from its score."""
    return tr("{name}: {score}", name=name, score=score)


def option_names(options: Iterable[str], names: Mapping[str, str] = {}) -> list[str]:
    """But for those in `names`, an id is the English name that its game has in the catalogue."""
    return [translated(names.get(each, each.replace("-", " ").title())) for each in options]


def dated(day: date, form: str) -> str:
    """`form` is one of Qt's date formats."""
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def day(timestamp: float) -> str:
    return dated(date.fromtimestamp(timestamp), tr("d MMM yyyy"))


def moment(timestamp: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(timestamp))
    return QLocale().toString(when, tr("d MMM yyyy, HH:mm"))
