"""The expansions' paragraphs of the rules in play."""

from collections.abc import Iterator

from kingdom_gui.core.wording import listed, ordinal, tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.bonus.characters import tile_rule
from kingdom_gui.games.kingdomino.rules.expansions.court import resources
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT, GIANTS, expansion_name
from kingdom_gui.games.kingdomino.rules.set_up import SetUp


def sections(set_up: SetUp) -> dict[str, Iterator[str]]:
    return {
        expansion_name(GIANTS): _giants(set_up),
        expansion_name(COURT): _court(set_up),
        tr("Buildings and characters"): _tiles(set_up),
    }


def _giants(set_up: SetUp) -> Iterator[str]:
    if (giants := set_up.rules.giants) is None:
        return
    readings = set_up.rules.all_readings
    yield tr("Lettered dominoes come first in a line.")
    if set_up.cut:
        yield tr_plural(
            "Each line is drawn as {line}; once it is sorted, the {out} goes out.",
            "Each line is drawn as {line}; once it is sorted, the {out} go out.",
            len(set_up.cut),
            line=set_up.line_drawn,
            out=listed(ordinal(at + 1) for at in sorted(set_up.cut)),
        )
    yield tr("When you lay a domino with a giant, stand him on any free crown of your kingdom.")
    yield tr("That one crown does not count. If you have no free crown, he never comes.")
    if len(set_up.seats) > 1:
        yield tr("When you lay footprints, you may send one of your giants to a rival.")
        yield (
            tr("The rival chooses his crown; if there is none, he leaves the game.")
            if readings.sends_to_crownless
            else tr("The rival must have a free crown, and chooses which.")
        )
    elif readings.sends_alone:
        yield tr("When you lay footprints, you may send one of your giants out of the game.")
    if giants.quests:
        yield tr_plural(
            "{count} quest is turned up, and counts for everybody at the end.",
            "{count} quests are turned up, and count for everybody at the end.",
            giants.quests,
        )


def corners_rule(set_up: SetUp) -> Iterator[str]:
    if any(BONUSES[name].by_frame for name in set_up.rules.scoring.bonus_points):
        yield (
            tr("The corners are those of the frame, slid to your best score.")
            if set_up.rules.all_readings.corners == "frame"
            else tr("The corners are those of the smallest rectangle around the kingdom.")
        )


def _court(set_up: SetUp) -> Iterator[str]:
    if (court := set_up.rules.court) is None:
        return
    yield tr(
        "Each crownless square of {terrains} brings a token of its kind, which stays on it.",
        terrains=listed(map(translated, resources())),
    )
    yield tr_plural(
        "At the end of a turn you may buy a face-up tile for {count} token.",
        "At the end of a turn you may buy a face-up tile for {count} tokens of different kinds.",
        court.price,
    )
    yield tr(
        "For {price} tokens of different kinds you may instead choose any tile of the pile.",
        price=court.pile_price,
    )
    if not set_up.rules.all_readings.buys_in_last_round:
        yield tr("Nothing is bought in the last round.")
    yield tr("It goes at once on a square with no printed crown, no token and no tile.")
    yield tr("With each new line, the face-up tiles are made up to {tiles}.", tiles=court.face_up)
    yield tr("Tokens score nothing by themselves.")


def _tiles(set_up: SetUp) -> Iterator[str]:
    if court := set_up.rules.court:
        yield tr("A building goes on its own terrain, and a character on any.")
        yield from map(tile_rule, dict.fromkeys(court.pile))
