"""What the network sees of the rest of the game: the draft, the rules and the unseen dominoes."""

from kingdom_gui.core.thinking.compiling import inner
from kingdom_gui.games.kingdomino.advisor.kernel.instructions import count
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NOBODY, SUPPLY_FEATURES, Record
from kingdom_gui.games.kingdomino.advisor.kernel.turns import allowed


@inner
def describe_supply(rules: Record, game: Record, work: Record) -> None:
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


@inner
def describe_table(rules: Record, last: int, spent: int, work: Record) -> None:
    """The seat's prospects, with `work.to_come` dominoes to get and its king on position `last`."""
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
        positions = allowed(rules, last, spent) or (1 << rules.line) - 1
        for position in range(rules.line):
            quarter = (4 * position + 2) // rules.line
            table[12 + quarter] += (positions >> position & 1) * 4.0 / rules.line
            table[16] += 2.0 * (rules.line - count(rules.next_after[position])) / rules.line**2
        place = 0.5 if last == NOBODY else last / max(rules.line - 1, 1)
        table[17] = place if rules.seats > 1 else 0.0
        table[18] = place * place if rules.seats > 1 else 0.0
        table[19] = count(spent) / rules.line
        table[20] = min(rules.line, 8) * 0.5 - 2.0
        table[21] = min(rules.line - rules.kings, 6) * 0.3
    for terrain in range(rules.terrains):
        row = work.supply[terrain]
        row[7] = row[0] * table[1]
        row[8] = row[1] * table[1]
