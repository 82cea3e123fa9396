"""The line that says what to do next, and the keys that do it."""

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.le_havre.rules.set_up import DUMMY
from kingdom_gui.games.le_havre.rules.state import State

Keys = list[tuple[str, str]]


def for_steps(count: int) -> tuple[str, str]:
    return tr_plural("Do {count} step on the table.", "Do {count} steps on the table.", count), ""


def for_building(state: State) -> tuple[str, str]:
    turn = state.open_turn
    assert turn is not None
    rest = tr("Or end the game.") if turn.is_final else tr("Or play on.")
    if not turn.builds:
        return tr("Click a ship to build it."), rest
    lead = tr_plural(
        "Click a proposal to build it ({count} build left).",
        "Click a proposal to build it ({count} builds left).",
        turn.builds,
    )
    return lead, rest


def for_state(state: State) -> tuple[str, str]:
    """What to do, and what else there is to say."""
    if state.is_over:
        rest = "" if state.sheet else tr("Fill in the wealth sheet for your score.")
        return tr("The game is over."), rest
    if state.needs_tile:
        return tr("Turn up the next supply tile."), tr("Click it on the left.")
    if state.harbour.unnamed_specials:
        return tr("Name the town’s special building."), tr("Choose it on the left.")
    if state.awaits_choice:
        return tr("Click what the dummy chooses."), tr("Or let the program draw.")
    if state.actor == DUMMY:
        return tr("Roll for the dummy."), ""
    if state.is_final and state.set_up.rules.final_may_stay:
        return tr("Make your final action."), tr("Occupied buildings are open.")
    if state.is_final:
        return tr("Make your final action."), tr("The dummy’s disc blocks no building.")
    if state.set_up.is_simple:
        return tr("Take your turn."), tr("Keep the ticks up to date.")
    return tr("Your turn."), tr("Take an offer, enter a building, or build.")


def keys(state: State) -> Keys:
    if state.is_over:
        return []
    if state.needs_tile:
        return [(f"1–{state.set_up.turns_per_round}", tr("that tile"))]
    if state.actor == DUMMY or state.set_up.is_simple:
        return [(tr("Space"), tr("roll") if state.actor == DUMMY else tr("done"))]
    return [("1–7", tr("take")), ("B", tr("buy")), ("M", tr("more"))]


def every_key() -> Keys:
    return [
        (tr("Space"), tr("The green button: tick off the steps, roll, end your turn")),
        (tr("Shift+Space"), tr("Take the last tick back")),
        ("R", tr("Roll, or roll again")),
        ("0–9", tr("In the dummy’s turn: what your real D10 shows")),
        ("1–7", tr("In your turn: take that offer. Else: the supply tile turned up")),
        (tr("Arrows"), tr("Go from piece to piece")),
        (tr("Enter"), tr("Take, enter or build it")),
        ("B, S", tr("Buy or sell it")),
        ("M", tr("All that can be done with it")),
        ("P", tr("The proposal piles; in the simple mode, pick again")),
        ("C", tr("Correct a count")),
    ]
