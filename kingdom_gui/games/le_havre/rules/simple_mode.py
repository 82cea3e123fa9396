"""The dummy in the simple mode, where the program knows only what the player has ticked."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.le_havre.rules import nouns, rulebook, turns, words
from kingdom_gui.games.le_havre.rules.moves import Tick
from kingdom_gui.games.le_havre.rules.set_up import DUMMY
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, Outcome, State, Topic

_KINDS = {"building": Kind.BUILDING, "ship": Kind.SHIP}


def kind_picked(state: State, face: int | None) -> Kind | None:
    """What chance picks on this face, if anything."""
    return _KINDS.get(state.set_up.rules.dummy.rolls.get(face or 0, ""))


def may_roll_again(state: State) -> bool:
    """Only the player can see that a roll found nothing to take."""
    dummy = state.set_up.rules.dummy
    if not state.set_up.is_simple or state.face is None or state.is_over:
        return False
    return dummy.instead_of(dummy.rolls[state.face]) == "roll_again"


def picks_again(state: State, face: int | None) -> bool:
    """Whether this face, after the dummy's roll, asks for another pick in place of the last."""
    is_open = state.set_up.is_simple and state.actor != DUMMY and not state.is_over
    return is_open and face == state.face and kind_picked(state, face) is not None


def can_pick_again(state: State) -> bool:
    return picks_again(state, state.face) and bool(choices(state, state.face or 0))


def choices(state: State, face: int) -> list[str]:
    kind, set_up = kind_picked(state, face), state.set_up
    passed = state.passed_over if picks_again(state, face) else _blocked(state, kind)
    every = set_up.rules.ships if kind is Kind.SHIP else set_up.buildings
    return [key for key in every if (kind, key) in state.ticked and key not in passed]


def tick(state: State, move: Tick) -> Outcome:
    set_up = state.set_up
    if not set_up.is_simple:
        raise IllegalMove(tr("only the simple mode has ticks"))
    if move.is_ship and move.key not in set_up.rules.ships:
        raise IllegalMove(nouns.SHIP.unknown(move.key, set_up.rules.ships))
    if not move.is_ship and not set_up.check_building(move.key).can_enter:
        raise IllegalMove(tr("the {building} cannot be entered", building=set_up.name(move.key)))
    one = {(Kind.SHIP if move.is_ship else Kind.BUILDING, move.key)}
    return replace(state, ticked=state.ticked | one if move.is_on else state.ticked - one), []


def roll(state: State, face: int, choice: str | None) -> Outcome:
    kind, count = kind_picked(state, face), len(choices(state, face))
    passed = state.passed_over if picks_again(state, face) else _blocked(state, kind)
    rolled = replace(state, face=face, rolls=state.rolls + 1, open_turn=None, passed_over=passed)
    if kind is None or choice is None:
        action, proviso = rulebook.dummy_rule(state.set_up.rules.dummy, face)
        text = words.sentences(tr("{face}: {action}", face=face, action=action), proviso)
        notice = Notice(text, Topic.DUMMY)
    else:
        rolled = replace(rolled, passed_over=(*passed, choice))
        if kind is Kind.SHIP:
            name = words.ship_name(state.set_up.rules, choice)
            text = tr("Return the top {ship} to the box. If it was the last, untick it.", ship=name)
        else:
            name = state.set_up.name(choice)
            text = tr("Move the dummy’s disc to the {building}.", building=name)
            rolled = replace(rolled, harbour=state.harbour.with_disc(DUMMY, choice))
        reason = tr_plural(
            "{face} picks at random; {count} is ticked and free.",
            "{face} picks at random; {count} are ticked and free.",
            count,
            face=face,
        )
        notice = Notice(text, Topic.DUMMY, (kind, choice), reason=reason)
    return turns.end_turn(rolled, notice) if state.actor == DUMMY else (rolled, [notice])


def _blocked(state: State, kind: Kind | None) -> tuple[str, ...]:
    stands_in = state.harbour.discs[DUMMY]
    must_move = kind is Kind.BUILDING and not state.set_up.rules.dummy.may_stay
    return (stands_in,) if stands_in and must_move else ()
