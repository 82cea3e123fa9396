"""What the list of games knows of a game."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from kingdom_gui.core.play.game import AnyGame
from kingdom_gui.core.play.record import Record
from kingdom_gui.core.play.report import TextScorer
from kingdom_gui.core.thinking.advice import AdvisorType

Pages_co = TypeVar("Pages_co", covariant=True)


class GameEntry(NamedTuple, Generic[Pages_co]):
    """Each part is a function that imports it, so that a command loads only what it uses."""

    id: str
    name: str
    tagline: str
    rules: Callable[[], AnyGame]
    pages: Callable[[], Pages_co]
    scorer: Callable[[], TextScorer] | None = None
    advisor: Callable[[], AdvisorType] | None = None
    # Its number at BoardGameGeek, by which other apps know it.
    bgg_id: int | None = None
    # What the expert may spend on each move of the game that sets a deal's gold.
    medal_playouts: Callable[[Record], int] = lambda _: 0
    # For the options whose id is not their name; marked with `tr_later`.
    option_names: Mapping[str, str] = {}
