"""Which rulesets the compiled search can hold, and which network plays each."""

from collections.abc import Iterator

from pydantic import BaseModel

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.set_up import SetUp

MAX_SIZE = 7
MAX_TERRAINS = 12
NETWORKS = ("solo", "table", "large", "taxed")

# The kernel stands back from a ruleset that sets any key that is in neither list.
KERNEL_KEYS = frozenset(
    """
    kingdom.size kingdom.castle kingdom.count table.kings table.dominoes table.line
    draft.enabled draft.next_after draft.once_per_phase
    scoring.bonuses scoring.middle_kingdom scoring.centre_needs_full_span scoring.harmony
    scoring.per_discard scoring.collectors tiles.dominoes
    """.split()  # noqa: SIM905
)
# These change neither a seat's moves nor its points, or do so only through the keys above.
IDLE_KEYS = frozenset(
    """
    format game id name summary credits notes card targets default_target automa
    scoring.tie_breaks tiles.terrains
    options.offered options.middle_kingdom options.harmony options.dynasty
    """.split()  # noqa: SIM905
)
_KERNEL_BONUSES = {"middle-kingdom", "harmony"}


def terrains_in_use(rules: KingdominoRules) -> list[str]:
    box = rules.tiles.box.values()
    return list(dict.fromkeys(half.terrain for domino in box for half in (domino.a, domino.b)))


def why_unsupported(rules: KingdominoRules) -> str | None:
    """What the kernel cannot play, if there is anything."""
    if rules.kingdom.size > MAX_SIZE:
        return tr("a kingdom over {size}×{size}", size=MAX_SIZE)
    if len(terrains_in_use(rules)) > MAX_TERRAINS:
        return tr("more than {count} terrains", count=MAX_TERRAINS)
    if any(any(domino.marks) for domino in rules.tiles.box.values()):
        return tr("marks on squares")
    unknown = [*_unknown_keys(rules), *sorted(rules.scoring.bonus_points.keys() - _KERNEL_BONUSES)]
    return tr("the rule '{key}'", key=unknown[0]) if unknown else None


def _unknown_keys(model: BaseModel, prefix: str = "") -> Iterator[str]:
    for name, field in type(model).model_fields.items():
        key, value = prefix + name, getattr(model, name)
        if key in KERNEL_KEYS or key in IDLE_KEYS:
            continue
        parts = list(value.values()) if isinstance(value, dict) else [value]
        if parts and isinstance(parts[0], BaseModel):
            yield from (inner for part in parts for inner in _unknown_keys(part, f"{key}."))
        elif value != field.get_default(call_default_factory=True):
            yield key


def network_name(set_up: SetUp) -> str:
    if set_up.rules.scoring.collectors:
        return "taxed"
    if set_up.rules.kingdom.size > 5:
        return "large"
    return "table" if len(set_up.seats) > 1 else "solo"
