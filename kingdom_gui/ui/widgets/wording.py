"""Phrases that several pages share."""

from PySide6.QtCore import QDateTime, QLocale

from kingdom_gui.core.wording import tr, tr_plural


def points(count: int) -> str:
    return tr_plural("{count} point", "{count} points", count)


def named_score(name: str, score: object) -> str:
    """The colon keeps a name that ends in a digit apart from its score."""
    return tr("{name}: {score}", name=name, score=score)


def day(timestamp: float) -> str:
    return _date(timestamp, tr("d MMM yyyy"))


def moment(timestamp: float) -> str:
    return _date(timestamp, tr("d MMM yyyy, HH:mm"))


def _date(timestamp: float, form: str) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), form)
