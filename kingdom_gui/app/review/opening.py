"""The way into a review. It imports the page only when that is shown."""

from kingdom_gui import game_list
from kingdom_gui.core.play.timeline import AnyTimeline
from kingdom_gui.ui.page.move_drawer import exhibitor_of
from kingdom_gui.ui.page.shell import Shell


def can_review(timeline: AnyTimeline) -> bool:
    record = timeline.record
    has_advisor = game_list.ENTRIES[record.game].advisor is not None
    return has_advisor and exhibitor_of(record.game).has_every_move(record)


def open_review(shell: Shell, timeline: AnyTimeline) -> None:
    from kingdom_gui.app.review.review_page import ReviewPage

    shell.push_page(ReviewPage(shell, timeline))
