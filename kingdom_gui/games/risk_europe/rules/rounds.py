"""The course of a round: cards, then battles, then who is out and who has won."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove, quoted
from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules import battle
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules.ruleset import CARDS_A_ROUND
from kingdom_gui.games.risk_europe.rules.state import State, Step, Turn


def begin_round(state: State, events: list[Event]) -> State:
    state = replace(state, round=state.round + 1, first=state.marker)
    for seat, camp in enumerate(state.camps):
        if len(camp.cards) < CARDS_A_ROUND and not camp.out and _takes_both_cards(state, seat):
            state = _with_whole_deck(state, seat, events)
    return _await_stacks(replace(state, to_play=tuple(state.turn_order) * CARDS_A_ROUND), events)


def stack(state: State, cards: tuple[str, ...], events: list[Event]) -> State:
    if len(cards) != CARDS_A_ROUND:
        raise IllegalMove(
            tr("stack {wanted} cards, not {number}", wanted=CARDS_A_ROUND, number=len(cards))
        )
    for card in cards:
        state = _take_card(state, card)
    return _await_stacks(state.with_camp(state.seat, stacked=cards), events)


def draw(state: State, card: str, events: list[Event]) -> State:
    return show_card(_take_card(state, card), state.seat, card, events)


def show_card(state: State, camp: int, name: str, events: list[Event]) -> State:
    """Begins the camp's turn with this card."""
    card = state.rules.cards[name]
    text = tr("{camp} plays {card}.", camp=state.name(camp), card=translated(card.name))
    events.append(told.CardShown(text, camp, name))
    turn = Turn(camp, name, card.orders, card.bonus)
    if card.bonus == "king-me":
        text = tr(
            "King Me: {camp} takes the first-player marker, to lead from the next round.",
            camp=state.name(camp),
        )
        events.append(Event(text))
        state, turn = replace(state, marker=camp), replace(turn, bonus=None, acted=True)
    return replace(state, turn=turn, step=Step.ORDER, seat=camp)


def draws_again(state: State, turn: Turn) -> bool:
    """An automaton replaces a card that did nothing at all, while its deck lasts."""
    camp = state.camps[turn.camp]
    set_aside = state.to_play.count(turn.camp) if _takes_both_cards(state, turn.camp) else 0
    return camp.automaton and not turn.acted and len(camp.cards) > set_aside


def end_turn(state: State, turn: Turn, events: list[Event]) -> State:
    if draws_again(state, turn):
        return replace(state, turn=None, step=Step.DRAW)
    return _next_card(replace(state, turn=None), events)


def go_on(state: State, events: list[Event]) -> State:
    """Whatever follows an order, an assault or a battle."""
    if state.battle:
        return state
    if state.turn is None:
        return _next_battle(state, events)
    if state.turn.orders or state.turn.bonus:
        return replace(state, step=Step.ORDER, seat=state.turn.camp)
    return end_turn(state, state.turn, events)


def battle_order(state: State) -> list[str]:
    """The disputes by their attackers' turn order, each camp's in the order begun."""
    seats = len(state.camps)
    return sorted(
        state.disputes, key=lambda name: (state.disputes[name].camp - state.first) % seats
    )


def standing(state: State, camp: int) -> tuple[int, ...]:
    """Crowns, then the tie-breaks: the greater is ahead."""
    ties = {"territories": len(state.held(camp)), "coins": state.camps[camp].coins}
    return state.crowns(camp), *(ties[key] for key in state.rules.victory.ties)


def _takes_both_cards(state: State, seat: int) -> bool:
    """Whether the round's cards leave the deck at its start."""
    reshuffles = state.rules.automatons.readings.reshuffles
    return not state.camps[seat].automaton or reshuffles == "round-start"


def _with_whole_deck(state: State, seat: int, events: list[Event]) -> State:
    if state.camps[seat].automaton:
        text = tr("All of {camp}’s cards are shuffled into a new deck.", camp=state.name(seat))
        events.append(told.Reshuffled(text, seat))
    return state.with_camp(seat, cards=state.rules.deck)


def _take_card(state: State, card: str) -> State:
    camp = state.camps[state.seat]
    if card not in camp.cards:
        left = listed(map(quoted, dict.fromkeys(camp.cards)))
        raise IllegalMove(
            tr(
                "{camp} has no {card} card left, only {left}",
                camp=camp.title,
                card=quoted(card),
                left=left,
            )
        )
    at = camp.cards.index(card)
    return state.with_camp(state.seat, cards=camp.cards[:at] + camp.cards[at + 1 :])


def _await_stacks(state: State, events: list[Event]) -> State:
    for seat in state.turn_order:
        if not state.camps[seat].automaton and not state.camps[seat].stacked:
            return replace(state, step=Step.STACK, seat=seat)
    return _next_card(state, events)


def _next_card(state: State, events: list[Event]) -> State:
    if not state.to_play:
        return _next_battle(state, events)
    seat = state.to_play[0]
    state, camp = replace(state, to_play=state.to_play[1:], seat=seat), state.camps[seat]
    if camp.automaton:
        state = state if camp.cards else _with_whole_deck(state, seat, events)
        return replace(state, step=Step.DRAW)
    return show_card(state.with_camp(seat, stacked=camp.stacked[1:]), seat, camp.stacked[0], events)


def _next_battle(state: State, events: list[Event]) -> State:
    if state.disputes:
        return battle.begin(state, battle_order(state)[0], events)
    for seat in state.turn_order:
        state = _check_survival(state, seat, events)
    events.append(told.RoundEnded(tr("Round {number} ends.", number=state.round), state.round))
    if not _is_decided(state):
        return begin_round(state, events)
    best = max((standing(state, seat) for seat in state.turn_order), default=None)
    winners = tuple(sorted(seat for seat in state.turn_order if standing(state, seat) == best))
    names = listed(map(state.name, winners))
    text = tr_plural("{names} wins.", "{names} share the victory.", len(winners), names=names)
    events.append(Event(text if winners else tr("Nobody wins.")))
    return replace(state, step=Step.OVER, winners=winners)


def _check_survival(state: State, seat: int, events: list[Event]) -> State:
    camp = state.camps[seat]
    if state.cities(seat):
        return state.with_camp(seat, reprieved=False) if camp.reprieved else state
    if camp.crown_cards and state.rules.victory.reprieve and not camp.reprieved:
        text = tr("{camp} has no city, but a crown card buys it one more round.", camp=camp.title)
        events.append(told.Faltered(text, seat))
        return state.with_camp(seat, reprieved=True)
    text = tr("{camp} has no city and is out: its units leave the board.", camp=camp.title)
    events.append(told.Faltered(text, seat))
    holders = {name: force for name, force in state.holders.items() if force.camp != seat}
    return replace(state, holders=holders).with_camp(seat, out=True)


def _is_decided(state: State) -> bool:
    people = [camp for camp in state.camps if not camp.automaton]
    return (
        len(state.turn_order) < 2
        or state.round >= state.rules.victory.last_round
        or any(state.crowns(seat) >= state.rules.victory.crowns for seat in state.turn_order)
        or (bool(people) and all(camp.out for camp in people))
    )
