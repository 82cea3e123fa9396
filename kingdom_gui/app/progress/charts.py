"""The player's games over time, as charts."""

from collections.abc import Sequence
from statistics import fmean

from kingdom_gui.core.progress.kept_reviews import kept_review
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.wording import tr
from kingdom_gui.ui.widgets import wording
from kingdom_gui.ui.widgets.line_chart import Chart, Series

MOST_GAMES = 60
_ROUNDS = 12  # losses are scaled to this many, so that long games compare with short ones
_SMOOTHED_OVER = 10


def points_lost(newest_first: Sequence[FinishedGame]) -> tuple[Chart, list[FinishedGame]]:
    """With the game at each step."""
    reviews = ((game, kept_review(game.moves_id)) for game in newest_first[:MOST_GAMES])
    whole = [(game, review) for game, review in reviews if review.has_every_move][::-1]

    def line(name: str, *, in_picks: bool) -> Series:
        means = (review.mean_loss(in_picks=in_picks) for _, review in whole)
        return Series(name, [None if mean is None else mean * _ROUNDS for mean in means])

    games = [game for game, _ in whole]
    lines = line(tr("Picks"), in_picks=True), line(tr("Placements"), in_picks=False)
    return Chart(_days(games), lines), games


def against_gold(newest_first: Sequence[FinishedGame]) -> tuple[Chart, list[FinishedGame]]:
    games = [game for game in newest_first if int(game.facts.get("gold", 0)) > 0]
    games = games[:MOST_GAMES][::-1]
    shares = [100 * (game.own_result.score or 0) / int(game.facts["gold"]) for game in games]
    lines = [Series(tr("Your score"), shares)]
    if len(games) > _SMOOTHED_OVER:
        means = [fmean(shares[: at + 1][-_SMOOTHED_OVER:]) for at in range(len(shares))]
        lines.append(Series(tr("Mean of the last ten"), means))
    helped = frozenset(at for at, game in enumerate(games) if not game.is_clean)
    return Chart(_days(games), lines, helped, (tr("Gold"), 100)), games


def _days(games: Sequence[FinishedGame]) -> list[str]:
    return [wording.day(game.finished) for game in games]
