"""Arboretum as the shared code sees it."""

from functools import lru_cache

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Event, Game, Standing, Summary
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules import judge, rulebook, set_up
from kingdom_gui.games.arboretum.rules.cards import Card, read_card
from kingdom_gui.games.arboretum.rules.moves import Deal, Draw, Give, Move, Play, parse_move
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRecord, ArboretumRules
from kingdom_gui.games.arboretum.rules.state import Phase, State


class Arboretum(Game[ArboretumRecord, State, Move]):
    rules_type = ArboretumRules
    record_type = ArboretumRecord

    def start(self, record: ArboretumRecord) -> State:
        return set_up.opening(record)

    def parse(self, text: str, state: State) -> Move:
        return parse_move(text)

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        return judge.apply(state, move), [Event(_tell(state, move))]

    def legal_moves(self, state: State) -> list[Move]:
        return judge.legal_moves(state)

    def summary(self, state: State) -> Summary:
        standings = (Standing(state.seats[0].name, state.score),)
        if state.phase is not Phase.OVER:
            progress = tr("Turn {number}", number=state.turn) if state.turn else tr("Dealing")
            return Summary(False, progress, standings, judge.waiting_for(state))
        missed = state.target is not None and state.score < state.target
        rank = state.rules.rank(state.score)
        return Summary(True, tr("Finished"), standings, winners=() if missed else (0,), rank=rank)

    def describe(self, record: ArboretumRecord) -> list[tuple[str, str]]:
        return rulebook.describe(record.rules)

    def dealt(self, state: State, record: ArboretumRecord) -> Deal | None:
        if state.phase not in (Phase.DEAL_TO_HAND, Phase.DEAL_TO_PILE):
            return None
        if state.dealt < len(record.deal):
            return Deal(read_card(record.deal[state.dealt]))
        if record.deal_number is None:
            return None
        shuffled = _shuffled(record.deal_number, state.rules.deck)
        return Deal(next(card for card in shuffled if card in state.unseen))

    def with_draw(self, record: ArboretumRecord, move: Move) -> ArboretumRecord | None:
        if not isinstance(move, Deal):
            return None
        return record.model_copy(update={"deal": (*record.deal, str(move.card))})

    def redeal(self, record: ArboretumRecord, deal_number: int | None) -> ArboretumRecord:
        return super().redeal(record, deal_number).model_copy(update={"deal": ()})


@lru_cache(maxsize=8)
def _shuffled(deal_number: int, deck: tuple[Card, ...]) -> list[Card]:
    return Dice(deal_number, "cards").shuffled(deck)


def _tell(state: State, move: Move) -> str:
    match move:
        case Draw.DECK:
            return tr("Drew from the deck.")
        case Draw.PILE:
            return tr("Drew {card} from the pile.", card=state.pile[-1].name)
        case Play(card):
            return tr("Played {card}.", card=card.name)
        case Give(card):
            return tr("Gave {card} to Q.", card=card.name)
        case Deal(card):
            if state.phase is Phase.DEAL_TO_HAND:
                return tr("Dealt {card} to the hand.", card=card.name)
            return tr("Dealt {card} to the pile.", card=card.name)
