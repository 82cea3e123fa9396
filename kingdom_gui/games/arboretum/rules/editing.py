"""Free changes to a layout, for the editor. A card is in one place at most."""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import Cell, neighbours
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import read_text, write_atomically
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import MAX_CARDS, Card, Grove
from kingdom_gui.games.arboretum.rules.layout_text import layout_text, read_layout
from kingdom_gui.games.arboretum.rules.scoring import Layout


class Holder(Enum):
    YOU = auto()
    Q = auto()
    BOX = auto()


def moved(layout: Layout, card: Card, place: Cell | Holder) -> Layout:
    """On a taken cell, the two cards change places; raises IllegalMove."""
    if isinstance(place, Holder) or layout.grove.get(place, card) == card:
        return _with(layout, card, place)
    swapped = _with(layout, layout.grove[place], place_of(layout, card))
    return _with(swapped, card, place)


def place_of(layout: Layout, card: Card) -> Cell | Holder:
    if card in layout.hand:
        return Holder.YOU
    if card in layout.q_hand:
        return Holder.Q
    return next((cell for cell, laid in layout.grove.items() if laid == card), Holder.BOX)


def is_joined(grove: Grove) -> bool:
    """Whether the cards could have been laid one beside another."""
    apart, edge = set(list(grove)[1:]), list(grove)[:1]
    while edge:
        reached = apart.intersection(neighbours(edge.pop()))
        apart -= reached
        edge += reached
    return not apart


def last_edited() -> Layout:
    """Raises InputError."""
    path = autosave_path()
    return read_layout(read_text(path), str(path)) if path.exists() else Layout({})


def keep(layout: Layout) -> None:
    """Raises OSError."""
    write_atomically(autosave_path(), layout_text(layout))


def autosave_path() -> Path:
    return paths.home() / "arboretum.txt"


def _with(layout: Layout, card: Card, place: Cell | Holder) -> Layout:
    rest = Layout(
        {cell: laid for cell, laid in layout.grove.items() if laid != card},
        tuple(held for held in layout.hand if held != card),
        tuple(held for held in layout.q_hand if held != card),
    )
    if place is Holder.BOX:
        return rest
    if len(rest.cards) >= MAX_CARDS:
        raise IllegalMove(
            tr("an arboretum and its hands hold at most {limit} cards", limit=MAX_CARDS)
        )
    if place is Holder.YOU:
        return replace(rest, hand=(*rest.hand, card))
    if place is Holder.Q:
        return replace(rest, q_hand=(*rest.q_hand, card))
    return replace(rest, grove={**rest.grove, place: card})
