"""Which positions of a line a king may pick from. Positions count from 0."""

from collections.abc import Sequence

from kingdom_gui.core.play.record import YOU, Seat
from kingdom_gui.core.wording import listed, ordinal, tr, tr_plural
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import State


def picks_so_far(state: State, king: int) -> list[int]:
    """The position that the king took in each line before this round's new one."""
    lines = state.lines[: state.round]
    return [at for line in lines for at, slot in enumerate(line) if slot.king == king]


def spent_positions(set_up: SetUp, picks: Sequence[int]) -> list[int]:
    """The positions already taken in the phase that the next pick belongs to."""
    if not set_up.rules.draft.once_per_phase:
        return []
    return list(picks[len(picks) - len(picks) % set_up.line :])


def phase_caption(set_up: SetUp, picks: Sequence[int]) -> str:
    """Names the next pick's phase by its picks, as they run one ahead of the rounds."""
    first = len(picks) - len(picks) % set_up.line + 1
    last = min(first + set_up.line - 1, set_up.rounds)
    return tr("Picks {first}–{last} of {all}", first=first, last=last, all=set_up.rounds)


def limits(set_up: SetUp, picks: Sequence[int]) -> dict[int, str]:
    """The positions that the draft keys close after these picks, each with the reason."""
    closed = {}
    allowed = set_up.rules.draft.next_after.get(picks[-1] + 1) if picks else None
    if allowed is not None:
        names = [ordinal(at) for at in sorted(set(allowed)) if at <= set_up.line]
        why = tr_plural(
            "you took the {taken}, so only the {open} is open",
            "you took the {taken}, so only the {open} are open",
            len(names),
            taken=ordinal(picks[-1] + 1),
            open=listed(names),
        )
        closed = {at: why for at in range(set_up.line) if at + 1 not in allowed}
    for at in spent_positions(set_up, picks):
        closed[at] = tr("you have taken the {taken} in this phase already", taken=ordinal(at + 1))
    return closed


def _taken_by(seat: Seat) -> str:
    if seat.name == YOU:
        return tr("your king is on that domino already")
    return tr("{name}’s king is on that domino already", name=seat.title)


def closed_positions(state: State) -> dict[int, str]:
    """The positions of the new line that the acting king may not take, each with the reason."""
    taken = {
        at: _taken_by(state.seats[state.kings[slot.king]])
        for at, slot in enumerate(state.new_line)
        if slot.king is not None
    }
    closed = limits(state.set_up, picks_so_far(state, state.king)) | taken
    return closed if len(closed) < len(state.new_line) else taken


def open_positions(state: State) -> list[int]:
    closed = closed_positions(state)
    return [at for at in range(len(state.new_line)) if at not in closed]


def open_after(state: State, position: int) -> list[int]:
    """The positions of the following line that this pick would leave open to the acting king."""
    closed = limits(state.set_up, [*picks_so_far(state, state.king), position])
    everything = range(state.set_up.line)
    return [at for at in everything if at not in closed] or list(everything)
