"""The dummy's turn: what each face of the die has it do."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove, quoted
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.wording import listed, tr, tr_plural
from kingdom_gui.games.le_havre.rules import nouns, simple_mode, turns, words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Roll
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, Good
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, Outcome, State, Topic

_MOST_THROWS = 40


def throw(state: State, record: LeHavreRecord, face: int | None = None) -> Roll:
    """The program's roll, or a real die's `face` with any random choice made.

    It hangs on the rolls so far, so undo never rolls again. With no deal number, the game's id
    keeps one game's rolls from being the next one's.
    """
    stream = f"roll {state.rolls}" + (f" of {record.id}" if record.at_table else "")
    dice = Dice(record.deal_number or 0, stream)
    rolled = dice.roll(state.set_up.rules.dummy.sides)
    if face is None and state.awaits_choice:
        face = state.face
    face = rolled if face is None else _on_the_die(state, face)
    options = choices(state, face)
    is_asked = state.awaits_choice or simple_mode.picks_again(state, face)
    is_ours = is_asked or state.set_up.rules.dummy.chooser == "program"
    is_building = state.set_up.rules.dummy.rolls[face] == "building"
    are_known = not (is_building and state.harbour.unnamed_specials)
    return Roll(face, dice.choice(options) if options and is_ours and are_known else None)


def throws(state: State, record: LeHavreRecord) -> list[Roll]:
    """The program's rolls, up to one that need not be rolled again; raises IllegalMove."""
    made: list[Roll] = []
    while len(made) < _MOST_THROWS:
        made.append(throw(state, record))
        face = made[-1].face
        finds_none = simple_mode.kind_picked(state, face) is not None and not choices(state, face)
        state, notices = roll(state, made[-1])
        is_void = finds_none and simple_mode.may_roll_again(state)
        if not (is_void or notices[0].topic is Topic.AGAIN):
            break
    return made


def choices(state: State, face: int) -> list[str]:
    """The buildings or ships among which chance chooses on this face."""
    set_up, harbour = state.set_up, state.harbour
    if set_up.is_simple:
        return simple_mode.choices(state, face)
    result = set_up.rules.dummy.rolls[face]
    if result == "ship":
        return list(harbour.ships_on_offer)
    if result != "building":
        return []
    may_stay = set_up.rules.dummy.may_stay or (state.is_final and set_up.rules.final_may_stay)
    own = None if may_stay else harbour.discs[DUMMY]
    other = None if state.is_final else harbour.discs[PLAYER]
    return [k for k in harbour.built if set_up.buildings[k].can_enter and k not in (own, other)]


def roll(state: State, move: Roll) -> Outcome:
    face = _on_the_die(state, move.face)
    picks_again = move.choice is not None and simple_mode.picks_again(state, face)
    if state.actor != DUMMY and not (picks_again or simple_mode.may_roll_again(state)):
        raise IllegalMove(tr("it is your turn, not the dummy’s"))
    if state.awaits_choice and face != state.face:
        raise IllegalMove(tr("the dummy has rolled {face}: name what it chooses", face=state.face))
    if move.choice is not None:
        _check_choice(state, face, move.choice)
    if state.set_up.is_simple:
        return simple_mode.roll(state, face, move.choice)
    state = replace(state, face=face, rolls=state.rolls + 1, open_turn=None)
    match state.set_up.rules.dummy.rolls[face]:
        case "proposal":
            return _take_proposal(state)
        case "building":
            return _enter_building(state, choices(state, face), move.choice)
        case "ship":
            return _remove_ship(state, choices(state, face), move.choice)
        case good:
            return _clear_offer(state, good)


def _on_the_die(state: State, face: int) -> int:
    dummy = state.set_up.rules.dummy
    if face == 0 and dummy.zero_is_highest:
        return dummy.sides
    if face not in dummy.rolls:
        problem = tr("a D{sides} shows 1 to {sides}, not {face}", sides=dummy.sides, face=face)
        raise IllegalMove(problem)
    return face


def _check_choice(state: State, face: int, choice: str) -> None:
    set_up, name = state.set_up, quoted(choice)
    result = set_up.rules.dummy.rolls[face]
    if choice in choices(state, face):
        return
    if result not in ("building", "ship"):
        problem = tr("a roll of {face} chooses nothing, so leave out {name}", face=face, name=name)
        raise IllegalMove(problem)
    if set_up.is_simple:
        raise IllegalMove(tr("{name} is not ticked and free", name=name))
    if result == "ship":
        raise IllegalMove(nouns.SHIP_ON_OFFER.unknown(choice, state.harbour.ships_on_offer))
    state.check_open(choice)
    raise IllegalMove(tr("the {building} is occupied", building=set_up.name(choice)))


def _clear_offer(state: State, rolled: Good) -> Outcome:
    dummy, face, name = state.set_up.rules.dummy, state.face, words.good(rolled)
    good, reason = rolled, tr("{face} is the {good} offer.", face=face, good=name)
    if not state.offers[rolled]:
        reason = tr("{face} is the {good} offer, which is empty.", face=face, good=name)
        most = max(state.offers.values())
        if dummy.empty_offer != "most":
            return _find_nothing(state, reason, rolled)
        if not most:
            return _find_nothing(state, tr("Every offer is empty."), rolled)
        start = GOODS.index(rolled) if dummy.tied_offers == "next" else 0
        tied = [each for each in GOODS[start:] + GOODS[:start] if state.offers[each] == most]
        good, reason = tied[0], words.sentences(reason, _why_fullest(state, tied))
    goods = words.tokens(state.offers[good], good)
    text = tr("Return the {goods} on offer to the supply.", goods=goods)
    cleared = replace(state, offers={**state.offers, good: 0})
    return turns.end_turn(cleared, Notice(text, Topic.DUMMY, (Kind.OFFER, good), reason=reason))


def _why_fullest(state: State, tied: list[Good]) -> str:
    good, goods = words.good(tied[0]), listed(map(words.good, tied))
    if len(tied) == 1:
        return tr("The {good} offer is the fullest.", good=good)
    if state.set_up.rules.dummy.tied_offers == "next":
        return tr("Of the fullest, {goods}, {good} comes next.", goods=goods, good=good)
    return tr("Of the fullest, {goods}, {good} comes first.", goods=goods, good=good)


def _proposals_open(state: State) -> list[str]:
    takes_any = state.set_up.rules.dummy.proposals == "any"
    return [
        key for key in state.top_proposals if takes_any or state.set_up.buildings[key].can_build
    ]


def _take_proposal(state: State) -> Outcome:
    set_up, tops, face = state.set_up, _proposals_open(state), state.face
    if not tops and state.piles is None and len(state.proposals) > 1:
        raise IllegalMove(tr("the proposal piles have not been entered yet"))
    if not tops:
        reason = tr("{face} needs a proposal, and there is none.", face=face)
        return _find_nothing(state, reason, "proposal")
    key, number = tops[0], set_up.buildings[tops[0]].number
    text = tr("Move the {building} to the dummy’s area.", building=set_up.name(key))
    reason = tr("{face} takes the lowest proposal, no. {number}.", face=face, number=number)
    taken = replace(state, harbour=state.harbour.handed(key, Owner.DUMMY))
    return turns.end_turn(taken, Notice(text, Topic.DUMMY, (Kind.BUILDING, key), reason=reason))


def _enter_building(state: State, options: list[str], choice: str | None) -> Outcome:
    face = state.face
    if choice is None and (len(options) > 1 or state.harbour.unnamed_specials):
        return _await_choice(state, tr("{face}: the dummy enters a random building.", face=face))
    if not options:
        reason = tr("{face} needs an available building, and there is none.", face=face)
        return _find_nothing(state, reason, "building")
    key = choice or options[0]
    text = tr("Move the dummy’s disc to the {building}.", building=state.set_up.name(key))
    reason = tr_plural(
        "{face} enters a random building; {count} is available.",
        "{face} enters a random building; {count} are available.",
        len(options),
        face=face,
    )
    entered = replace(state, harbour=state.harbour.with_disc(DUMMY, key))
    return turns.end_turn(entered, Notice(text, Topic.DUMMY, (Kind.BUILDING, key), reason=reason))


def _remove_ship(state: State, options: list[str], choice: str | None) -> Outcome:
    face = state.face
    if choice is None and len(options) > 1:
        return _await_choice(state, tr("{face}: the dummy removes a random ship.", face=face))
    if not options:
        reason = tr("{face} needs a ship, and there is none.", face=face)
        return _find_nothing(state, reason, "ship")
    kind = choice or options[0]
    ship = words.ship(state.set_up.rules, kind, state.harbour.ships_on_offer[kind])
    reason = tr_plural(
        "{face} removes a random ship; {count} is on offer.",
        "{face} removes a random ship; {count} are on offer.",
        len(options),
        face=face,
    )
    text = tr("Return the {ship} to the box.", ship=ship)
    notice = Notice(text, Topic.DUMMY, (Kind.SHIP, kind), reason=reason)
    return turns.end_turn(replace(state, harbour=state.harbour.without_top_ship(kind)), notice)


def _await_choice(state: State, text: str) -> Outcome:
    if state.awaits_choice and state.harbour.unnamed_specials:
        raise IllegalMove(tr("first name the town’s special building"))
    if state.awaits_choice:
        raise IllegalMove(tr("the dummy has rolled {face}: name what it chooses", face=state.face))
    return replace(state, awaits_choice=True), [Notice(text, Topic.NOTE)]


def _find_nothing(state: State, reason: str, result: str) -> Outcome:
    dummy = state.set_up.rules.dummy
    # A user's table may find nothing on any face, and must not roll for ever.
    can_end = any(_ends_the_turn(state, face) for face in dummy.rolls)
    if dummy.instead_of(result) == "roll_again" and can_end:
        again = Notice(tr("Roll again."), Topic.AGAIN, reason=reason)
        return replace(state, awaits_choice=False), [again]
    return turns.end_turn(state, Notice(tr("The dummy does nothing."), Topic.DUMMY, reason=reason))


def _ends_the_turn(state: State, face: int) -> bool:
    dummy = state.set_up.rules.dummy
    match dummy.rolls[face]:
        case "proposal":
            return bool(_proposals_open(state))
        case "building" | "ship":
            return bool(choices(state, face))
        case good:
            return state.offers[good] > 0 or dummy.empty_offer != "roll_again"
