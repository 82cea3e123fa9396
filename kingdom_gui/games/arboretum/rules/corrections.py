"""Putting right what was entered from a real deck, while all that came after stands."""

from dataclasses import replace

from kingdom_gui.games.arboretum.rules.cards import Card, read_card
from kingdom_gui.games.arboretum.rules.moves import Draw, parse_move
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord


def with_card_replaced(record: ArboretumRecord, wrong: Card, right: Card) -> ArboretumRecord:
    """If `right` was entered too, the two change places. No move hangs on which card it takes."""
    swap = {wrong: right, right: wrong}
    deal = tuple(str(swap.get(card, card)) for card in map(read_card, record.deal))
    moves = tuple(
        str(move if isinstance(move, Draw) else replace(move, card=swap.get(move.card, move.card)))
        for move in map(parse_move, record.moves)
    )
    return record.model_copy(update={"deal": deal, "moves": moves})
