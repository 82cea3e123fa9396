"""How many dice a side rolls in each rank, and what they do."""

from collections.abc import Sequence

from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.ruleset import BattleRules

FACES = range(1, 7)


def dice_for(rules: BattleRules, rank: int, attacker: Army, defender: Army) -> tuple[int, int]:
    """The attacker's and the defender's number of dice."""
    if rank == rules.general:
        return min(rules.attacker_dice, attacker.size), min(rules.defender_dice, defender.size)
    volley = rules.ranks[rank]
    return attacker.number(volley.unit) * volley.dice, defender.number(volley.unit) * volley.dice


def hits(dice: Sequence[int], needed: int) -> int:
    return sum(die >= needed for die in dice)


def general_losses(attacker: Sequence[int], defender: Sequence[int]) -> tuple[int, int]:
    """Highest against highest, second against second; the defender wins ties."""
    pairs = list(zip(sorted(attacker, reverse=True), sorted(defender, reverse=True), strict=False))
    won = sum(attack > defence for attack, defence in pairs)
    return len(pairs) - won, won


def losses(
    rules: BattleRules, rank: int, attacker: Sequence[int], defender: Sequence[int]
) -> tuple[int, int]:
    """How many units the attacker and the defender lose to these dice."""
    if rank == rules.general:
        return general_losses(attacker, defender)
    needed = rules.ranks[rank].hit
    return hits(defender, needed), hits(attacker, needed)


def hitting(
    needed: int | None, attacker: Sequence[int], defender: Sequence[int]
) -> tuple[list[bool], list[bool]]:
    """For each die of the two sides, whether it costs a unit. The general attack needs None."""
    if needed is not None:
        return [die >= needed for die in attacker], [die >= needed for die in defender]
    marks = [False] * len(attacker), [False] * len(defender)
    ranked = (sorted(range(len(d)), key=d.__getitem__, reverse=True) for d in (attacker, defender))
    for attack, defence in zip(*ranked, strict=False):
        marks[0][attack] = attacker[attack] > defender[defence]
        marks[1][defence] = not marks[0][attack]
    return marks


def chance_to_hit(needed: int) -> float:
    return hits(FACES, needed) / len(FACES)


def few_hits(scored: int, dice: int, needed: int) -> bool:
    return scored * len(FACES) < dice * hits(FACES, needed)


def few_pips(dice: Sequence[int]) -> bool:
    return sum(dice) * len(FACES) < len(dice) * sum(FACES)


def below_average(rules: BattleRules, rank: int, dice: Sequence[int]) -> bool:
    """Fewer hits than such dice give on average; in the general attack, fewer pips."""
    if rank == rules.general:
        return few_pips(dice)
    needed = rules.ranks[rank].hit
    return few_hits(hits(dice, needed), len(dice), needed)
