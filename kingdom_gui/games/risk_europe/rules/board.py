"""The map: territories, their cities and bonus tiles, and the borders between them."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidatorFunctionWrapHandler

from kingdom_gui.core.errors import BadKey, IllegalMove, quoted, with_suggestion
from kingdom_gui.core.formats.schema import Model, Name, as_list
from kingdom_gui.core.formats.yaml_reader import YamlMap
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    coins_text,
)

Border = Literal["land", "sea"]
BORDERS: tuple[Border, ...] = ("land", "sea")
MAX_COUNT = 99
MAX_TERRITORIES = 200

Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Names = Annotated[tuple[Name, ...], BeforeValidator(as_list)]

# A territory's name stands between these in the text of a move.
_MOVE_WORDS = {"to", "via", "with", "from", "in"}


class Troops(Model):
    """An army as a file writes it."""

    footmen: Count = 0
    archers: Count = 0
    cavalry: Count = 0
    siege: Count = 0

    @property
    def army(self) -> Army:
        return Army(self.footmen, self.archers, self.cavalry, self.siege)


class Bonus(Model):
    """A city's bonus tile, which belongs to its holder."""

    extra_crowns: Count = 0
    when_taxed: Troops = Field(default_factory=Troops)
    with_siege: Troops = Field(default_factory=Troops)
    coins_per_win: Count = 0
    castle_discount: Count = 0
    free_maneuver: bool = False
    supply_line: bool = False

    def effects(self) -> list[str]:
        """What it does, in words; nothing for a city without a tile."""
        crowns, taxed, escort = self.extra_crowns + 1, self.when_taxed.army, self.with_siege.army
        prize, discount = coins_text(self.coins_per_win), coins_text(self.castle_discount)
        effects = (
            (
                self.extra_crowns,
                tr_plural("counts as {count} crown", "counts as {count} crowns", crowns),
            ),
            (taxed, tr("when taxed, {army} free", army=taxed)),
            (escort, tr("{army} free with each siege weapon bought", army=escort)),
            (self.coins_per_win, tr("{coins} for each battle won as attacker", coins=prize)),
            (self.free_maneuver, tr("a free Maneuver after an Expand")),
            (self.castle_discount, tr("castles are {coins} cheaper", coins=discount)),
            (self.supply_line, tr("bought units may go to any territory on its supply line")),
        )
        return [words for applies, words in effects if applies]


class Territory(Model):
    city: Name | None = None
    tax: Count = 1
    gold: bool = False
    bonus: Bonus = Field(default_factory=Bonus)
    land: Names = ()
    sea: Names = ()

    def border(self, other: str) -> Border | None:
        return "land" if other in self.land else "sea" if other in self.sea else None


class Board(Mapping[str, Territory]):
    """The territories by their names on the map; `find` reads any other spelling."""

    def __init__(self, territories: Mapping[str, Territory]) -> None:
        self._territories = dict(territories)
        self._neighbours = {name: t.land + t.sea for name, t in territories.items()}
        self._spelt = {t.city: name for name, t in territories.items() if t.city}
        self._spelt |= {name: name for name in territories}
        self._spelt = {translated(s): name for s, name in self._spelt.items()} | self._spelt
        self._plain = {plain(spelling): name for spelling, name in self._spelt.items()}
        self.tiles = {
            name: t.bonus for name, t in territories.items() if t.city and t.bonus.effects()
        }

    def __getitem__(self, name: str) -> Territory:
        return self._territories[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._territories)

    def __len__(self) -> int:
        return len(self._territories)

    def find(self, spelling: str) -> str:
        """The territory of this name or city, in any case, with or without accents."""
        if name := self._spelt.get(spelling) or self._plain.get(plain(spelling)):
            return name
        parts = [name for name in self._spelt if plain(spelling) in map(plain, name.split())]
        problem = tr("unknown territory {name}", name=quoted(spelling))
        raise IllegalMove(with_suggestion(problem, parts[0] if parts else spelling, self._spelt))

    def find_key(self, spelling: str, *path: str | int) -> str:
        """`find`, for a name that stands in a file at this path of keys."""
        try:
            return self.find(spelling)
        except IllegalMove as unknown:
            raise BadKey(str(unknown), *path) from None

    def label(self, name: str) -> str:
        """What players call it: by its city, if it has one."""
        return translated(self[name].city or name)

    def full_name(self, name: str) -> str:
        """With its city, if that has another name."""
        own, city = translated(name), self.label(name)
        return own if own == city else f"{own} ({city})"

    def neighbours(self, name: str) -> tuple[str, ...]:
        """By land or by sea line."""
        return self._neighbours[name]

    def distances(self, start: str) -> dict[str, int]:
        """The steps to every territory that can be reached."""
        steps, queue = {start: 0}, [start]
        for here in queue:
            for there in self._neighbours[here]:
                if there not in steps:
                    steps[there] = steps[here] + 1
                    queue.append(there)
        return steps

    def changed(self, name: str, **changes: Any) -> "Board":
        return Board({**self, name: self[name].model_copy(update=changes)})

    def with_border(self, one: str, other: str, border: Border | None) -> "Board":
        board = self
        for here, there in ((one, other), (other, one)):
            lists = {
                kind: tuple(name for name in getattr(self[here], kind) if name != there)
                + ((there,) if kind == border else ())
                for kind in BORDERS
            }
            board = board.changed(here, **lists)
        return board


def plain(name: str) -> str:
    """Without letter case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def checked_map(keys: Any, read: ValidatorFunctionWrapHandler) -> dict[str, Territory]:
    """The map with every neighbour under its own name; raises BadKey."""
    written: dict[str, Territory] = read(keys)
    _check_names(written)
    board = Board(written)
    territories = {}
    for name, territory in written.items():
        lists: dict[str, tuple[str, ...]] = {
            kind: tuple(
                board.find_key(other, name, kind, at)
                for at, other in enumerate(getattr(territory, kind))
            )
            for kind in BORDERS
        }
        territories[name] = territory.model_copy(update=lists)
    # A bad border has two sides: name the one in the user's file, not in the map that it extends.
    for name in sorted(territories, key=lambda name: _is_inherited(keys, name)):
        _check_borders(territories, name)
    return territories


def _is_inherited(keys: Any, name: str) -> bool:
    return isinstance(keys, YamlMap) and keys.place_of(name).file != keys.place.file


def _check_names(territories: Mapping[str, Territory]) -> None:
    if len(territories) > MAX_TERRITORIES:
        raise BadKey(tr("over the limit of {number} territories", number=MAX_TERRITORIES))
    owners: dict[str, str] = {}
    for name, territory in territories.items():
        if not plain(name) or ";" in name or _MOVE_WORDS.intersection(name.lower().split()):
            words = ", ".join(sorted(_MOVE_WORDS))
            raise BadKey(
                tr("a name needs a letter, and cannot hold ';' or the words {words}", words=words),
                name,
            )
        for spelling in filter(None, (name, territory.city)):
            owner = owners.setdefault(plain(spelling), name)
            if owner != name:
                raise BadKey(
                    tr(
                        "{name} already names the territory {owner}",
                        name=quoted(spelling),
                        owner=owner,
                    ),
                    name,
                )
        if not territory.city and (territory.gold or territory.bonus.effects()):
            problem = tr("only a territory with a city is gold or has a bonus")
            raise BadKey(with_suggestion(problem, name, set(territories) - {name}), name)


def _check_borders(territories: Mapping[str, Territory], name: str) -> None:
    territory = territories[name]
    for kind in BORDERS:
        for at, other in enumerate(getattr(territory, kind)):
            if other == name:
                raise BadKey(tr("{name} cannot border itself", name=name), name, kind, at)
            if (territory.land + territory.sea).count(other) > 1:
                raise BadKey(tr("{other} is listed twice among its neighbours", other=other), name)
            if name not in getattr(territories[other], kind):
                raise BadKey(_one_way(name, other, kind), name, kind, at)
        for other, place in territories.items():
            if name in getattr(place, kind) and other not in getattr(territory, kind):
                raise BadKey(_one_way(other, name, kind), name, kind)
    if not territory.land and not territory.sea:
        problem = tr("this territory has no neighbour")
        raise BadKey(with_suggestion(problem, name, set(territories) - {name}), name)


def _one_way(name: str, other: str, kind: Border) -> str:
    return tr(
        "a one-way border: {name} lists {other} under {key}, but {other} does not list {name}",
        name=name,
        other=other,
        key=kind,
    )
