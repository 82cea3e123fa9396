"""Tells the player of an achievement when the game that earns it ends."""

import weakref

from kingdom_gui.core.progress.achievements import is_completed_by
from kingdom_gui.core.wording import listed, tr_plural
from kingdom_gui.game_list import MAIN_GAME, pages_of
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.page.session import AnySession

_EXPLAINED = 4


def announce_achievements(shell: Shell, session: AnySession) -> None:
    """From now on. A medal may be known only after the game's end."""
    told: set[str] = set()
    was_over = session.timeline.is_over
    # Qt keeps the slot as long as the session, so the slot must not keep the session.
    held = weakref.ref(session)

    def announce() -> None:
        session = held()
        if was_over or session is None or not session.timeline.is_over:
            return
        index = session.history.index
        if (game := index.entry(session.path.name)) is None:
            return
        untold = (each for each in pages_of(MAIN_GAME).achievements() if each.title not in told)
        if earned := [each for each in untold if is_completed_by(game, each, index)]:
            titles = [each.title for each in earned]
            told.update(titles)
            news = tr_plural(
                "Achievement earned: {names}",
                "Achievements earned: {names}",
                len(titles),
                names=listed(titles),
            )
            lines = (news, *(each.text for each in earned[:_EXPLAINED]))
            shell.celebrate("\n".join(lines), earned[-1].picture)

    session.changed.connect(announce)
    session.judged.connect(announce)
