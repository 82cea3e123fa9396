"""Kingdomino's achievements. They ask for good play, and never for hours."""

from dataclasses import replace
from functools import cache
from operator import attrgetter

from kingdom_gui.core.play.medals import Medal
from kingdom_gui.core.progress.achievements import Achievement
from kingdom_gui.core.storage.history.entries import FinishedGame
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE


def achievements() -> list[Achievement]:
    """From the easiest of each kind."""
    in_games = (*_medals(), *_kingdoms(), *_rivals())
    return [*map(_in_shipped_variants, in_games), *_lessons()]


def _medals() -> list[Achievement]:
    gold = "medal", Medal.GOLD
    return [
        Achievement(tr("On the podium"), tr("Earn a medal."), "medals/bronze", "medal"),
        Achievement(
            tr("Silver lining"), tr("Earn silver or gold."), "medals/silver", "medal", Medal.SILVER
        ),
        Achievement(tr("Golden"), tr("Earn a gold medal."), "medals/gold", *gold),
        Achievement(
            tr("Daily bread"),
            tr("Earn silver or gold in 7 dailies."),
            "medals/streak",
            "medal",
            Medal.SILVER,
            times=7,
            counts=lambda game: game.is_clean and "daily" in game.facts,
            apart=lambda game: game.facts["daily"],
        ),
        Achievement(
            tr("All-rounder"),
            tr("Earn gold in 4 different variants."),
            "medals/gold-ribbon",
            *gold,
            times=4,
            apart=attrgetter("ruleset"),
        ),
        Achievement(
            tr("Beyond the book"),
            tr("Beat a deal’s gold score by 5."),
            "kingdomino/crown-plain",
            *gold,
            counts=lambda game: (
                game.is_clean and (game.own_result.score or 0) >= int(game.facts["gold"]) + 5
            ),
        ),
    ]


def _kingdoms() -> list[Achievement]:
    rows = (
        (tr("No gaps"), tr("Fill a 5×5 kingdom."), "pieces/shepherdess", "no_discard_5", 1),
        (tr("By the plan"), tr("Win two bonuses in one 5×5."), "castle-2", "bonuses_5", 2),
        (
            tr("Patchwork"),
            tr("Score with all six terrains in 5×5."),
            "pieces/merchant",
            "terrains_5",
            6,
        ),
        (
            tr("Wide country"),
            tr("Score a region of 12 squares in 5×5."),
            "pieces/wheat",
            "largest_region_5",
            12,
        ),
        (
            tr("Mother lode"),
            tr("Score 24 with one mine in 5×5."),
            "pieces/axeman",
            "best_mine_5",
            24,
        ),
        (
            tr("Heartland"),
            tr("Score 45 with one region in 5×5."),
            "pieces/forest-building",
            "best_region_5",
            45,
        ),
        (tr("Seventy"), tr("Score 70 in 5×5, before bonuses."), "castle-1", "region_points_5", 70),
        (
            tr("Empire"),
            tr("Score 140 in 7×7, before bonuses."),
            "pieces/king",
            "region_points_7",
            140,
        ),
    )
    return [
        Achievement(title, text, f"kingdomino/{picture}", fact, least)
        for title, text, picture, fact, least in rows
    ]


def _rivals() -> list[Achievement]:
    rows = (
        (tr("Unwound"), tr("Beat Dorothy by 10."), "kingdomino/dorothy", "lead_over_dorothy", 10),
        (tr("Contender"), tr("Outscore Lady Wren."), "rivals/level-5", "lead_over_level-5", 1),
        (tr("Giant killer"), tr("Outscore Queen Isolde."), "rivals/expert", "lead_over_expert", 1),
    )
    return [Achievement(*row) for row in rows]


def _lessons() -> list[Achievement]:
    stars = Achievement(
        tr("Wayfarer"),
        tr("Earn three stars in 10 challenges."),
        "result/pennant",
        "stars",
        3,
        times=10,
        counts=lambda game: "hint" not in game.assisted,
        apart=lambda game: game.facts["challenge"],
    )
    endings = Achievement(
        tr("Last word"),
        tr("Solve 5 endings at the first try."),
        "start/puzzles",
        "puzzle",
        times=5,
        counts=lambda game: game.is_clean and game.results[0].won,
        apart=lambda game: game.facts["puzzle"],
    )
    more_stars = replace(
        stars,
        title=tr("Every road"),
        text=tr("Earn three stars in 40 challenges."),
        picture="kingdomino/castle-4",
        times=40,
    )
    more_endings = replace(
        endings,
        title=tr("Clear sight"),
        text=tr("Solve 30 endings at the first try."),
        picture="kingdomino/collector",
        times=30,
    )
    return [stars, more_stars, endings, more_endings]


def _in_shipped_variants(achievement: Achievement) -> Achievement:
    """A variant of one's own could make any of them easy."""

    def counts(game: FinishedGame) -> bool:
        return game.ruleset in _shipped() and not game.practice and achievement.counts(game)

    return replace(achievement, counts=counts)


@cache
def _shipped() -> frozenset[str]:
    return frozenset(CATALOGUE.shipped_files())
