"""An arboretum to and from text: a grid of cells like `oak3`, and a line for each hand."""

import re
from collections.abc import Iterator

from kingdom_gui.core.errors import InputError, Location
from kingdom_gui.core.formats.grid_text import read_grid
from kingdom_gui.core.play.cells import Cell
from kingdom_gui.core.system.files import check_size
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import MAX_CARDS, Card, read_card
from kingdom_gui.games.arboretum.rules.scoring import Layout

_HAND_LINE = re.compile(r"""(?im)^[^\w\n#]{0,40}(hand|q)[ \t]{0,40}:([^#\n]*)""")
_CARD_OR_SLIP = re.compile(r"\S{0,40}[^\W\d]\d{1,2}\W?")
_HAND_WORD = re.compile(r"""[^\s,;|"']+""")


def read_layout(text: str, file: str | None = None) -> Layout:
    """The layout with its cells as column and row of the text; raises InputError."""
    check_size(len(text), Location(file))
    text = re.sub(r"\r\n?", "\n", text)
    seen: dict[Card, Location] = {}
    grove: dict[Cell, Card] = {}
    grid = _HAND_LINE.sub("", text)
    if grid == text or grid.strip():
        for x, y, word, place in read_grid(grid, _card_or_slip, file):
            grove[x, y] = _new_card(word, place, seen)
            if any(max(axis) - min(axis) >= MAX_CARDS for axis in zip(*grove, strict=True)):
                raise InputError(
                    tr("the arboretum spans more than the limit of {limit} cards", limit=MAX_CARDS),
                    place,
                )
    hands: dict[str, list[Card]] = {"hand": [], "q": []}
    for holder, word, place in _held_words(text, file):
        hands[holder].append(_new_card(word, place, seen))
    return Layout(grove, tuple(hands["hand"]), tuple(hands["q"]))


def _card_or_slip(word: str) -> str:
    """Lets a typo like `oak9` through for now, so that its row is not skipped as a title."""
    return word if _CARD_OR_SLIP.fullmatch(word) else str(read_card(word))


def _held_words(text: str, file: str | None) -> Iterator[tuple[str, str, Location]]:
    for number, line in enumerate(text.split("\n"), 1):
        if found := _HAND_LINE.match(line):
            for word in _HAND_WORD.finditer(line, *found.span(2)):
                yield found[1].lower(), word[0], Location(file, number, word.start() + 1)


def _new_card(word: str, place: Location, seen: dict[Card, Location]) -> Card:
    try:
        card = read_card(word)
    except ValueError as error:
        raise InputError(str(error), place) from None
    if card in seen:
        other = Location(None, seen[card].line, seen[card].column)
        raise InputError(
            tr("{card} is there twice; the other is at {place}", card=card, place=other), place
        )
    if len(seen) == MAX_CARDS:
        raise InputError(
            tr("the arboretum is larger than the limit of {limit} cards", limit=MAX_CARDS), place
        )
    seen[card] = place
    return card


def layout_text(layout: Layout) -> str:
    """The rows with their columns lined up, then the hands that hold anything."""
    hands = (("hand", layout.hand), ("Q", layout.q_hand))
    held = [f"{name}: {' '.join(map(str, cards))}" for name, cards in hands if cards]
    return "".join(f"{line}\n" for line in (*_rows(layout), *held)) or ".\n"


def _rows(layout: Layout) -> Iterator[str]:
    if not layout.grove:
        return
    xs, ys = zip(*layout.grove, strict=True)
    width = max(len(str(card)) for card in layout.grove.values())
    for y in range(min(ys), max(ys) + 1):
        cells = (str(layout.grove.get((x, y), ".")) for x in range(min(xs), max(xs) + 1))
        yield " ".join(cell.ljust(width) for cell in cells).rstrip()
