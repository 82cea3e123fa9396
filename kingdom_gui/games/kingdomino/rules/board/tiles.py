"""Terrains, squares and dominoes: what is in the box."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.formats.schema import Model, Word
from kingdom_gui.core.play.ruleset import about
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.pieces import Piece, objection, read_signs, signs
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol

CASTLE_WORDS = ("c", "c0", "castle")
MAX_DOMINOES = 200


class Square(NamedTuple):
    """As it is printed. `Kingdom.crowns_at` has the crowns that count."""

    terrain: str
    crowns: int = 0


class Domino(NamedTuple):
    number: int
    a: Square
    b: Square
    marks: tuple[tuple[Piece, ...], tuple[Piece, ...]] = ((), ())  # on a, and on b
    symbol: Symbol | None = None

    @property
    def halves(self) -> tuple[Square, Square]:
        return self.a, self.b

    @property
    def crowns(self) -> int:
        return self.a.crowns + self.b.crowns

    @property
    def is_symmetric(self) -> bool:
        return self.a == self.b and self.marks[0] == self.marks[1]


def count_halves(dominoes: Iterable[Domino]) -> Counter[Square]:
    return Counter(half for domino in dominoes for half in domino.halves)


def _letter(text: str) -> str:
    if len(text) != 1 or not text.isalpha() or text.lower() in CASTLE_WORDS:
        raise ValueError(tr("must be one letter, and not C, which is the castle"))
    return text.upper()


def _colour(text: str) -> str:
    if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(tr("must be a colour like '#F9D45C', in quotes"))
    return "#" + text.lstrip("#").upper()


def _terrain_name(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_]{2,20}", text) or text in CASTLE_WORDS:
        raise ValueError(tr("a terrain’s name is one word of 2 to 20 letters, and not 'castle'"))
    return text


def _joined(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


Halves = Annotated[str, BeforeValidator(_joined, json_schema_input_type=str | list[str])]


class Terrain(Model):
    letter: Annotated[
        str, AfterValidator(_letter), about("Letter", "Stands for it in text. Any but C.")
    ]
    colour: Annotated[str, AfterValidator(_colour), about("Colour", "Like '#F9D45C', in quotes.")]
    motif: Annotated[Word, about("Motif", "The pictures on its squares.")] = "plain"


class Tiles(Model):
    """The terrains by name, and the dominoes by number, each written like `W1 F0`."""

    terrains: Annotated[
        dict[Annotated[Word, AfterValidator(_terrain_name)], Terrain],
        about("Terrains", "Each terrain, by its name."),
    ]
    dominoes: Annotated[
        dict[Annotated[int, Field(ge=1, le=999)], Halves],
        Field(min_length=1, max_length=MAX_DOMINOES),
        about("Dominoes", "Each domino, by its number: two squares, like W1 F0."),
    ]

    @model_validator(mode="after")
    def _check(self) -> Self:
        owners: dict[str, str] = {}
        for name, terrain in self.terrains.items():
            if (owner := owners.setdefault(terrain.letter, name)) != name:
                cause = tr("{terrain} has this letter already", terrain=owner)
                raise BadKey(cause, "terrains", name, "letter")
        _ = self.box  # reading it finds any fault
        return self

    @cached_property
    def box(self) -> dict[int, Domino]:
        """Every domino, in the order of their numbers."""
        box = {}
        for number in sorted(self.dominoes):
            try:
                box[number] = self.domino(number, self.dominoes[number])
            except ValueError as error:
                raise BadKey(str(error), "dominoes", number) from None
        return box

    @cached_property
    def _names(self) -> dict[str, str]:
        letters = {terrain.letter.casefold(): name for name, terrain in self.terrains.items()}
        return letters | {name.casefold(): name for name in self.terrains}

    def square(self, word: str) -> Square:
        """Reads `W`, `w1` or `wheat1`; raises ValueError with the cause."""
        square, pieces = self.square_with_pieces(word)
        if pieces:
            raise _no_square(word)
        return square

    def square_with_pieces(self, word: str) -> tuple[Square, tuple[Piece, ...]]:
        """Reads `W1*` too."""
        parts = re.fullmatch(r"([^\W\d_]+)([0-9]*)(.*)", word.casefold())
        if parts is None or (carried := read_signs(parts[3])) is None:
            raise _no_square(word)
        name, crowns, _ = parts.groups()
        if name not in self._names:
            letters = [terrain.letter for terrain in self.terrains.values()]
            problem = tr("{word} is not a known terrain", word=quoted(word))
            known = self.terrains if len(name) > 2 else letters
            raise ValueError(with_suggestion(problem, name, known))
        if len(crowns) > 1:
            cause = tr("{word} has too many crowns; a square holds at most 9", word=quoted(word))
            raise ValueError(cause)
        square = Square(self._names[name], int(crowns or 0))
        if carried and (fault := objection(*square, carried)):
            raise ValueError(tr("{move}: {fault}", move=quoted(word), fault=fault))
        return square, carried

    def word(self, square: Square, pieces: tuple[Piece, ...] = ()) -> str:
        """The square as it is written, like `W1`."""
        letter = self.terrains[square.terrain].letter
        return f"{letter}{square.crowns}{signs(pieces)}"

    def with_dominoes(self, dominoes: Iterable[Domino]) -> Self:
        """These are added to the box, or take the place of those with their numbers."""
        box = dict(sorted((self.box | {domino.number: domino for domino in dominoes}).items()))
        words = {n: " ".join(map(self.word, d.halves, d.marks)) for n, d in box.items()}
        tiles = self.model_copy(update={"dominoes": words})
        tiles.__dict__["box"] = box
        return tiles

    def domino(self, number: int, text: str) -> Domino:
        """Reads `W1 F0`; raises ValueError with the cause."""
        halves = text.replace(",", " ").split()
        if len(halves) != 2:
            raise ValueError(tr("a domino is two squares, like W1 F0"))
        (a, on_a), (b, on_b) = map(self.square_with_pieces, halves)
        for half, pieces in zip(halves, (on_a, on_b), strict=True):
            if not all(piece.printed for piece in pieces):
                raise _no_square(half)
        return Domino(number, a, b, (on_a, on_b))


def _no_square(word: str) -> ValueError:
    return ValueError(
        tr("{word} is not a square; write a terrain and crowns, like W1", word=quoted(word))
    )
