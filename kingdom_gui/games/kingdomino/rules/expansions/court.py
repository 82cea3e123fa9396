"""The keys of The Court, and its resources and tiles."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import Model
from kingdom_gui.core.play.ruleset import about
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.kingdomino.rules.expansions.names import usual_spelling
from kingdom_gui.games.kingdomino.rules.expansions.shipped import Shipped


class Resource(Model):
    id: str
    name: str


class CourtTile(Model):
    """A building has a `terrain` and `crowns`; the other keys are a character's."""

    name: str
    copies: int = 1
    terrain: str | None = None
    crowns: int = 0
    points: int = 0
    counts: Literal["token", "crown", "character", "warrior"] | None = None
    resource: str | None = None  # the only kind of token that it counts
    each: int = 0
    warrior: bool = False

    @property
    def is_character(self) -> bool:
        return self.terrain is None


class _Box(Shipped):
    file = "the-court-tiles.yaml"

    resources: dict[str, Resource]
    tiles: dict[str, CourtTile]


def resources() -> Mapping[str, Resource]:
    """By the terrain that brings each."""
    return _Box.usual().resources


def court_tiles() -> Mapping[str, CourtTile]:
    return _Box.usual().tiles


def tile_name(tile: str) -> str:
    return translated(court_tiles()[tile].name)


def known_tile(text: str) -> str:
    """The id in its usual spelling; raises ValueError."""
    tile = usual_spelling(text)
    if tile not in court_tiles():
        problem = tr("unknown tile {tile}", tile=quoted(text))
        raise ValueError(with_suggestion(problem, tile, court_tiles()))
    return tile


TileId = Annotated[str, AfterValidator(known_tile)]
_Price = Annotated[int, Field(ge=1, le=4)]


class CourtRules(Shipped):
    file = "the-court.yaml"

    face_up: Annotated[int, Field(ge=1, le=6), about("Face up", "How many tiles are on offer.")]
    price: Annotated[_Price, about("Price", "Tokens of different kinds, for a face-up tile.")]
    pile_price: Annotated[
        _Price, about("Price from the pile", "Tokens of different kinds, for a face-down tile.")
    ]
    copies: Annotated[
        dict[TileId, Annotated[int, Field(ge=0, le=9)]],
        about("Copies", "How many there are of a tile, if not the usual number."),
    ] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.pile_price <= self.price:
            raise BadKey(tr("a face-up tile must cost less than one from the pile"), "price")
        return self

    @property
    def pile(self) -> tuple[str, ...]:
        """Every copy, in the order of the box."""
        tiles = court_tiles()
        return tuple(t for t in tiles for _ in range(self.copies.get(t, tiles[t].copies)))
