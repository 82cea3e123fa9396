"""The clock of the game: the supply step, and the end of a turn and of a round."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.le_havre.rules import nouns, words
from kingdom_gui.games.le_havre.rules.harbour import Harbour, Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, RoundCard
from kingdom_gui.games.le_havre.rules.set_up import PLAYER, SetUp
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, Outcome, State, Topic


def opening(set_up: SetUp) -> State:
    offers = {good: set_up.length.offers.get(good, 0) for good in GOODS}
    town = set_up.length.town if set_up.is_simple else ()
    ticked = frozenset((Kind.BUILDING, key) for key in town if set_up.buildings[key].can_enter)
    return State(set_up, offers, Harbour.of(set_up), ticked=ticked)


def turn_up_tile(state: State, tile: int) -> Outcome:
    if not state.needs_tile:
        raise IllegalMove(tr("no supply tile is due to be turned up"))
    if tile not in state.set_up.rules.supply_tiles:
        raise IllegalMove(nouns.TILE.unknown(tile, state.unseen_tiles))
    if tile in state.tiles:
        raise IllegalMove(tr("supply tile {tile} is face up already", tile=tile))
    return supply(replace(state, tiles=(*state.tiles, tile)))


def turn_up_special(state: State, key: str) -> Outcome:
    harbour, specials = state.harbour, state.set_up.rules.special_buildings
    if not harbour.unnamed_specials:
        raise IllegalMove(tr("no special building is due to be turned up"))
    if key not in specials:
        raise IllegalMove(nouns.SPECIAL.unknown(key, specials))
    name = state.set_up.name(key)
    if key not in state.unseen_specials:
        raise IllegalMove(tr("the {building} has been turned up already", building=name))
    harbour = replace(
        harbour.handed(key, Owner.TOWN),
        specials=(*harbour.specials, key),
        unnamed_specials=harbour.unnamed_specials - 1,
    )
    text = tr("The town’s special building is the {building}.", building=name)
    return replace(state, harbour=harbour), [Notice(text, Topic.SPECIAL, (Kind.BUILDING, key))]


def end_turn(state: State, notice: Notice) -> Outcome:
    """On to the next main action, through the round's end and the supply step."""
    notices = [notice]
    if not state.is_final and state.position == state.set_up.turns_per_round - 1:
        state, ending = end_round(state, state.round)
        notices += ending
    state, supplied = supply(replace(state, turn=state.turn + 1, awaits_choice=False))
    return state, notices + supplied


def end_round(state: State, number: int) -> Outcome:
    card = state.set_up.round_card(number)
    if state.open_turn is not None:
        open_turn = replace(state.open_turn, before_round_end=state.harbour)
        state = replace(state, open_turn=open_turn)
    notices = [_harvest(card, number), _feeding(state, card)]
    if card.town_builds is not None:
        build = _town_builds_special if card.town_builds == "special" else _town_builds_standard
        state, built = build(state)
        notices += built
    ship = words.ship(state.set_up.rules, card.ship, card.value)
    text = tr("Turn the round card over: the {ship} goes on top of its pile.", ship=ship)
    notices.append(Notice(text, Topic.SHIP, (Kind.SHIP, card.ship)))
    if state.set_up.is_simple:
        state = replace(state, ticked=state.ticked | {(Kind.SHIP, card.ship)})
    return replace(state, harbour=state.harbour.with_ship_on_top(card)), notices


def ships_food(state: State) -> int:
    return sum(state.set_up.rules.ships[each.ship].food for each in state.harbour.fleet)


def supply(state: State) -> Outcome:
    if state.is_final or state.needs_tile:
        return state, []
    rules = state.set_up.rules
    interest = words.francs(rules.loans.interest)
    is_yours = state.actor == PLAYER
    reason = tr("The supply for your turn.") if is_yours else tr("The supply for the dummy’s turn.")
    if state.set_up.is_simple:
        text = tr(
            "Supply the goods on tile {number}. If it says Interest and you have loans, pay "
            "{francs}.",
            number=state.position + 1,
            francs=interest,
        )
        return state, [Notice(text, Topic.SUPPLY, reason=reason)]
    tile = rules.supply_tiles[state.tiles[state.position]]
    offers = {good: count + tile.goods.count(good) for good, count in state.offers.items()}
    added = listed(words.tokens(1, good) for good in tile.goods)
    notices = [Notice(tr("Add {goods} to the offers.", goods=added), Topic.SUPPLY, reason=reason)]
    if tile.interest:
        text = tr("Interest: pay {francs} if you have loans.", francs=interest)
        notices.append(Notice(text, Topic.INTEREST))
    return replace(state, offers=offers), notices


def _harvest(card: RoundCard, number: int) -> Notice:
    if not card.harvest:
        return Notice(tr("Round {round} ends, with no harvest.", round=number), Topic.HARVEST)
    text = tr("Harvest: take 1 grain if you have any, and 1 cattle if you have two or more.")
    return Notice(text, Topic.HARVEST, reason=tr("Round {round} ends.", round=number))


def _feeding(state: State, card: RoundCard) -> Notice:
    due, brought = words.tokens(card.food, "food"), ships_food(state)
    if state.set_up.is_simple:
        text = tr("Feeding: pay {food}, less what your ships bring.", food=due)
        return Notice(text, Topic.FEEDING)
    text = tr("Feeding: pay {food}.", food=words.tokens(max(0, card.food - brought), "food"))
    reason = tr("{due}, less {brought} from your ships.", due=card.food, brought=brought)
    return Notice(text, Topic.FEEDING, reason=reason if brought else "")


def _town_builds_standard(state: State) -> Outcome:
    if state.set_up.is_simple:
        return state, [Notice(tr("Give the town the lowest-numbered proposal."), Topic.TOWN)]
    if not state.proposals:
        return state, [Notice(tr("The town has no proposal left to build."), Topic.TOWN)]
    key = state.proposals[0]
    text = tr("Give the town the {building}.", building=state.set_up.name(key))
    reason = tr("It is the lowest-numbered proposal.")
    notice = Notice(text, Topic.TOWN, (Kind.BUILDING, key), reason=reason)
    return replace(state, harbour=state.harbour.handed(key, Owner.TOWN)), [notice]


def _town_builds_special(state: State) -> Outcome:
    harbour = state.harbour
    turned_up = len(harbour.specials) + harbour.unnamed_specials
    is_left = len(state.unseen_specials) > harbour.unnamed_specials
    if turned_up >= state.set_up.length.specials or not is_left:
        return state, [Notice(tr("The town has no special building left to build."), Topic.TOWN)]
    if not state.set_up.is_simple:
        harbour = replace(harbour, unnamed_specials=harbour.unnamed_specials + 1)
    notice = Notice(tr("Give the town the next special building."), Topic.TOWN)
    return replace(state, harbour=harbour), [notice]
