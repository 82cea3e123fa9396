"""The history's facts in words."""

from datetime import date

from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.play.record import level_name, shown_name
from kingdom_gui.core.storage.history.entries import (
    FinishedGame,
    PlayerTotals,
    Result,
    ScoreList,
    Scores,
)
from kingdom_gui.core.wording import numeral, tr, tr_plural, translated
from kingdom_gui.game_list import ENTRIES
from kingdom_gui.ui.play import medal_words
from kingdom_gui.ui.widgets import wording

NOTHING = "–"
_LONGEST_NAME = 16


def games(count: int) -> str:
    return tr_plural("{count:,} game", "{count:,} games", count)


def mean(mean: float | None) -> str:
    return NOTHING if mean is None else numeral(mean)


def score(score: int | None) -> str:
    return NOTHING if score is None else str(score)


def best(scores: Scores) -> str:
    """The clean best. While there is none, the best of the other games stands in brackets."""
    if scores.clean_best is None and scores.best is not None:
        return f"({scores.best})"
    return score(scores.clean_best)


def figures(count: int, scores: Scores) -> str:
    if scores.best is None:
        return games(count)
    return tr(
        "{games} · best {best} · mean {mean}",
        games=games(count),
        best=best(scores),
        mean=mean(scores.mean),
    )


def record(totals: PlayerTotals | None) -> str:
    if totals is None:
        return tr("No finished games yet")
    wins = tr_plural("{count:,} win", "{count:,} wins", totals.wins)
    return f"{games(totals.games)} · {wins}" if totals.contests else games(totals.games)


def options(played: ScoreList | FinishedGame) -> list[str]:
    names = ENTRIES[played.game].option_names if played.game in ENTRIES else {}
    return wording.option_names(played.options, names)


def variant(entry: FinishedGame) -> list[str]:
    """Its name, and then the options'."""
    if puzzle := entry.facts.get("puzzle"):
        return [tr("Puzzle {number}", number=puzzle)]
    return [translated(entry.variant), *options(entry)]


def conditions(scores: ScoreList) -> str:
    """What sets a list apart from others of its variant."""
    parts = options(scores)
    if scores.seats > 1:
        parts.insert(0, tr_plural("{count} player", "{count} players", scores.seats))
    if scores.edition:
        parts.insert(0, tr("Rules {number}", number=scores.edition))
    return " · ".join(parts)


def month(month: str) -> str:
    """From the form `2026-12`."""
    return wording.dated(date.fromisoformat(f"{month}-01"), tr("MMM yyyy"))


def player(name: str, kind: str) -> str:
    """A computer player goes by its name and its level."""
    name, level = shown_name(name, kind), level_name(kind)
    return name if level in (None, name) else tr("{name} ({level})", name=name, level=level)


def result(entry: FinishedGame) -> str:
    """The winners first, then by score."""
    earned = Medal(int(entry.facts.get("medal", 0)))
    medal = medal_words.name(earned) if earned else ""
    if len(entry.sides) == 1:
        (only,) = entry.sides
        missed = "" if only.won or only.score is None else tr("target missed")
        return " · ".join(filter(None, [_total(only), medal, translated(entry.rank or ""), missed]))
    ranked = sorted(entry.sides, key=lambda each: (not each.won, -(each.score or 0)))
    return " · ".join(filter(None, [*map(_total, ranked), medal]))


def marks(entry: FinishedGame) -> str:
    """How the game came here, and the help that was taken."""
    names = {
        "undo": tr("undo"),
        "hint": tr("hints"),
        "replay": tr("replay"),
        "tracked": tr("tracked"),
        "scored": tr("scored"),
        "corrected": tr("corrected"),
    }
    practice = [tr("practice")] if entry.practice else []
    if "stars" in entry.facts:
        practice = [tr_plural("{count} star", "{count} stars", int(entry.facts["stars"]))]
    daily = [tr("daily")] if "daily" in entry.facts else []
    return ", ".join([*daily, *practice, *(names[mark] for mark in entry.marks)])


def parts(result: Result) -> str:
    return " + ".join(map(score, result.parts))


def _total(result: Result) -> str:
    """A long name is cut, so that it pushes no score out of its line."""
    name = shown_name(result.name, result.player)
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1].rstrip()}…"
    return wording.named_score(player(name, result.player), score(result.score))
