"""What can be known of challenges without loading the rules."""

from pathlib import Path

from kingdom_gui.core.system.paths import shipped

STARS = 3


def campaign_folder() -> Path:
    return shipped("rulesets") / "campaign"
