"""Where the variant leaves the dummy's rules open, and the ways to read them."""

from collections.abc import Hashable

from kingdom_gui.core.play.readings import Reading, changed
from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.le_havre.rules.ruleset import LeHavreRules

_INSTEAD: dict[Hashable, str] = {
    "roll_again": tr_later("Roll again"),
    "pass": tr_later("The dummy does nothing"),
}

READINGS = (
    Reading(
        "dummy.no_ship",
        tr_later("The dummy is to remove a ship, and none is on offer."),
        _INSTEAD,
        written="pass",
    ),
    Reading(
        "dummy.nothing_to_take",
        tr_later("It finds no proposal to take, or no building to enter."),
        _INSTEAD,
    ),
    Reading(
        "dummy.empty_offer",
        tr_later("The offer that it rolls is empty."),
        {"most": tr_later("It clears the fullest offer"), **_INSTEAD},
        written="most",
    ),
    Reading(
        "dummy.tied_offers",
        tr_later("Several offers tie for fullest."),
        {
            "next": tr_later("It clears the next after the rolled one"),
            "first": tr_later("It clears the first from the left"),
        },
    ),
    Reading(
        "dummy.may_stay",
        tr_later("May chance choose the building that its disc stands in?"),
        {False: tr_later("No, the disc must move"), True: tr_later("Yes, the disc may stay")},
    ),
    Reading(
        "dummy.proposals",
        tr_later("Does it take a proposal that can only be bought?"),
        {"any": tr_later("Yes, any top proposal"), "buildable": tr_later("No, it passes over it")},
    ),
    Reading(
        "dummy.final_action",
        tr_later("Has the dummy a final action?"),
        {False: tr_later("No, only you have one"), True: tr_later("Yes, before yours")},
    ),
    Reading(
        "dummy.chooser",
        tr_later("Who picks the random building or ship?"),
        {"program": tr_later("The program"), "player": tr_later("You draw lots yourself")},
    ),
)


def spelled_out(rules: LeHavreRules) -> LeHavreRules:
    """With a value for every reading, for the switches to show."""
    return changed(rules, "dummy.no_ship", rules.dummy.instead_of("ship"))
