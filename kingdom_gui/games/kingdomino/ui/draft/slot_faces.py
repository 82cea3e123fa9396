"""How each domino of the two draft lines looks in a scene, and what the note under them says."""

from dataclasses import replace

from kingdom_gui.core.wording import capitalised, either, numeral, ordinal, tr, tr_plural
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.state import Phase, Slot, State, TurnStep
from kingdom_gui.games.kingdomino.rules.steps.table import DRAWS
from kingdom_gui.games.kingdomino.ui.art.pieces import seat_picture
from kingdom_gui.games.kingdomino.ui.draft.slot_button import Look, SlotFace
from kingdom_gui.games.kingdomino.ui.turn.foresight import Answer
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task


def old_line(scene: Scene, *, is_lifted: bool) -> list[SlotFace]:
    """Before there is one, the kings in the order of their opening picks."""
    state = scene.state
    if state.round == 0 and state.lines:
        return [_opener(state, king) for king in range(len(state.kings))]
    return [_old(scene, slot, is_lifted) for slot in state.old_line]


def new_line(scene: Scene, hint: Hint | None, answer: Answer | None) -> list[SlotFace]:
    faces = [_new(scene, at, slot) for at, slot in enumerate(scene.state.new_line)]
    if answer is not None:
        at, king = answer.offer.position, seat_picture(scene.state.set_up, answer.seat)
        status = tr("hers next") if answer.certain else tr("she wants")
        faces[at] = replace(faces[at], status=status, king=king, is_foreseen=True)
    return [_rated(face, at, hint) for at, face in enumerate(faces)] if hint else faces


def _rated(face: SlotFace, at: int, hint: Hint) -> SlotFace:
    score = hint.expected_picks().get(hint.state.new_line[at].domino.number)
    if at != hint.position:
        return replace(face, badge="" if score is None else numeral(score))
    badge = tr("Best") if score is None else tr("Best {score:.1f}", score=score)
    return replace(face, badge=badge, is_best=True)


def note(scene: Scene, pointed: int | None) -> tuple[str, str]:
    """A lead and the rest; empty where the draft has no limits to tell of."""
    state, keys = scene.state, scene.state.rules.draft
    if not (keys.next_after or keys.once_per_phase) or not _is_choosing(state):
        return "", ""
    closed = draft.closed_positions(state)
    if pointed in closed:
        return tr("The {position} is closed", position=ordinal(pointed + 1)), _sentence(
            closed[pointed]
        )
    if pointed is not None and state.round + 1 < state.set_up.rounds:
        lead = tr("If you take the {position}", position=ordinal(pointed + 1))
        return lead, _open_next_time(state, draft.open_after(state, pointed))
    picks, rest = draft.picks_so_far(state, state.king), _open_now(state)
    if keys.once_per_phase:
        return draft.phase_caption(state.set_up, picks), rest
    if not picks:
        return tr("Your first pick is free."), tr("It limits your next one.")
    return tr("You took the {position}.", position=ordinal(picks[-1] + 1)), rest


def _sentence(reason: str) -> str:
    return tr("{reason}.", reason=capitalised(reason))


def _open_now(state: State) -> str:
    if len(positions := draft.open_positions(state)) == state.set_up.line:
        return tr("You may take any.")
    return tr_plural(
        "You may take only the {positions}.",
        "You may take the {positions}.",
        len(positions),
        positions=either(ordinal(at + 1) for at in positions),
    )


def _open_next_time(state: State, positions: list[int]) -> str:
    if len(positions) == state.set_up.line:
        return tr("Next time you may take any.")
    return tr_plural(
        "Next time you may take only the {positions}.",
        "Next time you may take the {positions}.",
        len(positions),
        positions=either(ordinal(at + 1) for at in positions),
    )


def _opener(state: State, king: int) -> SlotFace:
    seat, is_picking = state.kings[king], bool(state.steps)
    if is_picking and king not in state.queue:
        return SlotFace(None, Look.HOLE, tr("done"))
    look = Look.LIFTED if is_picking and king == state.king else Look.WAITING
    return SlotFace(None, look, state.seats[seat].title, seat_picture(state.set_up, seat))


def _old(scene: Scene, slot: Slot, is_lifted: bool) -> SlotFace:
    state = scene.state
    if slot.king is None:
        return SlotFace(slot.domino, Look.OUT, tr("out"))
    seat = state.kings[slot.king]
    king, name = seat_picture(state.set_up, seat), state.seats[seat].title
    name = name if len(state.seats) > 1 else ""
    is_drawing = state.phase is Phase.DRAW or state.phase in DRAWS
    has_picked = any(each.king == slot.king for each in state.new_line)
    if not is_drawing and (has_picked or slot.king not in state.queue):
        return SlotFace(slot.domino, Look.HOLE, tr("done"))
    if is_drawing or slot.king != state.king or scene.task is Task.WAIT:
        is_placed = not is_drawing and slot.king == state.king and state.phase is not Phase.PLACE
        return SlotFace(slot.domino, Look.LIFTED if is_placed else Look.PLAIN, name, king)
    if scene.task is Task.DISCARD:
        return SlotFace(slot.domino, Look.IN_HAND, tr("no room"), king, is_warning=True)
    if scene.task is Task.PLACE and not is_lifted:
        on_it = king if len(state.seats) > 1 else None
        return SlotFace(slot.domino, Look.IN_HAND, tr("lay this"), on_it)
    status = tr("in hand") if scene.task is Task.PLACE else tr("done")
    return SlotFace(slot.domino, Look.LIFTED, status, king)


def _new(scene: Scene, at: int, slot: Slot) -> SlotFace:
    state, position = scene.state, ordinal(at + 1)
    if slot.king is not None:
        seat = state.kings[slot.king]
        king = seat_picture(state.set_up, seat)
        return SlotFace(slot.domino, Look.PLAIN, state.seats[seat].title, king)
    if not _is_choosing(state):
        return SlotFace(slot.domino)
    if why := draft.closed_positions(state).get(at):
        closed = tr("{position} · closed", position=position)
        return SlotFace(slot.domino, Look.CLOSED, closed, why=_sentence(why))
    if state.holding.known and not state.holding.kingdom.has_room_for(slot.domino, state.frame):
        status = tr("{position} · won’t fit", position=position)
        why = tr("It fits nowhere in the kingdom as it is now.")
        return SlotFace(slot.domino, Look.OPEN, status, why=why, is_warning=True)
    return SlotFace(slot.domino, Look.OPEN, tr("{position} · open", position=position))


def _is_choosing(state: State) -> bool:
    """Whether a person will pick from the new line in this turn."""
    actor = state.actor
    if not isinstance(actor, int) or not state.seats[actor].is_human:
        return False
    return TurnStep(Phase.PICK, actor) in state.steps
