"""The rules in play and the set-up checklist, worded from the ruleset's keys."""

from collections.abc import Iterator

from kingdom_gui.core.wording import capitalised, either, listed, tr, tr_plural
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.ruleset import PILES, Dummy
from kingdom_gui.games.le_havre.rules.set_up import SetUp


def dummy_rule(dummy: Dummy, face: int) -> tuple[str, str]:
    """What to do on this face, and what to do if that cannot be done."""
    result = dummy.rolls[face]
    if dummy.instead_of(result) == "roll_again":
        none = tr("If there is none, roll again.")
    else:
        none = tr("If there is none, the dummy does nothing.")
    match result:
        case "proposal" if dummy.proposals == "any":
            return tr("Move the lowest-numbered proposal to the dummy’s area."), none
        case "proposal":
            return tr("Move the lowest proposal that can be built to the dummy’s area."), none
        case "building":
            if dummy.may_stay:
                which = tr("Anyone’s will do, if it can be entered and your disc is not in it.")
            else:
                which = tr("Anyone’s will do, if it can be entered and is empty.")
            return tr("Move the dummy’s disc to a random building."), words.sentences(which, none)
        case "ship":
            return tr("Return a random ship of those on offer to the box."), none
    action = tr("Return the {good} offer to the supply.", good=words.good(result))
    return action, _empty_offer(dummy)


def _empty_offer(dummy: Dummy) -> str:
    if dummy.empty_offer == "roll_again":
        return tr("If it is empty, roll again.")
    if dummy.empty_offer == "pass":
        return tr("If it is empty, the dummy does nothing.")
    if dummy.tied_offers == "next":
        return tr("If it is empty, return the fullest; of those tied, the next after it.")
    return tr("If it is empty, return the fullest; of those tied, the first.")


def checklist(set_up: SetUp, *, is_dealt: bool) -> list[str]:
    """The steps that lay out the real box; with a deal number the program shuffles."""
    length, tiles = set_up.length, set_up.turns_per_round
    offers = {str(good): count for good, count in length.offers.items()}
    numbers = listed(sorted(length.proposals))
    shuffles = [
        tr("Shuffle the {tiles} supply tiles and lay them face down.", tiles=tiles),
        tr(
            "Shuffle buildings {numbers} into {piles} equal piles, each sorted with its lowest "
            "on top.",
            numbers=numbers,
            piles=PILES,
        ),
        tr_plural(
            "Lay {count} special building face down, unseen.",
            "Lay {count} special buildings face down, unseen.",
            length.specials,
        ),
    ]
    if is_dealt and not set_up.is_simple:
        shuffles = [
            tr("Keep the {tiles} supply tiles at hand; the program turns them up.", tiles=tiles),
            tr("Find buildings {numbers}; the program deals the piles.", numbers=numbers),
            tr("Keep the special buildings at hand; the program names them."),
        ]
    ships = (words.ship(set_up.rules, each.ship, each.value) for each in length.fleet)
    return [
        *(shuffles if length.specials else shuffles[:-1]),
        tr("Put {goods} on the offers.", goods=words.goods(offers)),
        tr("Give the town the {buildings}.", buildings=listed(map(set_up.name, length.town))),
        tr("Stack round cards {numbers}, the first on top.", numbers=listed(length.rounds)),
        tr("Take a disc, {goods}.", goods=words.goods(length.goods)),
        *(tr("Take a {ship}.", ship=ship) for ship in ships),
        tr("Give the dummy a disc and room for its buildings. It starts."),
    ]


def describe(set_up: SetUp) -> list[tuple[str, str]]:
    dummy = set_up.rules.dummy
    rules = {face: dummy_rule(dummy, face) for face in sorted(dummy.rolls)}
    lines = [tr("{face}: {action}", face=face, action=rule[0]) for face, rule in rules.items()]
    if dummy.zero_is_highest:
        lines.append(tr("A die that shows 0 is a {face}.", face=dummy.sides))
    faces: dict[str, list[int]] = {}
    for face, (_, proviso) in rules.items():
        faces.setdefault(proviso, []).append(face)
    provisos = (tr("On {faces}: {rule}", faces=either(on), rule=rule) for rule, on in faces.items())
    turn = tr(
        "There are {rounds} rounds of {turns} turns, which you and the dummy take by turns. Each "
        "begins with a supply tile adding its goods to the offers. Then take a whole offer, or "
        "move your disc into an empty building; fees go to the supply. You may also buy from the "
        "town, and sell to it at half value. At the Interest tile, pay {interest} if you have "
        "loans.",
        rounds=set_up.rounds,
        turns=set_up.turns_per_round,
        interest=words.francs(set_up.rules.loans.interest),
    )
    round_end = tr(
        "Harvest; pay the card’s food, less what your ships bring; the town may build; the round "
        "card becomes a ship. The dummy never feeds, borrows, sells or keeps goods."
    )
    return [
        (tr("A turn"), turn),
        (tr("The dummy’s D{sides}", sides=dummy.sides), "\n".join(lines)),
        (tr("When it finds nothing"), "\n".join(provisos)),
        (tr("A round’s end"), round_end),
        (tr("The end"), " ".join(_end(set_up))),
        (tr("Ships"), "\n".join(_ships(set_up))),
        (tr("Buildings"), "\n".join(_buildings(set_up))),
    ]


def _end(set_up: SetUp) -> Iterator[str]:
    if set_up.rules.dummy.final_action:
        yield tr("After the last round each seat has one more main action.")
    else:
        yield tr("After the last round you, but not the dummy, have one more main action.")
    if set_up.rules.final_may_stay:
        yield tr("Occupied buildings are open in it.")
    else:
        yield tr("Occupied buildings are open in it, except the one that your disc stands in.")
    yield tr(
        "Your wealth is your buildings, ships, bonuses and cash, less {francs} for each unpaid "
        "loan.",
        francs=words.francs(set_up.rules.loans.penalty),
    )


def _ships(set_up: SetUp) -> Iterator[str]:
    rules = set_up.rules
    for kind, ship in rules.ships.items():
        name = capitalised(words.ship_name(rules, kind))
        yield tr("{name}: {facts}", name=name, facts=" ".join(words.ship_facts(ship)))
    if modern := [words.ship_name(rules, k) for k, ship in rules.ships.items() if ship.needs_brick]:
        yield tr(
            "Before a wharf builds its first {ships}, put 1 brick on it. The brick stays there.",
            ships=either(modern),
        )


def _buildings(set_up: SetUp) -> Iterator[str]:
    for key in set_up.standard_buildings:
        card = set_up.buildings[key]
        fee = words.fee(card) and tr("Entry: {fee}.", fee=words.fee(card))
        facts = words.sentences(*words.costs(card), fee, words.effect(card))
        yield tr("{name}: {facts}", name=set_up.name(key), facts=facts)
