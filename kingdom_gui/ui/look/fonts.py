"""The two shipped typefaces: Vollkorn for titles, Lato for the rest."""

from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from kingdom_gui.core.system.paths import shipped

REGULAR = 400
BOLD = 700
BLACK = 900
_SMALLEST_TITLE = 13


def title(px: float) -> QFont:
    """The serif face, with figures as tall as capitals."""
    font = _font("Vollkorn", px, BOLD)
    font.setFeature(QFont.Tag("lnum"), 1)
    return font


def fitting_title(text: str, px: int, room: float) -> QFont:
    """A little smaller rather than cut short."""
    while px > _SMALLEST_TITLE and width(text, title(px)) > room:
        px -= 1
    return title(px)


def body(px: float = 14, weight: int | QFont.Weight = REGULAR) -> QFont:
    """The plain face, in REGULAR, BOLD or BLACK."""
    return _font("Lato", px, weight)


def caption(px: float = 12) -> QFont:
    """Small spaced capitals, for the line over a group."""
    font = body(px, BLACK)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, px / 11)
    return font


def width(text: str, font: QFont) -> float:
    """Of one line."""
    return _measured(text, QFont(font))  # a copy, as the caller may change its own


@lru_cache(maxsize=2048)
def _measured(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def _font(family: str, px: float, weight: int | QFont.Weight) -> QFont:
    """A copy, which the caller may change."""
    return QFont(_made(family, max(1, round(px)), weight))


@lru_cache(maxsize=128)
def _made(family: str, px: int, weight: int | QFont.Weight) -> QFont:
    _load(family)
    font = QFont(family)
    font.setPixelSize(px)
    font.setWeight(QFont.Weight(weight))
    # Full hinting spaces these faces unevenly.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@cache
def _load(family: str) -> None:
    for path in sorted((shipped("assets") / "fonts").glob(f"{family}-*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
