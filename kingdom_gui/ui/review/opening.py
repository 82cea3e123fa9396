"""The way into a review. It imports the page only when that is shown."""

from kingdom_gui import games
from kingdom_gui.core.timeline import AnyTimeline
from kingdom_gui.ui.review.exhibitor import exhibitor_of
from kingdom_gui.ui.shell import Shell


def can_review(timeline: AnyTimeline) -> bool:
    record = timeline.record
    has_advisor = games.ENTRIES[record.game].advisor is not None
    return has_advisor and exhibitor_of(record.game).has_every_move(record)


def open_review(shell: Shell, timeline: AnyTimeline) -> None:
    from kingdom_gui.ui.review.review_page import ReviewPage

    shell.push_page(ReviewPage(shell, timeline))
