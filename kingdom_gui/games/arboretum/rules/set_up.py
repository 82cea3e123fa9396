"""From a record's set-up to the position before the first card."""

from kingdom_gui.core.errors import BadKey, quoted, suggestion
from kingdom_gui.core.play.record import COMPUTER_PLAYERS, HUMAN, Seat
from kingdom_gui.games.arboretum.rules.cards import Card, read_card
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord
from kingdom_gui.games.arboretum.rules.state import State


def opening(record: ArboretumRecord) -> State:
    """Raises BadKey."""
    if record.options:
        raise BadKey("Arboretum has no options", "options")
    _check_deal(record)
    return State(record.ruleset, _seats(record), frozenset(record.ruleset.deck), _target(record))


def _check_deal(record: ArboretumRecord) -> None:
    seen: set[Card] = set()
    for index, text in enumerate(record.deal):
        try:
            card = read_card(text)
        except ValueError as error:
            raise BadKey(str(error), "deal", index) from None
        if fault := record.ruleset.not_in_deck(card):
            raise BadKey(fault, "deal", index)
        if card in seen:
            raise BadKey(f"{card} is dealt twice", "deal", index)
        seen.add(card)


def _seats(record: ArboretumRecord) -> tuple[Seat, ...]:
    seat, *others = record.seats or (Seat(name="You"),)
    if others:
        raise BadKey("solo Arboretum takes one seat; Q needs none", "seats")
    players = (HUMAN, *COMPUTER_PLAYERS)
    if seat.player not in players:
        cause = f"unknown player {quoted(seat.player)}{suggestion(seat.player, players)}"
        raise BadKey(cause, "seats", 0, "player")
    return (seat,)


def _target(record: ArboretumRecord) -> int | None:
    if not isinstance(record.target, str):
        return record.target
    for name, least in record.ruleset.ranks.items():
        if name.casefold() == record.target.casefold():
            return least
    hint = suggestion(record.target, record.ruleset.ranks)
    raise BadKey(f"{quoted(record.target)} is neither a score nor a rank{hint}", "target")
