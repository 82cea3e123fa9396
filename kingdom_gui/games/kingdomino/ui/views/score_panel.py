"""The live score: the total, a row for each region, and the bonuses."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.aids.shares import Share
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.scoring import Region, Score
from kingdom_gui.games.kingdomino.ui.views.character_list import CharacterList
from kingdom_gui.games.kingdomino.ui.views.region_list import RegionList
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, Role
from kingdom_gui.ui.widgets.layouts import clear, column, row
from kingdom_gui.ui.widgets.panel import Panel


class Extra(NamedTuple):
    """A line under the regions: a bonus, the discards, an earlier kingdom."""

    name: str
    value: str
    is_good: bool = False


class ScorePanel(Panel):
    """`regions.pointed` and `regions.light` tie it to a kingdom view."""

    def __init__(self) -> None:
        super().__init__(padding=8)
        self.setAccessibleName(tr("Score"))
        self.regions = RegionList()
        self._total = 0
        self._shown: tuple[list[Extra], list[Extra]] = [], []
        self._figure = Label("0", "hero", px=48)
        self._figure.setFixedHeight(58)
        self._figure.setContentsMargins(0, 12, 0, 0)
        self._unit = ElidedLabel(tr("points"), "quiet", px=16)
        self._preview = ElidedLabel(role="accent")
        # Its text changes during a drag, which must not lay the whole page out again.
        self._preview.setFixedSize(120, 18)
        self._hint = Label(tr("A region scores its squares × its crowns."), "quiet", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._hint.setContentsMargins(10, 4, 10, 0)
        self._hint.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._bonus_lines, self._lines = column(spacing=5), column(spacing=5)
        self._bonus_lines.setContentsMargins(10, 2, 10, 0)
        self._lines.setContentsMargins(10, 2, 10, 4)
        self._characters = CharacterList()
        self._characters.hide()
        beside = column(None, self._preview, self._unit, 9, spacing=0)
        top = row(10, self._figure, (beside, 1), spacing=10)
        below = (self._bonus_lines, self._characters, self._lines)
        column(top, (self._hint, 1), (self.regions, 1), *below, spacing=2, on=self)

    def show_score(
        self, score: Score, tiles: Tiles, extras: Sequence[Extra] = (), unit: str = ""
    ) -> None:
        """The bonuses that `score` holds are listed before the `extras`."""
        self._total = score.total
        self._figure.setText(str(score.total))
        self._unit.setText(unit or tr_plural("point", "points", score.total))
        self.setAccessibleDescription(wording.points(score.total))
        self.regions.show_regions(score.regions, tiles)
        self.regions.setVisible(bool(score.regions))
        self._hint.setVisible(not score.regions)
        self.show_preview(None, {})
        shown = [*self._bonuses(score)], [*extras]
        for lines, before, now in zip(
            (self._bonus_lines, self._lines), self._shown, shown, strict=True
        ):
            if now != before:
                _fill(lines, now)
        self._shown = shown

    def show_characters(self, shares: Sequence[Share]) -> None:
        self._characters.show_shares(shares)

    def show_preview(self, gain: int | None, by_region: Mapping[Region, int]) -> None:
        text = tr("{score} if laid here", score=self._total + (gain or 0))
        self._preview.setText("" if gain is None else text)
        self.regions.show_gains(by_region)

    def _bonuses(self, score: Score) -> Iterator[Extra]:
        """The characters' comes last, as their portraits follow."""
        for bonus, points in sorted(score.bonuses.items(), key=lambda each: each[0] == COURT):
            none = "0" if BONUSES[bonus].repeats else tr("lost")
            yield Extra(BONUSES[bonus].name, f"+{points}" if points else none, points > 0)


def _fill(lines: QBoxLayout, extras: Sequence[Extra]) -> None:
    clear(lines)
    for name, value, is_good in extras:
        role: Role = "accent" if is_good else "quiet"
        lines.addLayout(row((ElidedLabel(name, "strong", px=14), 1), Label(value, role)))
