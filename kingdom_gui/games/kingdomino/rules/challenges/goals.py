"""A challenge's goals, read from their text. Every bonus is a kind of goal too."""

from functools import cache, partial
from typing import NamedTuple

from kingdom_gui.core.errors import quoted, with_suggestion
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.bonus.as_goal import goal_sentence
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, Bonus, is_bonus, quests
from kingdom_gui.games.kingdomino.rules.challenges.goal_kinds import KINDS, GoalKind, Position
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT


class Goal(NamedTuple):
    kind: str
    number: int = 1
    terrain: str | None = None

    @property
    def row(self) -> GoalKind:
        return GOAL_KINDS.get(self.kind) or _bonus_kind(BONUSES[self.kind])

    @property
    def sentence(self) -> str:
        if self.terrain and self.row.with_terrain:
            return self.row.with_terrain(self.number, translated(self.terrain))
        return self.row.sentence(self.number)

    def measure(self, position: Position) -> int:
        return self.row.measure(position, self.terrain)

    def is_met_by(self, figure: int) -> bool:
        return figure <= self.number if self.row.at_most else figure >= self.number


@cache
def _bonus_kind(bonus: Bonus) -> GoalKind:
    sentence = partial(goal_sentence, bonus)
    return GoalKind(lambda s, _: int(bonus.times(s.attempt)), sentence, grows=False, bonus=bonus)


GOAL_KINDS = KINDS | {name: _bonus_kind(bonus) for name, bonus in BONUSES.items()}


def read_goal(text: str, tiles: Tiles) -> Goal:
    """Reads `region lake 12`; raises ValueError with the cause."""
    name, *words = text.casefold().replace("_", "-").replace(",", " ").split() or [""]
    if name not in GOAL_KINDS and name != COURT and not is_bonus(name):
        problem = tr("unknown goal {goal}", goal=quoted(name))
        raise ValueError(with_suggestion(problem, name, [*GOAL_KINDS, COURT, *quests()]))
    kind = Goal(name).row
    counts = [int(word) for word in words if word.isdecimal() and len(word) < 5]
    terrains = [word for word in words if not word.lstrip("-").isdecimal()]
    if kind.bonus and not words:
        return Goal(name)
    if len(counts) != 1 or len(words) != 1 + len(terrains):
        raise ValueError(
            tr("this goal takes one number from 0 to 9999, like '{goal} 3'", goal=name)
        )
    if terrains and kind.with_terrain is None:
        raise ValueError(tr("this goal takes only a number, not {word}", word=quoted(terrains[0])))
    if len(terrains) > 1:
        raise ValueError(tr("a goal names at most one terrain"))
    return Goal(name, counts[0], tiles.square(terrains[0]).terrain if terrains else None)
