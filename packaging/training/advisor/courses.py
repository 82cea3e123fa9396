"""What each network practises on: the shipped rulesets that it plays, and random variants."""

import random
from typing import NamedTuple

from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.core.thinking.simulate import set_up
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NOBODY, Array
from kingdom_gui.games.kingdomino.advisor.limits import KERNEL_BONUSES, network_name
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from training.advisor.variants import random_variant

_BOTH = tuple(KERNEL_BONUSES)
# A ruleset, its players, its options, and how often it comes up.
_SHIPPED: tuple[tuple[str, str, tuple[str, ...], int], ...] = (
    ("crown-of-thorns", "strong", (), 10),
    ("crown-of-thorns", "strong", _BOTH, 1),
    ("dwindling-choices", "strong", (), 11),
    ("dwindling-choices", "strong", _BOTH, 1),
    ("classic", "strong strong", (), 2),
    ("classic", "strong strong", _BOTH, 1),
    ("classic", "strong strong strong", (), 1),
    ("classic", "strong strong strong strong", (), 2),
    ("classic", "strong strong strong strong", _BOTH, 4),
    ("princess-dorothy", "strong", (), 8),
    ("princess-dorothy", "strong", _BOTH, 1),
    ("cunning-dorothy", "strong", (), 2),
    ("mighty-duel", "strong strong", (), 2),
    ("mighty-duel", "strong strong", _BOTH, 3),
    ("islands", "strong", (), 1),
)
_SHARE_OF_VARIANTS = 0.15
_SHARE_WITH_DOROTHY = 0.25
_GAME = Kingdomino()


class Exercise(NamedTuple):
    encoding: Encoding
    opening: Array


class Course:
    """`exercises` has the shipped rulesets first, each as often as it comes up."""

    def __init__(self, network: str, rng: random.Random, variants: int = 300) -> None:
        self._rng = rng
        catalogue = Catalogue({"kingdomino": _GAME})
        self.exercises: list[Exercise] = []
        for ruleset, players, options, weight in _SHIPPED:
            rules = catalogue.load(ruleset)
            assert isinstance(rules, KingdominoRules)
            self.exercises += weight * _exercises(network, rules, players.split(), options)
            if options:
                scoring = rules.scoring.model_copy(update={"centre_needs_full_span": False})
                lenient = rules.model_copy(update={"scoring": scoring})
                self.exercises += (
                    weight // 2 * _exercises(network, lenient, players.split(), options)
                )
        self._shipped = len(self.exercises)
        usual = self.exercises[0].encoding.set_up.rules
        while len(self.exercises) < self._shipped + variants:
            variant = random_variant(usual, rng)
            seats = ["strong"] * min(variant.table)
            if len(seats) > 1 and variant.draft.enabled and rng.random() < _SHARE_WITH_DOROTHY:
                seats[-1] = "dorothy"
            self.exercises += _exercises(network, variant, seats, ())

    def next(self) -> int:
        """An index into `exercises`."""
        if self._rng.random() < _SHARE_OF_VARIANTS:
            return self._rng.randrange(self._shipped, len(self.exercises))
        return self._rng.randrange(self._shipped)


def _exercises(
    network: str, rules: KingdominoRules, players: list[str], options: tuple[str, ...]
) -> list[Exercise]:
    """The one for this set-up, or none if another network plays it."""
    record = set_up(_GAME, rules, players, options)
    assert isinstance(record, KingdominoRecord)
    table = SetUp.of(record)
    if network_name(table) != network:
        return []
    encoding = Encoding(table, table.kings)
    if "dorothy" in players and encoding.rules["dorothy"] == NOBODY:
        return []
    return [Exercise(encoding, encoding.opening())]
