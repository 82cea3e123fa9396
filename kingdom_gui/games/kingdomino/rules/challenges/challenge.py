"""The keys that make a record a challenge."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.formats.schema import Model, Name
from kingdom_gui.core.play.ruleset import Identifier
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.challenges.goals import Goal, read_goal
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


def _as_words(value: Any) -> Any:
    """`score: 40` is the same goal as `score 40`."""
    if isinstance(value, dict):
        return " ".join(f"{key} {'' if each is None else each}" for key, each in value.items())
    return value


class Challenge(Model):
    """Each goal that the first seat has met at the end is a star. `solution` earns them all."""

    id: Identifier
    name: Name
    story: Sentence = ""
    tip: Sentence = ""
    goals: Annotated[
        tuple[Annotated[Name, BeforeValidator(_as_words)], ...],
        Field(min_length=STARS, max_length=STARS),
    ]
    solution: Annotated[tuple[str, ...], Field(max_length=400)] = ()

    def goals_under(self, rules: KingdominoRules, seats: int) -> tuple[Goal, ...]:
        """Raises BadKey."""
        lacking = {
            "rival": seats == 1 and tr("this goal needs a rival, and the game has one seat"),
            "draft": not rules.draft.enabled and tr("this goal needs a line to pick from"),
            "collectors": not rules.scoring.collectors and tr("this goal needs tax collectors"),
            "giants": not rules.giants and tr("this goal needs Age of Giants"),
            "court": not rules.court and tr("this goal needs The Court"),
        }
        goals: list[Goal] = []
        for index, text in enumerate(self.goals):
            try:
                goal = read_goal(text, rules.tiles)
            except ValueError as fault:
                raise BadKey(str(fault), "challenge", "goals", index) from None
            twice = goal in goals and tr("this goal is set twice")
            no_court = goal.kind == COURT and not rules.court and tr("this goal needs The Court")
            if cause := lacking.get(goal.row.needs or "") or twice or no_court:
                raise BadKey(cause, "challenge", "goals", index)
            goals.append(goal)
        return tuple(goals)
