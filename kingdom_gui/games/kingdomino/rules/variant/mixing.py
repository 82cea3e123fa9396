"""Which options make no sense in a game, and why."""

from collections.abc import Collection

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.wording import either, tr
from kingdom_gui.games.kingdomino.rules.board.tiles import count_halves
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES, quests
from kingdom_gui.games.kingdomino.rules.expansions.court import resources
from kingdom_gui.games.kingdomino.rules.expansions.names import (
    COURT,
    EXPANSIONS,
    GIANTS,
    expansion_name,
)
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules


def why_not(
    option: str, rules: KingdominoRules, options: Collection[str], seats: int, has_dorothy: bool
) -> str | None:
    """Why the option cannot join the other `options` in a game that is played move by move."""
    if option not in EXPANSIONS:
        if GIANTS in options and option in quests():
            return tr(
                "with Age of Giants, {bonus} counts only when it is drawn as a quest",
                bonus=BONUSES[option].name,
            )
        return None
    if has_dorothy:
        return tr(
            "{name} has no rules for {expansion}",
            name=rules.automa.name,
            expansion=expansion_name(option),
        )
    try:
        mixed = rules.with_options([option])
    except BadKey as fault:
        return str(fault)
    return {GIANTS: _against_giants, COURT: _against_court}[option](mixed, seats)


def _against_giants(rules: KingdominoRules, seats: int) -> str | None:
    giants, seating = rules.giants, rules.table.get(seats)
    if not rules.draft.enabled:
        return tr("Age of Giants cuts the lines of a draft, and this variant has none")
    if giants is None or seating is None:
        return None
    if seating.line not in giants.cuts:
        return tr(
            "Age of Giants takes lines of {lengths}, and this variant’s have {line}",
            lengths=either(sorted(giants.cuts)),
            line=seating.line,
        )
    if (needed := seating.dominoes // seating.line * giants.line) > len(rules.tiles.box):
        return tr(
            "lines of {line} would take {needed} dominoes, and with the giants there are {count}",
            line=giants.line,
            needed=needed,
            count=len(rules.tiles.box),
        )
    return None


def _against_court(rules: KingdominoRules, _seats: int) -> str | None:
    halves = count_halves(rules.tiles.box.values())
    kinds = {half.terrain for half in halves if not half.crowns} & resources().keys()
    if rules.court and len(kinds) < rules.court.price:
        return tr("this box brings too few kinds of resource to buy a tile of The Court")
    return None
