"""The campaign's chapters and their challenges, from rulesets/campaign."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.storage.record_file import load_record
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.challenges.shipped import campaign_folder

# The start page shows the chapters before the rules are loaded.
if TYPE_CHECKING:
    from kingdom_gui.games.kingdomino.rules.challenges.challenge import Challenge
    from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
    from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord


class Chapter(NamedTuple):
    """`id` names its picture, and `idea` is what it teaches. Stars in `after` open it."""

    number: int
    id: str
    name: str
    idea: str
    challenges: tuple[str, ...]
    after: "Chapter | None"


@cache
def chapters() -> tuple[Chapter, ...]:
    written = read_yaml(campaign_folder().parent / "data" / "campaign.yaml")["chapters"]
    made: dict[str, Chapter] = {}
    for number, each in enumerate(written, 1):
        after = made[each["after"]] if "after" in each else next(reversed(made.values()), None)
        words = each["id"], each["name"], each["idea"]
        made[each["id"]] = Chapter(number, *words, tuple(each["challenges"]), after)
    return tuple(made.values())


def challenge_ids() -> list[str]:
    return [each for chapter in chapters() for each in chapter.challenges]


def chapter_of(challenge_id: str) -> Chapter | None:
    """None for a challenge that is not shipped."""
    return next((each for each in chapters() if challenge_id in each.challenges), None)


def file_of(challenge_id: str) -> Path:
    return campaign_folder() / f"{challenge_id}.yaml"


@cache
def name_of(challenge_id: str) -> str:
    """Without playing the challenge through, as loading it does."""
    return str(read_yaml(file_of(challenge_id))["challenge"]["name"])


@cache
def shipped_challenge(challenge_id: str) -> "KingdominoRecord":
    return load_challenge(file_of(challenge_id))[0]


def load_challenge(path: Path) -> "tuple[KingdominoRecord, Challenge]":
    """Raises InputError."""
    from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
    from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord

    record, _ = load_record(path, CATALOGUE)
    if not isinstance(record, KingdominoRecord) or record.challenge is None:
        raise InputError(tr("this game has no key 'challenge'"), Location(str(path)))
    return record, record.challenge


def solution_of(record: "KingdominoRecord") -> "KingdominoTimeline":
    """Raises BadKey if it has none that earns every star."""
    from kingdom_gui.games.kingdomino.rules.challenge_check import solved
    from kingdom_gui.games.kingdomino.rules.game import Kingdomino

    return solved(Kingdomino(), record)
