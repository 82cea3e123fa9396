"""The keys that fill the gaps in the expansions' rules."""

from typing import Annotated, Literal

from kingdom_gui.core.formats.schema import ANY_CASE
from kingdom_gui.core.play.ruleset import about
from kingdom_gui.games.kingdomino.rules.expansions.shipped import Shipped


class Readings(Shipped):
    file = "expansion-readings.yaml"

    corners: Annotated[
        Literal["frame", "kingdom"],
        ANY_CASE,
        about("Corners", "Those of the frame, slid to the best score, or of the kingdom itself."),
    ]
    crown_lines: Annotated[
        Literal["sharing", "runs"],
        ANY_CASE,
        about("Lines of crowns", "Two lines may share a square, or each unbroken run counts once."),
    ]
    sends_alone: Annotated[
        bool, about("Footprints alone", "With no rival, footprints send a giant out of the game.")
    ]
    sends_to_crownless: Annotated[
        bool, about("Sending to no crown", "A rival with no free crown may be sent a giant.")
    ]
    buys_in_last_round: Annotated[
        bool, about("Buying in the last round", "A tile may be bought after the last domino.")
    ]
    king_counts_hidden: Annotated[
        bool, about("King and giants", "The King also counts the crowns that giants hide.")
    ]
