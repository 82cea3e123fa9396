"""Which moves are legal, and what each leads to."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.cells import ORIGIN, Cell
from kingdom_gui.core.wording import ordinal, tr, tr_plural
from kingdom_gui.games.arboretum.rules.cards import Card, open_cells
from kingdom_gui.games.arboretum.rules.moves import Deal, Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.state import CARDS_TO_PILE, DRAWS, Phase, State


def legal_moves(state: State) -> list[Move]:
    match state.phase:
        case Phase.DRAW:
            sources = ((Draw.DECK, state.unseen), (Draw.PILE, state.pile))
            return [draw for draw, cards in sources if cards]
        case Phase.PLAY:
            cells = open_cells(state.grove)
            return [Play(card, cell) for card in state.hand for cell in cells]
        case Phase.GIVE:
            return [Give(card) for card in state.hand]
    return []


def apply(state: State, move: Move) -> State:
    """Raises IllegalMove."""
    match move, state.phase:
        case Deal(card), Phase.DEAL_TO_HAND | Phase.DEAL_TO_PILE:
            return _deal(state, card)
        case Draw(), Phase.DRAW:
            return _draw(state, move)
        case Play(card, cell), Phase.PLAY:
            return _play(state, card, cell)
        case Give(card), Phase.GIVE:
            return _give(state, card)
    raise IllegalMove(out_of_turn(state))


def waiting_for(state: State) -> str | None:
    """The card that a real deck must supply next."""
    number = ordinal(state.dealt + 1)
    if state.phase is Phase.DEAL_TO_HAND:
        return tr("the deck's {nth} card, which goes to your hand", nth=number)
    if state.phase is Phase.DEAL_TO_PILE:
        return tr("the deck's {nth} card, which goes onto the pile", nth=number)
    return None


def out_of_turn(state: State) -> str:
    """Why no other kind of move can be made now."""
    if state.phase is Phase.OVER:
        return tr("the game is over")
    if state.phase is Phase.DRAW:
        return tr_plural(
            "first draw {count} card, from the deck or the pile",
            "first draw {count} cards, from the deck or the pile",
            state.draws_left,
        )
    if state.phase is Phase.PLAY:
        return tr("you have drawn your two cards; now play one into your arboretum")
    if state.phase is Phase.GIVE:
        return tr("you have played your card; now give one to Q")
    return tr("the game is waiting for {card}", card=waiting_for(state))


def _draw(state: State, source: Draw) -> State:
    if source is Draw.DECK:
        if not state.unseen:
            raise IllegalMove(tr("the deck is empty; draw from the pile"))
        return replace(state, phase=Phase.DEAL_TO_HAND)
    if not state.pile:
        raise IllegalMove(tr("the discard pile is empty; draw from the deck"))
    return _taken(replace(state, pile=state.pile[:-1]), state.pile[-1])


def _taken(state: State, card: Card) -> State:
    hand = (*state.hand, card)
    if state.turn == 0:
        phase = Phase.DEAL_TO_PILE if len(hand) == state.rules.hand else Phase.DEAL_TO_HAND
    else:
        phase = Phase.PLAY if len(hand) == state.rules.hand + DRAWS else Phase.DRAW
    return replace(state, hand=hand, phase=phase)


def _play(state: State, card: Card, cell: Cell) -> State:
    hand = _without(state, card)
    if cell in state.grove:
        raise IllegalMove(tr("that place is taken by {card}", card=state.grove[cell].name))
    if not state.grove and cell != ORIGIN:
        raise IllegalMove(tr("the first card goes at 0,0"))
    if cell not in open_cells(state.grove):
        raise IllegalMove(tr("a card must share an edge with one already laid"))
    return replace(state, hand=hand, grove={**state.grove, cell: card}, phase=Phase.GIVE)


def _give(state: State, card: Card) -> State:
    return replace(
        state,
        hand=_without(state, card),
        q_hand=(*state.q_hand, card),
        owed_to_pile=CARDS_TO_PILE,
        phase=Phase.DEAL_TO_PILE if state.unseen else Phase.OVER,
    )


def _deal(state: State, card: Card) -> State:
    _check_in_deck(state, card)
    if card not in state.unseen:
        raise IllegalMove(_already_seen(state, card))
    state = replace(state, unseen=state.unseen - {card})
    if state.phase is Phase.DEAL_TO_HAND:
        return _taken(state, card)
    state = replace(state, pile=(*state.pile, card), owed_to_pile=state.owed_to_pile - 1)
    if not state.unseen and (state.owed_to_pile or not state.rules.last_turn_from_pile):
        return replace(state, phase=Phase.OVER)
    return state if state.owed_to_pile else replace(state, phase=Phase.DRAW, turn=state.turn + 1)


def _without(state: State, card: Card) -> tuple[Card, ...]:
    _check_in_deck(state, card)
    if card not in state.hand:
        raise IllegalMove(_not_in_hand(state, card))
    return tuple(held for held in state.hand if held != card)


def _already_seen(state: State, card: Card) -> str:
    if card in state.hand:
        return tr("there is only one {card}, and it is in your hand", card=card.name)
    if card in state.q_hand:
        return tr("there is only one {card}, and it is in Q’s hand", card=card.name)
    if card in state.pile:
        return tr("there is only one {card}, and it is in the discard pile", card=card.name)
    return tr("there is only one {card}, and it is in your arboretum", card=card.name)


def _not_in_hand(state: State, card: Card) -> str:
    if card in state.unseen:
        return tr("{card} is not in your hand; it is in the deck", card=card.name)
    if card in state.q_hand:
        return tr("{card} is not in your hand; it is in Q’s hand", card=card.name)
    if card in state.pile:
        return tr("{card} is not in your hand; it is in the discard pile", card=card.name)
    return tr("{card} is not in your hand; it is in your arboretum", card=card.name)


def _check_in_deck(state: State, card: Card) -> None:
    if fault := state.rules.not_in_deck(card):
        raise IllegalMove(fault)
