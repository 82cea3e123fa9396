"""Which cells of a kingdom a view has room for. Plain geometry."""

from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Frame, Kingdom

_ROOM_TO_GROW = 2
_SMALLEST = 48  # a square in pixels, where the view shows all that a kingdom could ever cover
_SMALLEST_IN_A_LARGE_FRAME = 72  # which leaves far more of the view bare


def cells_in_play(kingdom: Kingdom, frame: Frame) -> Bounds:
    """As far as the next domino could lie, so that the squares are as large as they can be."""
    reach, taken = kingdom.reach(frame), kingdom.bounds
    if kingdom.castle is None or not kingdom.fits(frame):
        return taken
    if frame.centred:
        return reach
    left, top, right, bottom = taken
    grow = _ROOM_TO_GROW
    return overlap(reach, Bounds(left - grow, top - grow, right + grow, bottom + grow))


def overlap(one: Bounds, other: Bounds) -> Bounds:
    return Bounds(
        max(one.left, other.left),
        max(one.top, other.top),
        min(one.right, other.right),
        min(one.bottom, other.bottom),
    )


def still_window(
    frame: Frame, first: Kingdom, needed: Bounds, before: Bounds | None, width: float, height: float
) -> Bounds:
    """Cells that keep their size all game, and their place unless the room is too small.

    Then the window slides from `before`, as little as it must to hold the `needed` cells.
    `first` is the kingdom as the view first showed it.
    """
    everywhere = first.reach(frame)
    smallest = _SMALLEST if frame.size <= 5 else _SMALLEST_IN_A_LARGE_FRAME
    if min(width / everywhere.width, height / everywhere.height) >= smallest:
        return everywhere
    # The cells in play never span more than this.
    least = frame.size + _ROOM_TO_GROW
    across = min(everywhere.width, int(least * width / min(width, height)))
    down = min(everywhere.height, int(least * height / min(width, height)))
    left = before.left if before else (everywhere.left + everywhere.right + 1 - across) // 2
    top = before.top if before else (everywhere.top + everywhere.bottom + 1 - down) // 2
    left = min(max(left, needed.right - across + 1), needed.left)
    top = min(max(top, needed.bottom - down + 1), needed.top)
    return Bounds(left, top, left + across - 1, top + down - 1)
