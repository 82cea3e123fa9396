"""Where the variant leaves a rule open, and the ways to read it that set-up offers."""

from collections.abc import Hashable

from kingdom_gui.core.play.readings import Reading
from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.risk_europe.rules.army import UNITS
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules


def _of_automatons(
    key: str, question: str, answers: dict[Hashable, str], written: Hashable = None
) -> Reading:
    return Reading(f"automatons.readings.{key}", question, answers, written)


_TAKES_IT: dict[Hashable, str] = {
    True: tr_later("An automaton uses it"),
    False: tr_later("An automaton goes without"),
}

READINGS = (
    _of_automatons(
        "reshuffles",
        tr_later("An automaton’s deck is reshuffled:"),
        {
            "round-start": tr_later("Only as a round starts"),
            "when-empty": tr_later("Whenever it is empty"),
        },
        written="round-start",
    ),
    _of_automatons(
        "empty_row",
        tr_later("When nothing in its row of the purchase table can be had:"),
        {
            "lower-row": tr_later("It buys a lower row, or else taxes"),
            "tax": tr_later("It taxes"),
            "pass": tr_later("It does nothing"),
        },
    ),
    _of_automatons(
        "idle_armies",
        tr_later("When its lists give it no move:"),
        {"advance": tr_later("An army advances on a city"), "stay": tr_later("Its armies stay")},
    ),
    _of_automatons(
        "keeps_change",
        tr_later("When a row costs less than its coins:"),
        {True: tr_later("It keeps the change"), False: tr_later("The change buys footmen")},
    ),
    _of_automatons(
        "buys_on",
        tr_later("With more coins than the last row:"),
        {True: tr_later("It buys a row for the rest too"), False: tr_later("It keeps the rest")},
    ),
    _of_automatons(
        "spare_castle",
        tr_later("When all its cities have castles:"),
        {
            "unbought": tr_later("It buys no castle"),
            "outside-cities": tr_later("It builds outside its cities"),
        },
    ),
    _of_automatons(
        "leaves_when_crossing",
        tr_later("In an empty territory that it crosses:"),
        {1: tr_later("It leaves one unit"), 0: tr_later("It leaves none")},
    ),
    _of_automatons(
        "loses_first",
        tr_later("In a battle it first loses:"),
        {UNITS: tr_later("Its cheapest units"), UNITS[::-1]: tr_later("Its dearest units")},
    ),
    _of_automatons(
        "rerolls",
        tr_later("In a castle it re-rolls:"),
        {"below-average": tr_later("A roll below the average"), "never": tr_later("Never")},
    ),
    _of_automatons("castle_discount", tr_later("Berlin’s cheaper castles:"), _TAKES_IT),
    _of_automatons("free_maneuver", tr_later("Berlin’s free Maneuver:"), _TAKES_IT),
    _of_automatons("supply_line", tr_later("Kiev’s supply line for new units:"), _TAKES_IT),
    _of_automatons(
        "fallback_neighbour",
        tr_later("At set-up, with no listed neighbour free:"),
        {"random": tr_later("A die chooses another"), "first": tr_later("It takes the first free")},
    ),
    Reading(
        "fortify.disputed",
        tr_later("A territory under attack:"),
        {True: tr_later("May be fortified"), False: tr_later("May not be fortified")},
    ),
)


def readings_of(rules: RiskRules) -> list[Reading]:
    """Without any for which a user's ruleset has an answer of its own."""
    return [each for each in READINGS if each.value_in(rules) in each.answers]
