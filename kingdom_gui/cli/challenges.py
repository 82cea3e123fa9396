"""The `challenges` command."""

from functools import partial
from pathlib import Path

import click

from kingdom_gui.cli.output import json_option, report_each, report_one
from kingdom_gui.cli.saving import save_record
from kingdom_gui.core.errors import BadKey, InputError, Location
from kingdom_gui.core.play.game import unplayed
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.storage.history.history import History
from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.solo.campaign import chapters
from kingdom_gui.games.kingdomino.solo.campaign.journey import Journey


@click.command("challenges")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option(
    "--records",
    "folder",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Save each one's start and solution there, as game records.",
)
@json_option
def command(files: tuple[str, ...], folder: Path | None, as_json: bool) -> None:
    """List the campaign with your stars, or check challenges of your own."""
    history = History(CATALOGUE)
    history.catch_up()
    report = partial(_report, journey=Journey.read(history.index), folder=folder)
    if files:
        report_each(files, report, as_json)
        return
    for each in chapters.challenge_ids():
        report_one(partial(report, chapters.file_of(each)), as_json)


def _report(path: Path, journey: Journey, folder: Path | None) -> Report:
    record, challenge = chapters.load_challenge(path)
    chapter, stars = chapters.chapter_of(challenge.id), journey.stars(challenge.id)
    goals = [goal.sentence + "." for goal in SetUp.of(record).goals]
    start = solution = None
    if folder is not None:
        start = save_record(unplayed(record), folder / f"{challenge.id}-start.yaml")
    if folder is not None and challenge.solution:
        try:
            solved = chapters.solution_of(record).record
        except BadKey as fault:
            raise InputError(str(fault), Location(str(path)), fault.path) from None
        solution = save_record(solved, folder / f"{challenge.id}-solution.yaml")
    data = {
        "id": challenge.id,
        "name": challenge.name,
        "chapter": chapter.name if chapter else None,
        "story": challenge.story,
        "goals": goals,
        "stars": stars,
        "start": start,
        "solution": solution,
    }
    where = f"{chapter.name}: " if chapter else ""
    return Report(data, [f"{'*' * stars:.<{STARS}} {where}{challenge.name}. {' '.join(goals)}"])
