"""The dummy's turn: what each face of the die has it do."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove, quoted
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import listed
from kingdom_gui.games.le_havre.rules import rulebook, turns, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Roll
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, Good, unknown
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, Outcome, State, Topic
from kingdom_gui.games.le_havre.rules.table import DUMMY, PLAYER


def throw(state: State, record: LeHavreRecord, face: int | None = None) -> Roll:
    """The program's roll, or a real die's `face` with any random choice made.

    It hangs on the rolls so far, so undo never rolls again. With no deal number, the game's id
    keeps one game's rolls from being the next one's.
    """
    stream = f"roll {state.rolls}" + (f" of {record.id}" if record.at_table else "")
    dice = Dice(record.deal_number or 0, stream)
    rolled = dice.roll(state.table.rules.dummy.sides)
    if face is None and state.awaits_choice:
        face = state.face
    face = rolled if face is None else _on_the_die(state, face)
    options = choices(state, face)
    is_ours = state.awaits_choice or state.table.rules.dummy.chooser == "program"
    is_building = state.table.rules.dummy.rolls[face] == "building"
    are_known = not (is_building and state.harbour.unnamed_specials)
    return Roll(face, dice.choice(options) if options and is_ours and are_known else None)


def choices(state: State, face: int) -> list[str]:
    """The buildings or ships among which chance chooses on this face."""
    table, harbour = state.table, state.harbour
    result = None if table.is_light else table.rules.dummy.rolls[face]
    if result == "ship":
        return list(harbour.ships_on_offer)
    if result != "building":
        return []
    blocking = harbour.discs[PLAYER:] if table.rules.dummy.may_stay else harbour.discs
    return [
        key
        for key in harbour.built
        if table.buildings[key].can_enter and (state.is_final or key not in blocking)
    ]


def may_roll_again(state: State) -> bool:
    """In the light way only the player can see that a roll found nothing to take."""
    dummy = state.table.rules.dummy
    if not state.table.is_light or state.face is None or state.is_over:
        return False
    instead = dummy.empty_offer if dummy.rolls[state.face] in GOODS else dummy.nothing_to_take
    return instead == "roll_again"


def roll(state: State, move: Roll) -> Outcome:
    face = _on_the_die(state, move.face)
    if state.actor != DUMMY and not may_roll_again(state):
        raise IllegalMove("it is your turn, not the dummy’s")
    if state.awaits_choice and face != state.face:
        raise IllegalMove(f"the dummy has rolled {state.face}: name what it chooses")
    if move.choice is not None:
        _check_choice(state, face, move.choice)
    state = replace(state, face=face, rolls=state.rolls + 1, open_turn=None)
    if state.table.is_light:
        action, proviso = rulebook.dummy_rule(state.table.rules.dummy, face)
        notice = Notice(f"{face}: {action}", Topic.DUMMY, proviso)
        return turns.end_turn(state, notice) if state.actor == DUMMY else (state, [notice])
    match state.table.rules.dummy.rolls[face]:
        case "proposal":
            return _take_proposal(state)
        case "building":
            return _enter_building(state, choices(state, face), move.choice)
        case "ship":
            return _remove_ship(state, choices(state, face), move.choice)
        case good:
            return _clear_offer(state, good)


def _on_the_die(state: State, face: int) -> int:
    dummy = state.table.rules.dummy
    if face == 0 and dummy.zero_is_highest:
        return dummy.sides
    if face not in dummy.rolls:
        raise IllegalMove(f"a D{dummy.sides} shows 1 to {dummy.sides}, not {face}")
    return face


def _check_choice(state: State, face: int, choice: str) -> None:
    table = state.table
    result = None if table.is_light else table.rules.dummy.rolls[face]
    if choice in choices(state, face):
        return
    if result == "ship":
        raise IllegalMove(unknown("ship on offer called", choice, state.harbour.ships_on_offer))
    if result != "building":
        raise IllegalMove(f"a roll of {face} chooses nothing, so leave out {quoted(choice)}")
    state.check_open(choice)
    raise IllegalMove(f"the {table.name(choice)} is occupied")


def _clear_offer(state: State, rolled: Good) -> Outcome:
    dummy = state.table.rules.dummy
    good, why = rolled, f"{state.face} is the {rolled} offer"
    if not state.offers[rolled]:
        why += ", which is empty"
        most = max(state.offers.values())
        if dummy.empty_offer != "most":
            return _find_nothing(state, why, again=dummy.empty_offer == "roll_again")
        if not most:
            return _find_nothing(state, "Every offer is empty", again=False)
        start = GOODS.index(rolled) if dummy.tied_offers == "next" else 0
        tied = [each for each in GOODS[start:] + GOODS[:start] if state.offers[each] == most]
        good = tied[0]
        order = f"next after {rolled}" if dummy.tied_offers == "next" else "first"
        tie = f"{listed(tied)} tie for most, and {good} comes {order}"
        why += f"; {tie}" if len(tied) > 1 else f"; {good} has the most tokens"
    text = f"Return the {words.tokens(state.offers[good], good)} on offer to the supply."
    cleared = replace(state, offers={**state.offers, good: 0})
    return turns.end_turn(cleared, Notice(text, Topic.DUMMY, f"{why}.", (Kind.OFFER, good)))


def _proposals_open(state: State) -> list[str]:
    takes_any = state.table.rules.dummy.proposals == "any"
    return [key for key in state.top_proposals if takes_any or state.table.buildings[key].can_build]


def _take_proposal(state: State) -> Outcome:
    table, tops = state.table, _proposals_open(state)
    if not tops and state.piles is None and len(state.proposals) > 1:
        raise IllegalMove("the proposal piles have not been entered yet")
    if not tops:
        return _nothing_to_take(state, "a proposal")
    key = tops[0]
    text = f"Move the {table.name(key)} to the dummy’s area."
    why = f"{state.face} takes the lowest-numbered proposal, no. {table.buildings[key].number}."
    taken = replace(state, harbour=state.harbour.handed(key, Owner.DUMMY))
    return turns.end_turn(taken, Notice(text, Topic.DUMMY, why, (Kind.BUILDING, key)))


def _enter_building(state: State, options: list[str], choice: str | None) -> Outcome:
    if choice is None and (len(options) > 1 or state.harbour.unnamed_specials):
        return _await_choice(state, "an available building for the dummy to enter")
    if not options:
        return _nothing_to_take(state, "an available building")
    key = choice or options[0]
    text = f"Move the dummy’s disc to the {state.table.name(key)}."
    why = f"{state.face} enters a random building, free; {len(options)} available."
    entered = replace(state, harbour=state.harbour.with_disc(DUMMY, key))
    return turns.end_turn(entered, Notice(text, Topic.DUMMY, why, (Kind.BUILDING, key)))


def _remove_ship(state: State, options: list[str], choice: str | None) -> Outcome:
    if choice is None and len(options) > 1:
        return _await_choice(state, "a ship on offer for the dummy to remove")
    if not options:
        return _nothing_to_take(state, "a ship")
    kind = choice or options[0]
    ship = words.ship(state.table.rules, kind, state.harbour.ships_on_offer[kind])
    why = f"{state.face} removes a random ship; {len(options)} on offer."
    notice = Notice(f"Return the {ship} to the box.", Topic.DUMMY, why, (Kind.SHIP, kind))
    return turns.end_turn(replace(state, harbour=state.harbour.without_top_ship(kind)), notice)


def _await_choice(state: State, what: str) -> Outcome:
    if state.awaits_choice:
        first = "the town’s special building" if state.harbour.unnamed_specials else what
        raise IllegalMove(f"the dummy has rolled {state.face}: name {first}")
    notice = Notice(f"{state.face}: choose at random {what}.", Topic.DUMMY)
    return replace(state, awaits_choice=True), [notice]


def _nothing_to_take(state: State, what: str) -> Outcome:
    again = state.table.rules.dummy.nothing_to_take == "roll_again"
    return _find_nothing(state, f"{state.face} needs {what}, and there is none", again=again)


def _find_nothing(state: State, why: str, *, again: bool) -> Outcome:
    # A user's table may find nothing on any face, and must not roll for ever.
    if again and any(_finds_something(state, face) for face in state.table.rules.dummy.rolls):
        return replace(state, awaits_choice=False), [Notice("Roll again.", Topic.DUMMY, f"{why}.")]
    return turns.end_turn(state, Notice("The dummy does nothing.", Topic.DUMMY, f"{why}."))


def _finds_something(state: State, face: int) -> bool:
    dummy = state.table.rules.dummy
    match dummy.rolls[face]:
        case "proposal":
            return bool(_proposals_open(state))
        case "building" | "ship":
            return bool(choices(state, face))
        case good:
            return state.offers[good] > 0 or dummy.empty_offer != "roll_again"
