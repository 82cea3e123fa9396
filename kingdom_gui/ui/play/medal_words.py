"""Medals and dailies in words and pictures."""

from kingdom_gui.core.play.medals import Medal, Medals
from kingdom_gui.core.progress.daily_log import DailyAttempt
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.ui.widgets import wording

AWAITED = "medals/awaited"
_EMOJI = {Medal.NONE: "🏳️", Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}
_BLOCKS = 10


def picture(medal: Medal | None) -> str:
    return AWAITED if medal is None else f"medals/{medal.name.lower()}"


def name(medal: Medal) -> str:
    return (tr("No medal"), tr("Bronze"), tr("Silver"), tr("Gold"))[medal]


def still_needed(medals: Medals, score: int, in_reach: int) -> str:
    """During a game, if the bonuses `in_reach` are won."""
    count = medals.missing(score + in_reach)
    match medals.earned(score + in_reach):
        case Medal.NONE:
            return tr("{points} to bronze", points=count)
        case Medal.BRONZE:
            return tr("{points} to silver", points=count)
        case Medal.SILVER:
            return tr("{points} to gold", points=count)
    return tr("Gold in reach") if score < medals.gold else tr("Gold so far!")


def outcome(medals: Medals, score: int) -> str:
    count = medals.missing(score)
    match medals.earned(score):
        case Medal.NONE:
            return tr_plural(
                "No medal: {count} point short of bronze.",
                "No medal: {count} points short of bronze.",
                count,
            )
        case Medal.BRONZE:
            return tr_plural(
                "Bronze, {count} point short of silver.",
                "Bronze, {count} points short of silver.",
                count,
            )
        case Medal.SILVER:
            return tr_plural(
                "Silver, {count} point short of gold.",
                "Silver, {count} points short of gold.",
                count,
            )
    if score == medals.gold:
        return tr("Gold, level with the expert!")
    return tr_plural(
        "Gold, {count} point ahead of the expert!",
        "Gold, {count} points ahead of the expert!",
        score - medals.gold,
    )


def streak(days: int) -> str:
    return tr_plural("{count} day in a row", "{count} days in a row", days)


def marks(attempt: DailyAttempt) -> list[str]:
    """What keeps a daily from being a clean one."""
    names = {"undo": tr("With undo"), "hint": tr("With hints"), "replay": tr("Deal seen before")}
    return [names[mark] for mark in attempt.game.marks if mark in names]


def result(attempt: DailyAttempt) -> list[str]:
    game, points = attempt.game, wording.points(attempt.result.score or 0)
    parts = [points] if attempt.medal is None else [name(attempt.medal), points]
    if game.is_contest:
        parts.append(tr("Won") if attempt.result.won else tr("Lost"))
    return parts


def shared_text(attempt: DailyAttempt, days_in_a_row: int) -> str:
    """For pasting to friends. It names no piece and no move."""
    game, score = attempt.game, attempt.result.score or 0
    lines = [
        tr("Kingdom GUI daily, {date}", date=wording.dated(attempt.day, tr("d MMM yyyy"))),
        " · ".join([translated(game.variant), *wording.option_names(game.options)]),
        " · ".join(result(attempt)),
    ]
    if attempt.medal is not None and attempt.gold:
        filled = max(0, min(_BLOCKS, score * _BLOCKS // attempt.gold))
        share = tr("{percent}% of gold", percent=max(0, score * 100 // attempt.gold))
        lines[-1] = f"{_EMOJI[attempt.medal]} {lines[-1]}"
        lines.append(f"{'🟨' * filled}{'⬜' * (_BLOCKS - filled)} {share}")
    notes = marks(attempt) or [tr("No undo, no hints")]
    if not attempt.is_on_time:
        notes.append(tr("Caught up later"))
    elif days_in_a_row > 1:
        notes.append(f"🔥 {streak(days_in_a_row)}")
    return "\n".join([*lines, " · ".join(notes)])
