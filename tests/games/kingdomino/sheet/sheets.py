"""Shorthand for sheets and their kingdoms."""

from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_rows, read_kingdom
from kingdom_gui.games.kingdomino.sheet.entry import Entry
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules

RULES = plain_rules()
TILES = RULES.tiles

# From photos of one real game, labelled by Mathildevib/Miniprojekt-3-King-Domino-; with scores.
REAL_GAME = {
    "G0 L0 F0 F0 F0 / G0 F0 F0 F1 G0 / G0 S1 C F0 G0 / G0 S2 L0 G2 G1 / F0 L1 L0 G1 W0": 36,
    "W0 S0 W0 M2 S0 / M1 S1 W0 W0 F0 / M2 S0 C W0 W0 / M2 M3 G0 G0 W1 / W0 W0 S0 S0 G0": 43,
    "S2 W1 F0 F0 F0 / W0 W0 F1 F0 F0 / M0 W1 C F0 L1 / W0 F1 F0 F1 L0 / L0 L0 L1 F0 L1": 52,
    "L1 W0 W1 S0 W0 / L0 W1 G2 G0 W0 / L0 W0 W0 W0 W0 / L1 W0 W0 F1 F1 / L0 L0 C L0 L0": 42,
}
REAL = next(iter(REAL_GAME))


def entry_of(rows, name=""):
    return Entry(name, read_kingdom(rows, TILES))


def rows_of(entry):
    return " / ".join(kingdom_rows(entry.kingdom, TILES))
