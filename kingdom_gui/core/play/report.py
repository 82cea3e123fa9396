"""A command's answer about one input, for scripts and for people."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:  # it brings pydantic, which --help and the start of `open` can do without
    from kingdom_gui.core.play.ruleset import Ruleset


class Report(NamedTuple):
    data: Mapping[str, object]
    lines: Sequence[str]


class TextScorer(Protocol):
    def __call__(
        self, text: str, file: str, ruleset: "Ruleset | None", options: Sequence[str]
    ) -> Report:
        """Scores a grid of text under a ruleset of its own game; raises a Refusal."""
