"""Which rulesets the compiled search can hold, and which network plays each."""

from collections.abc import Iterator

from pydantic import BaseModel

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.advisor.prospects.prospects import is_foreseen
from kingdom_gui.games.kingdomino.rules.board.token import TOKEN
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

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
# These change neither a seat's moves nor its points, or do so only through the keys above or
# through an option that `expansions` plays.
IDLE_KEYS = frozenset(
    """
    format game id name summary credits notes card targets default_target automa
    scoring.tie_breaks tiles.terrains age_of_giants the_court readings
    options.offered options.middle_kingdom options.harmony options.dynasty
    """.split()  # noqa: SIM905
)
# Each with its field in `kernel.layout.RULES`.
KERNEL_BONUSES = {"middle-kingdom": "middle_kingdom", "harmony": "harmony"}


def terrains_in_use(rules: KingdominoRules) -> list[str]:
    box = rules.tiles.box.values()
    return list(dict.fromkeys(half.terrain for domino in box for half in (domino.a, domino.b)))


def is_expanded(rules: KingdominoRules) -> bool:
    """Whether there is more to play for than the kernel sees: an expansion, or a quest."""
    return bool(rules.expansions) or any(map(is_foreseen, rules.scoring.bonus_points))


def base_rules(rules: KingdominoRules) -> KingdominoRules:
    """Without the bonuses that `Prospects` counts."""
    if not is_expanded(rules):
        return rules
    bonuses = {name: n for name, n in rules.scoring.bonuses.items() if not is_foreseen(name)}
    scoring = rules.scoring.model_copy(update={"bonuses": bonuses})
    return rules.model_copy(update={"scoring": scoring})


def why_unsupported(rules: KingdominoRules) -> str | None:
    """What to tell the player, if the search cannot play these rules."""
    if rules.kingdom.size > MAX_SIZE:
        return tr(
            "The search cannot hold a kingdom over {size}×{size}, so this is a rougher answer.",
            size=MAX_SIZE,
        )
    if len(terrains_in_use(rules)) > MAX_TERRAINS:
        return tr_plural(
            "The search cannot hold more than {count} terrain, so this is a rougher answer.",
            "The search cannot hold more than {count} terrains, so this is a rougher answer.",
            MAX_TERRAINS,
        )
    marks = (mark for domino in rules.tiles.box.values() for on in domino.marks for mark in on)
    if any(mark != TOKEN for mark in marks):
        return tr("The search does not know marks on dominoes, so this is a rougher answer.")
    bonuses = base_rules(rules).scoring.bonus_points
    unknown = [*_unknown_keys(rules), *sorted(bonuses.keys() - KERNEL_BONUSES)]
    if unknown:
        return tr(
            "The search does not know the rule {key}, so this is a rougher answer.", key=unknown[0]
        )
    return None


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
