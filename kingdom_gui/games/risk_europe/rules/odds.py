"""The odds of a battle in which both sides choose losses and re-rolls as automatons do.

They are exact as far as a bound on the work, and past it estimated from sample battles.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from math import comb
from random import Random
from typing import NamedTuple

from kingdom_gui.games.risk_europe.rules import dice
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.battle import armies
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules
from kingdom_gui.games.risk_europe.rules.state import Battle, State, Step

# Branches less likely than this are dropped; together they stay far below a tenth of a percent.
_NEGLIGIBLE = 1e-9
# The work is counted in branches followed. A slice takes a few milliseconds.
_SLICE = 5_000
_MOST_SLICES = 60
_LARGEST_VOLLEY = 700  # pairs of the two sides' hits
_SAMPLED_ROLL = 8  # takes as long as this many branches

# The attacker's losses, the defender's losses, whether the castle re-rolled, and the chance.
_Outcomes = tuple[tuple[int, int, bool, float], ...]
# The weight of each pair of sizes that the battle can end with.
_Endings = dict[tuple[int, int], float]


class Sides(NamedTuple):
    attacker: Army
    defender: Army
    castle: bool = False
    rank: int = 0  # the next to roll
    rerolled: bool = False  # on this pass


@dataclass(frozen=True)
class Odds:
    attacker: float
    defender: float
    nobody: float
    attackers_left: float  # on average, when they win
    is_exact: bool


def facing(state: State, camp: int, target: str, army: Army) -> Sides | None:
    """The battle that there would be if this army of the camp's went there."""
    holder, attacker = state.holders.get(target), state.disputes.get(target)
    castle, there = target in state.castles, army.plus(state.army(target, camp))
    if holder and holder.camp != camp:
        return Sides(there, holder.army, castle)
    return Sides(attacker.army, there, castle) if attacker else None


def as_it_stands(state: State, battle: Battle) -> Sides:
    """A battle under way, if the dice that lie are kept and the losses due are taken."""
    rules, hit = state.rules, (battle.attacker_hit, battle.defender_hit)
    if battle.defender_dice:
        hit = dice.losses(rules.battle, battle.rank, battle.attacker_dice, battle.defender_dice)
    rank = (battle.rank + (state.step is not Step.ROLL)) % (rules.battle.general + 1)
    attacker, defender = (
        army.minus(army.first(lost, rules.automatons.readings.loses_first))
        for army, lost in zip(armies(state, battle), hit, strict=True)
    )
    castle = battle.territory in state.castles
    return Sides(attacker, defender, castle, rank, battle.rerolled and rank > 0)


def odds(rules: RiskRules, sides: Sides) -> Odds:
    return next(filter(None, in_slices(rules, sides)))


def in_slices(rules: RiskRules, sides: Sides) -> Iterator[Odds | None]:
    """None after each slice of the work, and at last the odds."""
    fight = _Fight(rules, sides)
    exact = yield from fight.every_ending()
    ends = exact or (yield from fight.sampled_endings())
    whole = sum(ends.values())
    won = sum(weight for (left, _), weight in ends.items() if left)
    held = sum(weight for (_, left), weight in ends.items() if left)
    attackers = sum(left * weight for (left, _), weight in ends.items())
    yield Odds(won / whole, held / whole, ends[0, 0] / whole, won and attackers / won, bool(exact))


class _Fight:
    def __init__(self, rules: RiskRules, sides: Sides) -> None:
        readings = rules.automatons.readings
        self._battle = rules.battle
        self._sizes = sides.attacker.size, sides.defender.size
        self._may_reroll = sides.castle and readings.rerolls == "below-average"
        self._first = sides.rank, self._may_reroll and not sides.rerolled
        # With losses in a fixed order, an army's size says what is in it.
        self._attackers, self._defenders = (
            [army.first(n, reversed(readings.loses_first)) for n in range(army.size + 1)]
            for army in (sides.attacker, sides.defender)
        )

    def every_ending(self) -> Generator[None, None, _Endings | None]:
        """None if that is too much work."""
        general, work, slices = self._battle.general, 0, 0
        ends: _Endings = defaultdict(float)
        waiting: dict[tuple[int, int], dict[tuple[int, int, bool], float]]
        waiting = defaultdict(lambda: defaultdict(float))
        waiting[sum(self._sizes), self._first[0]][*self._sizes, self._first[1]] = 1.0
        # Every pass costs a unit, so by falling total and rising rank no moment is met twice.
        for total, rank in product(range(sum(self._sizes), -1, -1), range(general + 1)):
            is_last = rank == general
            for (a, d, reroll), chance in waiting.pop((total, rank), {}).items():
                if not a or not d:
                    ends[a, d] += chance
                    continue
                rolls = self._dice(rank, a, d)
                if slices > _MOST_SLICES or (rolls[0] + 1) * (rolls[1] + 1) > _LARGEST_VOLLEY:
                    return None
                outcomes = (
                    _general(*rolls, reroll)
                    if is_last
                    else _volley(*rolls, reroll, self._battle.ranks[rank].hit)
                )
                for a_lost, d_lost, used, likelihood in outcomes:
                    if (share := chance * likelihood) >= _NEGLIGIBLE:
                        a_left, d_left = max(0, a - a_lost), max(0, d - d_lost)
                        again = self._may_reroll if is_last else reroll and not used
                        moment = a_left + d_left, 0 if is_last else rank + 1
                        waiting[moment][a_left, d_left, again] += share
                if (work := work + len(outcomes) + 4) > _SLICE:
                    work, slices = 0, slices + 1
                    yield None
        return ends

    def sampled_endings(self) -> Generator[None, None, _Endings]:
        ends: _Endings = defaultdict(float)
        random = Random(0)
        for _ in range(_MOST_SLICES):
            work = 0
            while work < _SLICE:
                (a, d), (rank, reroll) = self._sizes, self._first
                while a and d:
                    a_lost, d_lost, used = self._sample(random, rank, a, d, reroll)
                    a, d = max(0, a - a_lost), max(0, d - d_lost)
                    rank = (rank + 1) % (self._battle.general + 1)
                    reroll = reroll and not used if rank else self._may_reroll
                    work += _SAMPLED_ROLL
                ends[a, d] += 1
            yield None
        return ends

    def _dice(self, rank: int, a: int, d: int) -> tuple[int, int]:
        return dice.dice_for(self._battle, rank, self._attackers[a], self._defenders[d])

    def _sample(
        self, random: Random, rank: int, a: int, d: int, reroll: bool
    ) -> tuple[int, int, bool]:
        attack, defence = self._dice(rank, a, d)
        if rank == self._battle.general:
            outcomes = _general(attack, defence, reroll)
            return random.choices(outcomes, [each[3] for each in outcomes])[0][:3]
        needed = self._battle.ranks[rank].hit
        (dealt,) = random.choices(range(attack + 1), _hits(attack, needed))
        taken, second = random.choices(range(defence + 1), _hits(defence, needed), k=2)
        used = reroll and dice.few_hits(taken, defence, needed)
        return second if used else taken, dealt, used


@lru_cache(maxsize=512)
def _hits(number: int, needed: int) -> list[float]:
    p = dice.chance_to_hit(needed)
    return [comb(number, k) * p**k * (1 - p) ** (number - k) for k in range(number + 1)]


@lru_cache(maxsize=256)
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
