"""Which positions of a line a king may pick from. Positions count from 0."""

from collections.abc import Sequence

from kingdom_gui.core.wording import listed, ordinal
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import State


def picks_so_far(state: State, king: int) -> list[int]:
    """The position that the king took in each line before this round's new one."""
    lines = state.lines[: state.round]
    return [at for line in lines for at, slot in enumerate(line) if slot.king == king]


def spent_positions(table: SetUp, picks: Sequence[int]) -> list[int]:
    """The positions already taken in the phase that the next pick belongs to."""
    if not table.rules.draft.once_per_phase:
        return []
    return list(picks[len(picks) - len(picks) % table.line :])


def limits(table: SetUp, picks: Sequence[int]) -> dict[int, str]:
    """The positions that the draft keys close after these picks, each with the reason."""
    closed = {}
    allowed = table.rules.draft.next_after.get(picks[-1] + 1) if picks else None
    if allowed is not None:
        names = [ordinal(at) for at in sorted(set(allowed)) if at <= table.line]
        verb = "is" if len(names) == 1 else "are"
        why = f"you took the {ordinal(picks[-1] + 1)}, so only the {listed(names)} {verb} open"
        closed = {at: why for at in range(table.line) if at + 1 not in allowed}
    for at in spent_positions(table, picks):
        closed[at] = f"you have taken the {ordinal(at + 1)} in this phase already"
    return closed


def closed_positions(state: State) -> dict[int, str]:
    """The positions of the new line that the acting king may not take, each with the reason."""
    taken = {
        at: f"{state.seats[state.kings[slot.king]].name}'s king is on that domino already"
        for at, slot in enumerate(state.new_line)
        if slot.king is not None
    }
    closed = limits(state.table, picks_so_far(state, state.king)) | taken
    return closed if len(closed) < len(state.new_line) else taken


def open_positions(state: State) -> list[int]:
    closed = closed_positions(state)
    return [at for at in range(len(state.new_line)) if at not in closed]


def open_after(state: State, position: int) -> list[int]:
    """The positions of the following line that this pick would leave open to the acting king."""
    closed = limits(state.table, [*picks_so_far(state, state.king), position])
    everything = range(state.table.line)
    return [at for at in everything if at not in closed] or list(everything)
