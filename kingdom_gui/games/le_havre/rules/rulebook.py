"""The rules in play and the set-up checklist, worded from the ruleset's keys."""

from kingdom_gui.core.wording import counted, either, listed
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.ruleset import PILES, Dummy
from kingdom_gui.games.le_havre.rules.table import Table

_INSTEAD = {"roll_again": "roll again", "pass": "the dummy does nothing"}


def dummy_rule(dummy: Dummy, face: int) -> tuple[str, str]:
    """What to do on this face, and what to do if that cannot be done."""
    none = f"If there is none, {_INSTEAD[dummy.nothing_to_take]}."
    match dummy.rolls[face]:
        case "proposal":
            kind = "proposal" if dummy.proposals == "any" else "proposal that can be built"
            return f"Move the lowest-numbered {kind} to the dummy’s area.", none
        case "building":
            stay = " or is the one it stands in" if dummy.may_stay else ""
            which = f"Anyone’s building will do, if it is built, can be entered and is empty{stay}."
            return "Move the dummy’s disc to a random building.", f"{which} {none}"
        case "ship":
            return "Return a random ship of those on offer to the box.", none
        case good:
            return f"Return the {good} offer to the supply.", _empty_offer(dummy)


def _empty_offer(dummy: Dummy) -> str:
    if dummy.empty_offer != "most":
        return f"If it is empty, {_INSTEAD[dummy.empty_offer]}."
    tie = "the next after the rolled one" if dummy.tied_offers == "next" else "the first"
    return f"If it is empty, return the offer with the most tokens; of those tied, {tie}."


def checklist(table: Table, *, is_dealt: bool) -> list[str]:
    """The steps that lay out the real box; with a deal number the program shuffles."""
    length, rules = table.length, table.rules
    ships = [f"a {words.ship(rules, each.ship, each.value)}" for each in length.fleet]
    offers = {str(good): count for good, count in length.offers.items()}
    tiles = f"{table.turns_per_round} supply tiles"
    proposals = f"buildings {listed(sorted(length.proposals))}"
    shuffles = [
        f"Shuffle the {tiles} and lay them face down.",
        f"Shuffle {proposals} into {PILES} equal piles, each sorted with its lowest on top.",
        f"Lay {counted(length.specials, 'special building')} face down, unseen.",
    ]
    if is_dealt and not table.is_light:
        shuffles = [
            f"Keep the {tiles} at hand; the program turns them up.",
            f"Find {proposals}; the program deals the piles.",
            "Keep the special buildings at hand; the program names them.",
        ]
    return [
        *(shuffles if length.specials else shuffles[:-1]),
        f"Put {words.goods(offers)} on the offers.",
        f"Give the town the {listed(map(table.name, length.town))}.",
        f"Stack round cards {listed(length.rounds)}, the first on top.",
        f"Take {', '.join(['a disc', *ships, words.goods(length.goods)])}.",
        "Give the dummy a disc and room for its buildings. It starts.",
    ]


def describe(table: Table) -> list[tuple[str, str]]:
    dummy, loans = table.rules.dummy, table.rules.loans
    rules = {face: dummy_rule(dummy, face) for face in sorted(dummy.rolls)}
    lines = [f"{face}: {action}" for face, (action, _) in rules.items()]
    faces: dict[str, list[int]] = {}
    for face, (_, proviso) in rules.items():
        faces.setdefault(proviso, []).append(face)
    provisos = [f"On {either(on)}: {proviso}" for proviso, on in faces.items()]
    zero = [f"A die that shows 0 is a {dummy.sides}."] if dummy.zero_is_highest else []
    last = "each seat has" if dummy.final_action else "you, but not the dummy, have"
    return [
        (
            "A turn",
            f"There are {table.rounds} rounds of {table.turns_per_round} turns, which you and the "
            "dummy take by turns. Each begins with a supply tile adding its goods to the offers. "
            "Then take a whole offer, or move your disc into an empty building; fees go to the "
            "supply. You may also buy from the town, and sell to it at half value. At the Interest "
            f"tile, pay {words.tokens(loans.interest, 'franc')} if you have loans.",
        ),
        (f"The dummy’s D{dummy.sides}", "\n".join([*lines, *zero])),
        ("When it finds nothing", "\n".join(provisos)),
        (
            "A round’s end",
            "Harvest; pay the card’s food, less what your ships bring; the town may build; the "
            "round card becomes a ship. The dummy never feeds, borrows, sells or keeps goods.",
        ),
        (
            "The end",
            f"After the last round {last} one more main action, in which occupied buildings are "
            f"open. Your wealth is your buildings, ships, bonuses and cash, less {loans.penalty} "
            "for each unpaid loan.",
        ),
    ]
