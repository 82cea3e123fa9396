"""The clock of the game: the supply step, and the end of a turn and of a round."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import listed
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.harbour import Harbour, Owner
from kingdom_gui.games.le_havre.rules.ruleset import GOODS, RoundCard, unknown
from kingdom_gui.games.le_havre.rules.state import Kind, Notice, Outcome, State, Topic
from kingdom_gui.games.le_havre.rules.table import Table


def opening(table: Table) -> State:
    offers = {good: table.length.offers.get(good, 0) for good in GOODS}
    return State(table, offers, Harbour.of(table))


def turn_up_tile(state: State, tile: int) -> Outcome:
    if not state.needs_tile:
        raise IllegalMove("no supply tile is due to be turned up")
    if tile not in state.table.rules.supply_tiles:
        raise IllegalMove(unknown("supply tile", tile, state.unseen_tiles))
    if tile in state.tiles:
        raise IllegalMove(f"supply tile {tile} is face up already")
    return _supply(replace(state, tiles=(*state.tiles, tile)))


def turn_up_special(state: State, key: str) -> Outcome:
    harbour, specials = state.harbour, state.table.rules.special_buildings
    if not harbour.unnamed_specials:
        raise IllegalMove("no special building is due to be turned up")
    if key not in specials:
        raise IllegalMove(unknown("special building", key, specials))
    if key not in state.unseen_specials:
        raise IllegalMove(f"the {specials[key].name} has been turned up already")
    harbour = replace(
        harbour.handed(key, Owner.TOWN),
        specials=(*harbour.specials, key),
        unnamed_specials=harbour.unnamed_specials - 1,
    )
    text = f"The town’s special building is the {specials[key].name}."
    return replace(state, harbour=harbour), [Notice(text, Topic.TOWN, "", (Kind.BUILDING, key))]


def end_turn(state: State, notice: Notice) -> Outcome:
    """On to the next main action, through the round's end and the supply step."""
    notices = [notice]
    if not state.is_final and state.position == state.table.turns_per_round - 1:
        state, ending = end_round(state, state.round)
        notices += ending
    state, supply = _supply(replace(state, turn=state.turn + 1, awaits_choice=False))
    return state, notices + supply


def end_round(state: State, number: int) -> Outcome:
    card = state.table.round_card(number)
    if state.open_turn is not None:
        open_turn = replace(state.open_turn, before_round_end=state.harbour)
        state = replace(state, open_turn=open_turn)
    notices = [_harvest(card, number), _feeding(state, card)]
    if card.town_builds is not None:
        build = _town_builds_special if card.town_builds == "special" else _town_builds_standard
        state, built = build(state)
        notices += built
    ship = words.ship(state.table.rules, card.ship, card.value)
    text = f"Turn the round card over: the {ship} goes on top of its pile."
    notices.append(Notice(text, Topic.SHIP, subject=(Kind.SHIP, card.ship)))
    return replace(state, harbour=state.harbour.with_ship_on_top(card)), notices


def ships_food(state: State) -> int:
    return sum(state.table.rules.ships[each.ship].food for each in state.harbour.fleet)


def _supply(state: State) -> Outcome:
    if state.is_final or state.needs_tile:
        return state, []
    rules = state.table.rules
    interest = words.tokens(rules.loans.interest, "franc")
    if state.table.is_light:
        why = f"On the Interest tile, pay {interest} if you have loans."
        return state, [Notice(f"Supply the goods on tile {state.position + 1}.", Topic.SUPPLY, why)]
    tile = rules.supply_tiles[state.tiles[state.position]]
    offers = {good: count + tile.goods.count(good) for good, count in state.offers.items()}
    added = listed(words.tokens(1, good) for good in tile.goods)
    notices = [Notice(f"Add {added} to the offers.", Topic.SUPPLY)]
    if tile.interest:
        notices.append(Notice(f"Interest: pay {interest} if you have loans.", Topic.INTEREST))
    return replace(state, offers=offers), notices


def _harvest(card: RoundCard, number: int) -> Notice:
    if not card.harvest:
        return Notice(f"Round {number} ends, with no harvest.", Topic.HARVEST)
    why = "Take 1 grain if you have any, and 1 cattle if you have two or more."
    return Notice(f"Round {number} ends, with a harvest.", Topic.HARVEST, why)


def _feeding(state: State, card: RoundCard) -> Notice:
    if state.table.is_light:
        return Notice(f"Feeding: pay {card.food} food, less what your ships bring.", Topic.FEEDING)
    brought = ships_food(state)
    why = f"{card.food}, less {brought} from your ships." if brought else ""
    return Notice(f"Feeding: pay {max(0, card.food - brought)} food.", Topic.FEEDING, why)


def _town_builds_standard(state: State) -> Outcome:
    if state.table.is_light:
        return state, [Notice("The town builds the lowest-numbered proposal.", Topic.TOWN)]
    if not state.proposals:
        return state, [Notice("The town has no proposal left to build.", Topic.TOWN)]
    key = state.proposals[0]
    text = f"The town builds the {state.table.name(key)}."
    notice = Notice(text, Topic.TOWN, "It is the lowest-numbered proposal.", (Kind.BUILDING, key))
    return replace(state, harbour=state.harbour.handed(key, Owner.TOWN)), [notice]


def _town_builds_special(state: State) -> Outcome:
    harbour = state.harbour
    turned_up = len(harbour.specials) + harbour.unnamed_specials
    is_left = len(state.unseen_specials) > harbour.unnamed_specials
    if turned_up >= state.table.length.specials or not is_left:
        return state, [Notice("The town has no special building left to build.", Topic.TOWN)]
    if not state.table.is_light:
        harbour = replace(harbour, unnamed_specials=harbour.unnamed_specials + 1)
    notice = Notice("The town builds the top special building.", Topic.TOWN)
    return replace(state, harbour=harbour), [notice]
