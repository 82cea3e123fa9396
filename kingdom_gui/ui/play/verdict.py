"""What the end screen says first: won or lost, and by how much."""

from dataclasses import dataclass, replace

from kingdom_gui.core.play.game import Summary
from kingdom_gui.core.play.medals import Medals
from kingdom_gui.core.play.record import human_seats
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.ui.play import medal_words
from kingdom_gui.ui.widgets import wording

WON, LOST, FINISHED = "kingdomino/crown-plain", "result/fallen-crown", "result/pennant"


@dataclass(frozen=True)
class Verdict:
    """`picture` names an SVG of assets/. Each of the `lines` is a whole sentence."""

    picture: str
    headline: str
    lines: tuple[str, ...] = ()
    is_loss: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether there is nothing to cheer."""
        return self.picture in (FINISHED, medal_words.AWAITED)


def verdict_of(timeline: AnyTimeline) -> Verdict:
    summary = timeline.summary
    people = human_seats(timeline.state.seats)
    scores = [each.score for each in summary.standings if each.score is not None]
    lines: list[str] = []
    if summary.tie_break:
        lines.append(tr("Tie-break: {rule}", rule=translated(summary.tie_break)))
    if summary.rank:
        lines.append(tr("Rank: {rank}", rank=translated(summary.rank)))
    if not scores:
        return Verdict(FINISHED, tr("Game over"))
    if len(scores) == 1 and not summary.winners:
        return Verdict(LOST, wording.points(scores[0]), (tr("Short of the target."), *lines), True)
    if len(scores) == 1:
        return Verdict(FINISHED, wording.points(scores[0]), tuple(lines))
    is_known = len(scores) == len(summary.standings) or bool(summary.winners)
    is_loss = is_known and bool(people) and set(people).isdisjoint(summary.winners)
    if is_loss and len(people) == 1:
        lines.insert(0, tr("You lose."))
    picture = LOST if is_loss else WON if summary.winners else FINISHED
    return Verdict(picture, _who_won(summary, people), tuple(lines), is_loss)


def with_medal(verdict: Verdict, medals: Medals | None, score: int) -> Verdict:
    """No medals means that they are on their way. A medal does not make a loss look like a win."""
    is_alone = verdict.picture == FINISHED
    if medals is None:
        return replace(verdict, picture=medal_words.AWAITED) if is_alone else verdict
    verdict = replace(verdict, lines=(*verdict.lines, medal_words.outcome(medals, score)))
    if not (medal := medals.earned(score)):
        return replace(verdict, picture=LOST, is_loss=True) if is_alone else verdict
    picture = f"{medal_words.picture(medal)}-ribbon"
    return verdict if verdict.is_loss else replace(verdict, picture=picture)


def _who_won(summary: Summary, people: list[int]) -> str:
    names = [summary.standings[seat].title for seat in summary.winners]
    if len(names) > 1:
        return tr("{names} share the win", names=listed(names))
    if not names:
        return tr("Game over")
    if len(people) == 1:
        return tr("You win") if summary.winners[0] in people else tr("{name} wins", name=names[0])
    return tr("Victory for {name}", name=names[0])
