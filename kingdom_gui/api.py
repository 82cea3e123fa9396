"""The public Python names. They give what the commands print with `--json`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kingdom_gui import game_list
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.replay_report import replay_report
from kingdom_gui.core.storage.record_file import load_record

__all__ = ["Refusal", "replay", "score"]


def score(text: str, ruleset: str | None = None, options: Sequence[str] = ()) -> dict[str, Any]:
    """Scores a kingdom or an arboretum; `ruleset` is an id or a path. Raises Refusal."""
    rules = game_list.CATALOGUE.load(ruleset) if ruleset else None
    scorer = game_list.scorer(rules.game if rules else game_list.MAIN_GAME)
    return dict(scorer(text, "the text", rules, options).data)


def replay(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Where the game in this record stands. Raises Refusal."""
    _, timeline = load_record(Path(path), game_list.CATALOGUE)
    return dict(replay_report(timeline).data)
