"""The exact odds of a battle in which both sides choose losses and re-rolls as automatons do."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import comb

from kingdom_gui.games.risk_europe.rules import dice
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.ruleset import Rules
from kingdom_gui.games.risk_europe.rules.state import State

# Branches less likely than this are dropped; together they stay far below a tenth of a percent.
_NEGLIGIBLE = 1e-9

# The attacker's losses, the defender's losses, whether the castle re-rolled, and the chance.
_Outcomes = tuple[tuple[int, int, bool, float], ...]


@dataclass(frozen=True)
class Odds:
    attacker: float
    defender: float
    nobody: float
    attackers_left: float  # on average, when that side wins
    defenders_left: float


def attack_odds(state: State, camp: int, target: str, army: Army) -> Odds:
    """For the camp's attack on an enemy territory with this army, and any that it has there."""
    defender = state.holders[target].army
    return odds(state.rules, army.plus(state.army(target, camp)), defender, target in state.castles)


def odds(rules: Rules, attacker: Army, defender: Army, castle: bool = False) -> Odds:
    ends = _endings(rules, attacker, defender, castle)
    won = sum(chance for (left, _), chance in ends.items() if left)
    held = sum(chance for (_, left), chance in ends.items() if left)
    attackers = sum(left * chance for (left, _), chance in ends.items())
    defenders = sum(left * chance for (_, left), chance in ends.items())
    return Odds(won, held, ends[0, 0], won and attackers / won, held and defenders / held)


def _endings(
    rules: Rules, attacker: Army, defender: Army, castle: bool
) -> dict[tuple[int, int], float]:
    """The chance of each pair of sizes that the battle can end with."""
    battle, readings = rules.battle, rules.automatons.readings
    may_reroll = castle and readings.rerolls == "below-average"
    # With losses in a fixed order, an army's size says what is in it.
    attackers, defenders = (
        [army.minus(army.first(army.size - n, readings.loses_first)) for n in range(army.size + 1)]
        for army in (attacker, defender)
    )
    ends: dict[tuple[int, int], float] = defaultdict(float)
    waiting: dict[tuple[int, int], dict[tuple[int, int, bool], float]]
    waiting = defaultdict(lambda: defaultdict(float))
    waiting[attacker.size + defender.size, 0][attacker.size, defender.size, may_reroll] = 1.0
    # Every pass costs a unit, so by falling total and rising rank no moment is met twice.
    for moment in product(range(attacker.size + defender.size, -1, -1), range(battle.general + 1)):
        rank = moment[1]
        is_last = rank == battle.general
        for (a, d, reroll), chance in waiting.pop(moment, {}).items():
            if not a or not d:
                ends[a, d] += chance
                continue
            rolls = dice.dice_for(battle, rank, attackers[a], defenders[d])
            outcomes = (
                _general(*rolls, reroll)
                if is_last
                else _volley(*rolls, reroll, battle.ranks[rank].hit)
            )
            for a_lost, d_lost, used, likelihood in outcomes:
                if (share := chance * likelihood) < _NEGLIGIBLE:
                    continue
                a_left, d_left = max(0, a - a_lost), max(0, d - d_lost)
                after = a_left, d_left, may_reroll if is_last else reroll and not used
                waiting[a_left + d_left, 0 if is_last else rank + 1][after] += share
    return ends


def _hits(number: int, needed: int) -> list[float]:
    p = dice.chance_to_hit(needed)
    return [comb(number, k) * p**k * (1 - p) ** (number - k) for k in range(number + 1)]


@cache
def _volley(attacker: int, defender: int, reroll: bool, needed: int) -> _Outcomes:
    hits = _hits(defender, needed)
    poor = [reroll and dice.few_hits(k, defender, needed) for k in range(defender + 1)]
    again = sum(chance for k, chance in enumerate(hits) if poor[k])
    answers = [(k, False, chance) for k, chance in enumerate(hits) if not poor[k]]
    answers += [(k, True, again * chance) for k, chance in enumerate(hits) if again]
    return tuple(
        (taken, dealt, used, chance * answer)
        for dealt, chance in enumerate(_hits(attacker, needed))
        for taken, used, answer in answers
    )


@cache
def _general(attacker: int, defender: int, reroll: bool) -> _Outcomes:
    attacks, defences = _throws(attacker), _throws(defender)
    if reroll:
        poor = {throw for throw in defences if dice.few_pips(throw)}
        again = sum(defences[throw] for throw in poor)
        defences = {t: chance * (again + (t not in poor)) for t, chance in defences.items()}
    outcomes: dict[tuple[int, int], float] = defaultdict(float)
    for (attack, p), (defence, q) in product(attacks.items(), defences.items()):
        outcomes[dice.general_losses(attack, defence)] += p * q
    return tuple((*losses, False, chance) for losses, chance in outcomes.items())


def _throws(number: int) -> dict[tuple[int, ...], float]:
    throws = Counter(tuple(sorted(throw)) for throw in product(dice.FACES, repeat=number))
    return {throw: ways / throws.total() for throw, ways in throws.items()}
