"""How hard a variant is: how the computer players score in it, and targets to suit."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.thinking.advice import AnyAdvisor, Budget, Progress
from kingdom_gui.core.thinking.simulate import SeatResult, set_up, simulate
from kingdom_gui.core.wording import tr_later

LEVELS = ("random", "greedy", "strong")
USUAL_DEALS = range(1, 31)


@dataclass(frozen=True)
class Target:
    """`reached` is the fraction of games in which each level scored that much."""

    name: str
    score: int
    reached: dict[str, float]


@dataclass(frozen=True)
class Difficulty:
    levels: tuple[SeatResult, ...]
    targets: tuple[Target, ...]
    caveat: str = ""


def estimate(
    game: AnyGame,
    ruleset: Ruleset,
    advisor: AnyAdvisor,
    budget: Budget,
    *,
    seats: int = 1,
    deals: Sequence[int] = USUAL_DEALS,
    progress: Progress | None = None,
) -> Difficulty:
    """Each level plays the deals in the first seat, against `strong` in any others.

    `seats` does not count an automa that the ruleset always seats. Raises BadKey if that many
    cannot play.
    """
    levels: list[SeatResult] = []
    caveats: list[str] = []

    def report(done: int, _: int) -> None:
        if progress:
            progress(len(levels) * len(deals) + done, len(LEVELS) * len(deals))

    for level in LEVELS:
        record = set_up(game, ruleset, [level, *["strong"] * (seats - 1)])
        simulation = simulate(game, record, advisor, deals, budget, progress=report)
        levels.append(simulation.seats[0])
        caveats += simulation.caveats
    return Difficulty(tuple(levels), propose_targets(levels), caveats[0] if caveats else "")


def propose_targets(levels: Sequence[SeatResult]) -> tuple[Target, ...]:
    """Four rising targets, from what `greedy` mostly makes to what `strong` seldom does."""
    scores = {level.player: sorted(level.scores) for level in levels}

    def quantile(player: str, share: float) -> int:
        return scores[player][int(share * (len(scores[player]) - 1))]

    easy, hard = quantile("greedy", 0.5), quantile("strong", 0.5)
    easy = min(easy, quantile("strong", 0.1))
    wanted = {
        tr_later("Easy"): easy,
        tr_later("Normal"): (easy + hard) / 2,
        tr_later("Hard"): hard,
        tr_later("Very Hard"): quantile("strong", 0.85),
    }
    step = 5 if hard - easy >= 20 else 1
    targets: list[Target] = []
    for name, rough in wanted.items():
        score = step * round(rough / step)
        score = max(score, targets[-1].score + step) if targets else score
        reached = {
            player: sum(each >= score for each in own) / len(own) for player, own in scores.items()
        }
        targets.append(Target(name, score, reached))
    return tuple(targets)
