"""Phrases that several pages share, ready for translation."""

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale


def points(count: int) -> str:
    if count == 1:
        return QCoreApplication.translate("Wording", "1 point")
    return QCoreApplication.translate("Wording", "{count} points").format(count=count)


def named_score(name: str, score: object) -> str:
    """The colon keeps a name that ends in a digit apart from its score."""
    return QCoreApplication.translate("Wording", "{name}: {score}").format(name=name, score=score)


def day(timestamp: float) -> str:
    return _date(timestamp, QCoreApplication.translate("Wording", "d MMM yyyy"))


def moment(timestamp: float) -> str:
    return _date(timestamp, QCoreApplication.translate("Wording", "d MMM yyyy, HH:mm"))


def _date(timestamp: float, form: str) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(timestamp)), form)
