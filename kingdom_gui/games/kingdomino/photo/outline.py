"""A kingdom's four corners in a photo, as a person can drag them."""

from dataclasses import dataclass, replace

Corner = tuple[float, float]

_LEAST_TURN = 1e-3


@dataclass(frozen=True)
class Outline:
    """Corners run clockwise from the top left, as fractions of the photo's width and height."""

    corners: tuple[Corner, ...] = ((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))
    columns: int = 5
    rows: int = 5

    @property
    def is_convex(self) -> bool:
        """False once the corners cross or fold, as no photo of a rectangle does."""
        ring = self.corners * 2
        return all(
            (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > _LEAST_TURN
            for (ax, ay), (bx, by), (cx, cy) in (ring[i : i + 3] for i in range(4))
        )

    @property
    def middle(self) -> Corner:
        return sum(x for x, _ in self.corners) / 4, sum(y for _, y in self.corners) / 4

    def moved(self, index: int, to: Corner) -> "Outline":
        return replace(self, corners=(*self.corners[:index], to, *self.corners[index + 1 :]))
