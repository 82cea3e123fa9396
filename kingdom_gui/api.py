"""The public Python names. They give what the commands print with `--json`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kingdom_gui import games
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.record_file import load_record
from kingdom_gui.core.replay_report import replay_report

__all__ = ["Refusal", "replay", "score"]


def score(text: str, ruleset: str | None = None, options: Sequence[str] = ()) -> dict[str, Any]:
    """Scores a kingdom or an arboretum; `ruleset` is an id or a path. Raises Refusal."""
    rules = games.CATALOGUE.load(ruleset) if ruleset else None
    scorer = games.scorer(rules.game if rules else games.MAIN_GAME)
    return dict(scorer(text, "the text", rules, options).data)


def replay(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Where the game in this record stands. Raises Refusal."""
    _, timeline = load_record(Path(path), games.CATALOGUE)
    return dict(replay_report(timeline).data)
