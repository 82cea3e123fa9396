"""Which rulesets the compiled search can hold, and which network plays each."""

from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.set_up import SetUp

MAX_SIZE = 7
MAX_TERRAINS = 12
NETWORKS = ("solo", "table", "large", "taxed")


def terrains_in_use(rules: KingdominoRules) -> list[str]:
    box = rules.tiles.box.values()
    return list(dict.fromkeys(half.terrain for domino in box for half in (domino.a, domino.b)))


def excess(rules: KingdominoRules) -> str | None:
    """What is too much for the kernel, if anything."""
    if rules.kingdom.size > MAX_SIZE:
        return f"a kingdom over {MAX_SIZE}×{MAX_SIZE}"
    if len(terrains_in_use(rules)) > MAX_TERRAINS:
        return f"more than {MAX_TERRAINS} terrains"
    return None


def network_name(table: SetUp) -> str:
    if table.rules.scoring.collectors:
        return "taxed"
    if table.rules.kingdom.size > 5:
        return "large"
    return "table" if len(table.seats) > 1 else "solo"
