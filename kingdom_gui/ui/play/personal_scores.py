"""How a result stands among the same person's others."""

from kingdom_gui.core.storage.history.entries import Scores
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.ui.page.session import AnySession
from kingdom_gui.ui.widgets import wording


def personal_lines(session: AnySession) -> list[str]:
    """A line for each person who has a score under these rules."""
    summary = session.timeline.summary
    if summary.practice:
        return []
    seats = zip(session.state.seats, summary.standings, strict=False)
    people = [standing for seat, standing in seats if seat.is_human]
    everyone = [session.history.personal_scores(session.record, each.name) for each in people]
    if len(people) > 1 and all(scores.count == 1 for scores in everyone):
        return [tr("A first game under these rules.")]
    lines = []
    for each, scores in zip(people, everyone, strict=True):
        if scores.count:
            line = _line(scores, each.score, _is_clean(session))
            lines.append(wording.named_score(each.title, line) if len(people) > 1 else line)
    return lines


def _is_clean(session: AnySession) -> bool:
    entry = session.history.index.entry(session.path.name)
    return entry is not None and entry.is_clean


def _line(scores: Scores, score: int | None, is_clean: bool) -> str:
    if scores.count == 1:
        return tr("A first score under these rules.")
    if is_clean and score == scores.clean_best:
        return tr_plural(
            "Your best so far! Mean {mean:.1f} over {count} game.",
            "Your best so far! Mean {mean:.1f} over {count} games.",
            scores.count,
            mean=scores.mean,
        )
    if scores.clean_best not in (None, scores.best):
        return tr_plural(
            "Best clean score {best}, mean {mean:.1f} over {count} game.",
            "Best clean score {best}, mean {mean:.1f} over {count} games.",
            scores.count,
            best=scores.clean_best,
            mean=scores.mean,
        )
    return tr_plural(
        "Best {best}, mean {mean:.1f} over {count} game.",
        "Best {best}, mean {mean:.1f} over {count} games.",
        scores.count,
        best=scores.best,
        mean=scores.mean,
    )
