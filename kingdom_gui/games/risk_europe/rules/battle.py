"""One battle or siege assault, from its first dice to its last loss.

Each function returns a state that waits for the battle's next move, or one with no battle.
"""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules import dice
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules.army import (
    Army,
    Force,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.moves import (
    Assault,
    BattleMove,
    Delegate,
    Lose,
    Reroll,
    Result,
    Roll,
)
from kingdom_gui.games.risk_europe.rules.state import Battle, State, Step


def begin(state: State, territory: str, events: list[Event]) -> State:
    attacker, defender = state.disputes[territory].camp, state.holders[territory].camp
    battle = Battle(territory, attacker, defender)
    events.append(told.battle_began(state, battle))
    return _await_dice(state, battle)


def begin_assault(state: State, move: Assault, events: list[Event]) -> State:
    events.append(told.assaulted(state, move))
    battle = Battle(move.target, state.seat, state.holders[move.target].camp, move.source)
    return replace(state, battle=battle, step=Step.ROLL)


def dice_wanted(state: State, battle: Battle) -> tuple[int, int]:
    """How many dice the attacker and the defender roll now."""
    if battle.assault_from:
        return state.army(battle.assault_from, battle.attacker).siege * state.rules.assault.dice, 0
    if battle.defender_dice:
        return 0, len(battle.defender_dice)
    return dice.dice_for(state.rules.battle, battle.rank, *armies(state, battle))


def rank_name(state: State, battle: Battle) -> str:
    """A kind of unit, "general" or "assault"."""
    rules = state.rules.battle
    if battle.assault_from:
        return "assault"
    return "general" if battle.rank == rules.general else rules.ranks[battle.rank].unit


def needed_to_hit(state: State, rank: str) -> int | None:
    """For a `rank_name`; None in the general attack, where dice are compared."""
    if rank == "assault":
        return state.rules.assault.hit
    return next((each.hit for each in state.rules.battle.ranks if each.unit == rank), None)


def armies(state: State, battle: Battle) -> tuple[Army, Army]:
    """The attacker's and the defender's units in the territory."""
    place = battle.territory
    return state.army(place, battle.attacker), state.army(place, battle.defender)


def losses_due(state: State, battle: Battle) -> int:
    """How many units the seat to move must give up."""
    return battle.attacker_hit if state.seat == battle.attacker else battle.defender_hit


def fight(state: State, battle: Battle, move: BattleMove, events: list[Event]) -> State:
    match move, state.step:
        case Roll() as roll, Step.ROLL:
            return _roll(state, battle, roll, events)
        case Reroll(again=True), Step.REROLL:
            return replace(state, battle=replace(battle, rerolled=True), step=Step.ROLL)
        case Reroll(), Step.REROLL:
            return _count_hits(state, battle, events)
        case Lose(army), Step.LOSE:
            return _lose(state, battle, army, events)
        case Delegate(), _:
            return _delegate(state, battle, events)
        case Result() as result, _:
            return _enter_result(state, battle, result, events)
    raise IllegalMove(tr("the battle is waiting for {move}", move=state.waiting_for))


def _await_dice(state: State, battle: Battle) -> State:
    """Skips the ranks in which nobody rolls."""
    rank, sides = battle.rank, armies(state, battle)
    while not any(dice.dice_for(state.rules.battle, rank, *sides)):
        rank += 1
    return replace(state, battle=replace(battle, rank=rank), step=Step.ROLL, seat=battle.attacker)


def _roll(state: State, battle: Battle, roll: Roll, events: list[Event]) -> State:
    wanted = dice_wanted(state, battle)
    if (len(roll.attacker), len(roll.defender)) != wanted:
        raise IllegalMove(
            tr(
                "the attacker rolls {attack} and the defender {defence} dice, "
                "not {one} and {other}",
                attack=wanted[0],
                defence=wanted[1],
                one=len(roll.attacker),
                other=len(roll.defender),
            )
        )
    if any(die not in dice.FACES for die in (*roll.attacker, *roll.defender)):
        raise IllegalMove(tr("a die shows 1 to 6"))
    events.append(told.rolled(state, battle, rank_name(state, battle), roll))
    battle = replace(
        battle, attacker_dice=battle.attacker_dice or roll.attacker, defender_dice=roll.defender
    )
    if roll.defender and battle.territory in state.castles and not battle.rerolled:
        return _offer_reroll(state, battle, events)
    return _count_hits(state, battle, events)


def _chooses(state: State, battle: Battle, camp: int) -> bool:
    return not state.camps[camp].automaton and camp not in battle.delegated


def _offer_reroll(state: State, battle: Battle, events: list[Event]) -> State:
    if _chooses(state, battle, battle.defender):
        return replace(state, battle=battle, step=Step.REROLL, seat=battle.defender)
    poor = dice.below_average(state.rules.battle, battle.rank, battle.defender_dice)
    if poor and state.rules.automatons.readings.rerolls == "below-average":
        battle = replace(battle, rerolled=True)
        return replace(state, battle=battle, step=Step.ROLL, seat=battle.defender)
    return _count_hits(state, battle, events)


def _count_hits(state: State, battle: Battle, events: list[Event]) -> State:
    if battle.assault_from:
        hit = 0, dice.hits(battle.attacker_dice, state.rules.assault.hit)
    else:
        rules = state.rules.battle
        hit = dice.losses(rules, battle.rank, battle.attacker_dice, battle.defender_dice)
    battle = replace(
        battle, attacker_dice=(), defender_dice=(), attacker_hit=hit[0], defender_hit=hit[1]
    )
    return _take_losses(state, battle, events)


def _take_losses(state: State, battle: Battle, events: list[Event]) -> State:
    sides = (battle.attacker, battle.attacker_hit), (battle.defender, battle.defender_hit)
    for camp, hit in sides:
        if not hit:
            continue
        army = state.army(battle.territory, camp)
        if _chooses(state, battle, camp) and hit < army.size and len(army.counts()) > 1:
            return replace(state, battle=battle, step=Step.LOSE, seat=camp)
        fallen = army.first(hit, state.rules.automatons.readings.loses_first)
        state, battle = _remove(state, battle, camp, fallen, events)
    if battle.assault_from or not all(armies(state, battle)):
        return _end(state, battle, events)
    if battle.rank == state.rules.battle.general:
        return _await_dice(state, replace(battle, rank=0, rerolled=False))
    return _await_dice(state, replace(battle, rank=battle.rank + 1))


def _remove(
    state: State, battle: Battle, camp: int, fallen: Army, events: list[Event]
) -> tuple[State, Battle]:
    if fallen:
        text = tr("{camp} loses {army}.", camp=state.name(camp), army=fallen)
        events.append(told.Lost(text, camp, battle.territory, fallen))
        state = state.with_fewer(battle.territory, camp, fallen)
    if camp == battle.attacker:
        return state, replace(battle, attacker_hit=0)
    return state, replace(battle, defender_hit=0)


def _lose(state: State, battle: Battle, fallen: Army, events: list[Event]) -> State:
    due = losses_due(state, battle)
    if fallen.size != due:
        raise IllegalMove(
            tr_plural(
                "{camp} must lose {count} unit",
                "{camp} must lose {count} units",
                due,
                camp=state.name(state.seat),
            )
        )
    _check_holds(state, battle, state.seat, fallen)
    return _take_losses(*_remove(state, battle, state.seat, fallen, events), events)


def _check_holds(state: State, battle: Battle, camp: int, part: Army) -> None:
    army, place = state.army(battle.territory, camp), translated(battle.territory)
    if not army.holds(part):
        raise IllegalMove(
            tr("{camp} has only {army} in {place}", camp=state.name(camp), army=army, place=place)
        )


def _delegate(state: State, battle: Battle, events: list[Event]) -> State:
    asked = (battle.attacker, battle.defender) if state.step is Step.ROLL else (state.seat,)
    battle = replace(battle, delegated=battle.delegated.union(asked))
    if state.step is Step.REROLL:
        return _offer_reroll(state, battle, events)
    if state.step is Step.LOSE:
        return _take_losses(state, battle, events)
    return replace(state, battle=battle)


def _enter_result(state: State, battle: Battle, result: Result, events: list[Event]) -> State:
    if battle.assault_from:
        raise IllegalMove(tr("a Siege Assault is settled by its dice"))
    if bool(result.winner) != bool(result.survivors):
        raise IllegalMove(tr("the winner, and only the winner, has units left"))
    for side, camp in (("attacker", battle.attacker), ("defender", battle.defender)):
        army = state.army(battle.territory, camp)
        left = result.survivors if side == result.winner else Army()
        _check_holds(state, battle, camp, left)
        state, battle = _remove(state, battle, camp, army.minus(left), events)
    return _end(state, battle, events)


def _end(state: State, battle: Battle, events: list[Event]) -> State:
    attackers, defenders = armies(state, battle)
    left = None
    if attackers or defenders:
        left = Force(battle.attacker if attackers else battle.defender, attackers or defenders)
    if not battle.assault_from:
        events.append(told.battle_ended(state, battle, left))
    # Counted before the territory changes hands: a tile does not pay for its own capture.
    prize = sum(tile.coins_per_win for tile in state.bonuses(battle.attacker).values())
    if attackers and prize:
        text = tr(
            "{camp}’s bonus tile pays {coins} for the victory.",
            camp=state.name(battle.attacker),
            coins=coins_text(prize),
        )
        events.append(told.Paid(text, battle.attacker))
        state = state.with_coins(battle.attacker, prize)
    return replace(state.with_forces(battle.territory, left, None), battle=None)
