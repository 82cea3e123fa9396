"""A saved game of Risk Europe, and who sits in it."""

from collections.abc import Sequence

from kingdom_gui.core.errors import BadKey, quoted, with_suggestion
from kingdom_gui.core.play.record import HUMAN, Record, Seat
from kingdom_gui.core.wording import tr
from kingdom_gui.games.risk_europe.rules import rounds, set_up
from kingdom_gui.games.risk_europe.rules.records.position import Position, laid_out
from kingdom_gui.games.risk_europe.rules.ruleset import CAMPS, CAPITALS_EACH, RiskRules
from kingdom_gui.games.risk_europe.rules.state import AUTOMATON, COLOURS, Camp, State


class RiskRecord(Record):
    ruleset: RiskRules
    position: Position | None = None


def solo_seats(names: Sequence[str] = COLOURS) -> tuple[Seat, ...]:
    """Automatons, and the player in the last seat."""
    return tuple(
        Seat(name=name, player=AUTOMATON if seat < len(names) else HUMAN)
        for seat, name in enumerate(names, start=1)
    )


def opening(record: RiskRecord) -> State:
    """The state before any move; raises BadKey."""
    if record.options:
        raise BadKey(tr("Risk Europe has no options"), "options")
    camps = _camps(record)
    if record.position:
        return rounds.begin_round(laid_out(record.ruleset, camps, record.position), [])
    if len(camps) < 2:
        raise BadKey(tr("a game needs at least two camps"), "seats")
    capitals = sum(territory.gold for territory in record.ruleset.map.values())
    if capitals < len(camps) * CAPITALS_EACH or record.ruleset.castles.supply < len(camps):
        raise BadKey(
            tr("each camp needs {number} gold cities and a castle", number=CAPITALS_EACH), "ruleset"
        )
    return set_up.new_game(record.ruleset, camps)


def _camps(record: RiskRecord) -> list[Camp]:
    named = record.position.camps() if record.position else []
    seats = record.seats or solo_seats(named or COLOURS)
    if len(seats) > CAMPS:
        key = "seats" if record.seats else "position"
        raise BadKey(
            tr("there are {most} camps at most, not {number}", most=CAMPS, number=len(seats)), key
        )
    names = [seat.name.casefold() for seat in seats]
    for at, seat in enumerate(seats):
        if names.index(names[at]) != at:
            raise BadKey(tr("two seats are named {name}", name=quoted(seat.name)), "seats", at)
        if seat.player not in (HUMAN, AUTOMATON):
            problem = tr("unknown player {name}", name=quoted(seat.player))
            raise BadKey(with_suggestion(problem, seat.player, (HUMAN, AUTOMATON)), "seats", at)
    return [Camp(seat.name, automaton=not seat.is_human) for seat in seats]
