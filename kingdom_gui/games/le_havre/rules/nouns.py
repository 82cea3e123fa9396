"""What a file or a move may name wrongly, and the words for that."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import NamedTuple

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.wording import tr_later, translated


class Noun(NamedTuple):
    missing: str
    repeated: str = tr_later("{name} is there twice")

    def unknown(self, name: object, known: Iterable[object]) -> str:
        problem = translated(self.missing).format(name=quoted(name))
        return with_suggestion(problem, str(name), map(str, known))

    def twice(self, name: object) -> str:
        return translated(self.repeated).format(name=name)

    def check_known(self, item: Hashable, known: Collection[Hashable], *path: str | int) -> None:
        if item not in known:
            raise BadKey(self.unknown(item, known), *path)

    def check_each_once(
        self, items: Sequence[Hashable], known: Collection[Hashable], *path: str | int
    ) -> None:
        """Raises BadKey at the first item that is unknown or repeated."""
        for index, item in enumerate(items):
            self.check_known(item, known, *path, index)
            if item in items[:index]:
                raise BadKey(self.twice(item), *path, index)


BUILDING = Noun(tr_later("there is no building {name}"), tr_later("building {name} is there twice"))
LINE = Noun(tr_later("there is no line {name}"))
OFFER = Noun(tr_later("there is no offer of {name}"))
OPTION = Noun(tr_later("there is no option {name}"), tr_later("option {name} is there twice"))
ROUND_CARD = Noun(
    tr_later("there is no round card {name}"), tr_later("round card {name} is there twice")
)
SHIP = Noun(tr_later("there is no ship {name}"))
SHIP_ON_OFFER = Noun(tr_later("there is no ship on offer called {name}"))
SPECIAL = Noun(
    tr_later("there is no special building {name}"),
    tr_later("special building {name} is there twice"),
)
TILE = Noun(
    tr_later("there is no supply tile {name}"), tr_later("supply tile {name} is there twice")
)
