"""From a record's set-up to the position before the first card."""

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.play.record import COMPUTER_PLAYERS, HUMAN, YOU, Seat
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import Card, read_card
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord
from kingdom_gui.games.arboretum.rules.state import State


def opening(record: ArboretumRecord) -> State:
    """Raises BadKey."""
    if record.options:
        raise BadKey(tr("Arboretum has no options"), "options")
    rules, wanted = record.rules, len(record.ruleset.species)
    if len(rules.species) != wanted:
        raise BadKey(
            tr(
                "this variant takes {wanted} species, not {given}",
                wanted=wanted,
                given=len(rules.species),
            ),
            "species",
        )
    _check_deal(record)
    return State(rules, _seats(record), frozenset(rules.deck), _target(record))


def _check_deal(record: ArboretumRecord) -> None:
    seen: set[Card] = set()
    for index, text in enumerate(record.deal):
        try:
            card = read_card(text)
        except ValueError as error:
            raise BadKey(str(error), "deal", index) from None
        if fault := record.rules.not_in_deck(card):
            raise BadKey(fault, "deal", index)
        if card in seen:
            raise BadKey(tr("{card} is dealt twice", card=card), "deal", index)
        seen.add(card)


def _seats(record: ArboretumRecord) -> tuple[Seat, ...]:
    seat, *others = record.seats or (Seat(name=YOU),)
    if others:
        raise BadKey(tr("solo Arboretum takes one seat; Q needs none"), "seats")
    players = (HUMAN, *COMPUTER_PLAYERS)
    if seat.player not in players:
        problem = tr("unknown player {name}", name=quoted(seat.player))
        raise BadKey(with_suggestion(problem, seat.player, players), "seats", 0, "player")
    return (seat,)


def _target(record: ArboretumRecord) -> int | None:
    if not isinstance(record.target, str):
        return record.target
    for name, least in record.ruleset.ranks.items():
        if name.casefold() == record.target.casefold():
            return least
    problem = tr("{text} is neither a score nor a rank", text=quoted(record.target))
    raise BadKey(with_suggestion(problem, record.target, record.ruleset.ranks), "target")
