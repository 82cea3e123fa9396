"""The variant and the players that a new sheet starts with."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kingdom_gui.core.storage.roster import load_roster, remember_players
from kingdom_gui.core.storage.settings import Setting
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE, GAME
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS, KingdominoRules
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules, plain_rules_for
from kingdom_gui.games.kingdomino.sheet.sheet import Sheet, is_line

_NAMES: Setting[list[object]] = Setting("score_sheet_names", [])


def offered_rulesets() -> list[KingdominoRules]:
    return [kingdomino_rules(each.ruleset) for each in CATALOGUE.listing(GAME).entries]


def usual_rulesets(rulesets: Sequence[KingdominoRules]) -> dict[int, KingdominoRules]:
    """For each size, the first game for a table of people."""
    for_people = [each for each in rulesets if max(each.table) > 1 and not each.automa.joins]
    return {each.kingdom.size: each for each in reversed(for_people)}


def usual_ruleset(rulesets: Sequence[KingdominoRules], kingdom: Kingdom) -> KingdominoRules:
    """Of the size that the `score` command would give this kingdom."""
    size = plain_rules_for(Kingdom() if is_line(kingdom) else kingdom).kingdom.size
    return usual_rulesets(rulesets)[size]


def new_entry(taken: Sequence[Entry]) -> Entry:
    """Whoever had the next seat last time, or else the latest player who is not seated."""
    roster = load_roster()
    seated = [roster.player(entry.name) for entry in taken if entry.name.strip()]
    last_time = map(roster.player, filter(None, _last_names()[len(taken) :][:1]))
    player = next((each for each in (*last_time, *roster.players) if each not in seated), None)
    return Entry(player.name, colour=player.colour) if player else Entry()


def new_entries() -> list[Entry]:
    """As many as the last sheet had."""
    entries: list[Entry] = []
    for _ in range(min(len(_last_names()), MAX_SEATS) or 2):
        entries.append(new_entry(entries))
    return entries


def as_on_roster(entries: Iterable[Entry]) -> list[Entry]:
    """Under the names and colours that they have by now."""
    roster = load_roster()
    return [
        replace(entry, name=player.name, colour=player.colour)
        if (player := roster.find(entry.name))
        else entry
        for entry in entries
    ]


def remember_table(sheet: Sheet) -> None:
    """Names of a larger table than today's stay, for when they are added again."""
    today = [entry.name for entry in sheet.entries]
    _NAMES.set([*today, *(name for name in _last_names()[len(today) :] if name not in today)])
    remember_players(seat for n, seat in enumerate(sheet.seats) if seat.name != sheet.stand_in(n))


def _last_names() -> list[str]:
    return [name[:80].strip() for name in _NAMES.get() if isinstance(name, str)]
