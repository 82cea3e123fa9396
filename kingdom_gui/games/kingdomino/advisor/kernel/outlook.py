"""What the network sees of the rest of the game: the draft, the rules and the unseen dominoes."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import beside
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count
from kingdom_gui.games.kingdomino.advisor.kernel.layout import (
    NOBODY,
    SUPPLY_FEATURES,
    Record,
)
from kingdom_gui.games.kingdomino.advisor.kernel.turns import allowed, spent_after


@inner
def _describe_demand(rules: Record, game: Record, seat: int, work: Record) -> None:
    """How much more the rivals want each terrain than they want the others."""
    for rival in range(rules.seats):
        kingdom = game.kingdoms[rival]
        for region in range(0 if rival == seat else kingdom.regions):
            if beside(kingdom.cells[region]) & kingdom.free:
                row = work.supply[kingdom.terrain[region]]
                row[9] = max(row[9], count(kingdom.cells[region]) * 0.2)
                row[10] = max(row[10], kingdom.crowns[region] * rules.scale * 0.3)
    for feature in range(9, 11):
        mean = 0.0
        for terrain in range(rules.terrains):
            mean += work.supply[terrain, feature] / rules.terrains
        for terrain in range(rules.terrains):
            work.supply[terrain, feature] -= mean


@inner
def describe_supply(rules: Record, game: Record, seat: int, work: Record) -> None:
    """How much of each terrain the unseen dominoes hold, and how late in a line it comes."""
    for terrain in range(rules.terrains):
        for feature in range(SUPPLY_FEATURES):
            work.supply[terrain, feature] = 0
        for other in range(rules.terrains):
            work.pairs[terrain, other] = 0
    share = 1.0 / max(game.unseen, 1)
    for index in range(game.unseen):
        domino = game.stack[index]
        lateness = 2.0 * domino / rules.dominoes - 1.0
        for half in range(2):
            row = work.supply[rules.terrain[domino, half]]
            crowns = rules.crowns[domino, half] * rules.scale
            row[0] += 2.5 * share
            row[1] += 6.0 * share * crowns
            row[2] += 6.0 * share * (crowns > 0)
            row[3] += 5.0 * share * (rules.terrain[domino, 0] == rules.terrain[domino, 1])
            row[4] += 5.0 * share * lateness
            row[5] += 8.0 * share * lateness * crowns
            work.pairs[rules.terrain[domino, half], rules.terrain[domino, 1 - half]] += share
            row[6] += 4.0 * share * rules.crowns[domino, 1 - half] * rules.scale
            row[11] += 4.0 * share * max(crowns - 1, 0)
    _describe_demand(rules, game, seat, work)


@inner
def _place(rules: Record, position: int) -> float:
    """From 0 for the first of a line to 1 for the last. With no rival, the order is nothing."""
    if rules.seats == 1:
        return 0.0
    place: float = 0.5 if position == NOBODY else position / max(rules.line - 1, 1)
    return place


@inner
def _describe_draft(rules: Record, game: Record, king: int, pick: int, work: Record) -> None:
    table, last, spent = work.table, game.last[king], game.spent[king]
    if pick != NOBODY:
        last, spent = pick, spent_after(rules, game, king, pick)
    positions = allowed(rules, last, spent) or (1 << rules.line) - 1
    for position in range(rules.line):
        quarter = (4 * position + 2) // rules.line
        table[12 + quarter] += (positions >> position & 1) * 4.0 / rules.line
        table[16] += 2.0 * (rules.line - count(rules.next_after[position])) / rules.line**2
    place = _place(rules, last)
    table[17] = place
    table[18] = place * place
    table[19] = count(spent) / rules.line
    table[20] = min(rules.line, 8) * 0.5 - 2.0
    table[21] = min(rules.line - rules.kings, 6) * 0.3
    for other in range(rules.kings):
        if other != king and rules.seat_of[other] == rules.seat_of[king]:
            is_yet_to_pick = work.to_come & 1
            table[22] = is_yet_to_pick
            table[23 + is_yet_to_pick] = _place(rules, game.last[other])
            table[25] = 0 if is_yet_to_pick else min(place, table[23])


@inner
def describe_table(rules: Record, game: Record, king: int, pick: int, work: Record) -> None:
    """The prospects of a king's seat with `work.to_come` dominoes to get, after any `pick`."""
    table, to_come = work.table, min(work.to_come, rules.size * rules.size // 2 + 4)
    table[0] = 1.0
    table[1] = to_come * 0.12
    table[2] = min(to_come, 6) * 0.2
    table[3] = to_come == 1
    table[4] = to_come == 2
    table[5] = rules.size * 0.5 - 2.5
    table[6] = max(min(rules.per_discard * rules.scale, 3), -10) * 0.2
    table[7] = rules.collectors > 0
    table[8] = (rules.seats - 1) * 0.4
    table[9] = rules.kings > rules.seats
    table[10] = rules.drafts
    table[11] = rules.once_per_phase
    for feature in range(12, len(table)):
        table[feature] = 0
    if rules.drafts:
        _describe_draft(rules, game, king, pick, work)
    table[26] = to_come == 3
    table[27] = min(to_come * rules.line * rules.seats / rules.kings / max(game.unseen, 1), 1.5)
    table[28] = rules.seat_of[king] == rules.dorothy
    table[29] = rules.dorothy != NOBODY and rules.seat_of[king] != rules.dorothy
    for terrain in range(rules.terrains):
        row = work.supply[terrain]
        row[7] = row[0] * table[1]
        row[8] = row[1] * table[1]
