"""The quest cards."""

from collections.abc import Mapping

from kingdom_gui.core.formats.schema import Model
from kingdom_gui.games.kingdomino.rules.expansions.shipped import Shipped


class Quest(Model):
    """`terrains` and `size` mean what its `kind` makes of them."""

    name: str
    kind: str
    points: int
    terrains: tuple[str, ...] = ()
    size: int = 0


class _Deck(Shipped):
    file = "quests.yaml"

    quests: dict[str, Quest]


def quest_cards() -> Mapping[str, Quest]:
    return _Deck.usual().quests
