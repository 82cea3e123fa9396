"""The choices of the set-up page, remembered for each card of the start page."""

from typing import Any

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.record import COLOUR_NAMES, YOU, Seat
from kingdom_gui.core.storage.roster import load_roster, remember_players
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.set_up import SetUp, automa_seats
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules
from kingdom_gui.ui.widgets.forms.deal_chooser import new_deal_number

_KEYS = {"options", "seats", "target", "track"}


def _memory(card: str) -> Setting[dict[str, Any]]:
    return Setting(f"set-up {card}", {})


def usual_seats(rules: KingdominoRules, count: int) -> tuple[Seat, ...]:
    dorothy = automa_seats(rules)
    people = count - len(dorothy)
    others = (Seat(name=name) for name in COLOUR_NAMES[1:people])
    return load_roster().your_seat, *others, *dorothy


def usual_record(rules: KingdominoRules) -> KingdominoRecord:
    fewest = min(seats for seats in rules.table if seats > rules.automa.joins)
    return KingdominoRecord(game=rules.game, ruleset=rules, seats=usual_seats(rules, fewest))


def remember(card: str, record: KingdominoRecord) -> None:
    chosen = record.model_dump(mode="json", include=_KEYS)
    _memory(card).set({"ruleset": record.ruleset.id, **chosen})
    named = (seat for seat in record.seats if seat.name not in COLOUR_NAMES)
    remember_players(seat for seat in named if seat.colour or seat.name != YOU)


def last_record(card: str, rules: KingdominoRules) -> KingdominoRecord:
    """The set-up chosen last on this card; the usual one if that can no longer be played."""
    chosen = _memory(card).get()
    try:
        if chosen and chosen["ruleset"] != rules.id:
            rules = kingdomino_rules(CATALOGUE.load(str(chosen["ruleset"])))
        keys = {**chosen, "game": rules.game, "ruleset": rules}
        record = KingdominoRecord.model_validate(keys) if chosen else usual_record(rules)
        SetUp.of(record)
    except (Refusal, ValueError, KeyError):
        record = usual_record(rules)
    seats, you = list(map(_as_on_roster, record.seats)), load_roster().your_seat
    unnamed = [at for at, seat in enumerate(seats) if seat.is_human and seat.name in COLOUR_NAMES]
    if unnamed and all(seat.name != you.name for seat in seats):
        seats[unnamed[0]] = you.model_copy(
            update={"colour": you.colour or seats[unnamed[0]].colour}
        )
    return record.model_copy(update={"seats": tuple(seats)})


def _as_on_roster(seat: Seat) -> Seat:
    player = load_roster().find(seat.name) if seat.is_human else None
    return Seat(name=player.name, colour=player.colour) if player else seat


def quick_record(rules: KingdominoRules) -> KingdominoRecord:
    return Kingdomino().redeal(last_record(rules.id, rules), new_deal_number())
