"""Kingdomino as the shared code sees it."""

from functools import lru_cache

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Event, Game, Summary, unplayed
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.games.kingdomino.rules import (
    challenge_check,
    dorothy,
    judge,
    results,
    stars,
    turns,
)
from kingdom_gui.games.kingdomino.rules.expansions.numbers import printed
from kingdom_gui.games.kingdomino.rules.feats import with_feats
from kingdom_gui.games.kingdomino.rules.moves import (
    Draw,
    DrawQuest,
    DrawTile,
    EnterKingdom,
    Kings,
    Move,
    Place,
    parse_move,
)
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.set_up import SetUp, has_snake, opening_order, snaked
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.variant import decks
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.rules.words import narration, rulebook

KingdominoTimeline = Timeline[KingdominoRecord, State, Move]


class Kingdomino(Game[KingdominoRecord, State, Move]):
    rules_type = KingdominoRules
    record_type = KingdominoRecord
    data_files = ("kingdomino-box.yaml",)

    def start(self, record: KingdominoRecord) -> State:
        set_up = SetUp.of(record)
        return turns.first_state(set_up, opening_order(record, set_up))

    def parse(self, text: str, state: State) -> Move:
        return parse_move(text, [seat.name for seat in state.seats])

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        after = judge.apply(state, move)
        kind = "crowns" if isinstance(move, Place) and state.in_hand.crowns else ""
        return after, [Event(narration.tell(state, move), kind=kind)]

    def legal_moves(self, state: State) -> list[Move]:
        return judge.legal_moves(state)

    def summary(self, state: State) -> Summary:
        return with_feats(stars.with_stars(results.summary(state), state), state)

    def describe(self, record: KingdominoRecord) -> list[tuple[str, str]]:
        return rulebook.describe(SetUp.of(record))

    def check(self, record: KingdominoRecord) -> None:
        challenge_check.check(self, record)

    def dealt(self, state: State, record: KingdominoRecord) -> Move | None:
        if state.phase is Phase.TILE:
            return _next_tile(state, record)
        if state.phase is not Phase.DRAW:
            return None
        if state.drawn < len(record.deal):
            return Draw(record.deal[state.drawn])
        if record.deal_number is None:
            return None
        stack = _stack(record.deal_number, state.game_number, tuple(state.rules.tiles.box))
        return Draw(next(number for number in stack if number in state.unseen))

    def with_draw(self, record: KingdominoRecord, move: Move) -> KingdominoRecord | None:
        match move:
            case Draw():
                return record.model_copy(update={"deal": (*record.deal, printed(move.number))})
            case DrawQuest():
                return record.model_copy(update={"quests": (*record.quests, move.quest)})
            case DrawTile():
                return record.model_copy(update={"court": (*record.court, move.tile)})
        return None

    def reply(self, state: State, record: KingdominoRecord, dice: Dice) -> Move | None:
        if state.phase is Phase.KINGS and not record.at_table:
            return Kings(_king_order(record, state.set_up, record.deal_number, state.game_number))
        if isinstance(state.actor, int) and state.set_up.is_dorothy(state.actor):
            return dorothy.choose_move(state)
        return None

    def is_automatic(self, state: State, record: KingdominoRecord, move: Move) -> bool:
        return not isinstance(move, EnterKingdom) and super().is_automatic(state, record, move)

    def redeal(self, record: KingdominoRecord, deal_number: int | None) -> KingdominoRecord:
        if record.is_composed:
            return unplayed(record)
        set_up = SetUp.of(record)
        is_drawn = deal_number is not None and len(set_up.seats) > 1
        order = _king_order(record, set_up, deal_number, 0) if is_drawn else ()
        king_order = tuple(seat + 1 for seat in order)
        update = {"deal": (), "quests": (), "court": (), "king_order": king_order}
        return super().redeal(record, deal_number).model_copy(update=update)


def _next_tile(state: State, record: KingdominoRecord) -> DrawTile | None:
    _, pile, turned = state.market
    # A challenge lists its tiles beforehand, so its player may have bought one from the pile.
    if turned < len(record.court) and (record.court[turned] in pile or not record.is_composed):
        return DrawTile(record.court[turned])
    if record.deal_number is None or (court := state.rules.court) is None:
        return None
    return DrawTile(decks.next_tile(pile, court.pile, record.deal_number, state.game_number))


@lru_cache(maxsize=8)
def _stack(deal_number: int, game_number: int, numbers: tuple[int, ...]) -> list[int]:
    return Dice(deal_number, f"dominoes {game_number + 1}").shuffled(numbers)


def _king_order(
    record: KingdominoRecord, set_up: SetUp, deal_number: int | None, game_number: int
) -> tuple[int, ...]:
    dice = Dice(deal_number or 0, f"kings {game_number + 1}")
    if has_snake(record):
        return snaked(set_up, tuple(dice.shuffled(range(len(set_up.seats)))))
    return tuple(dice.shuffled(set_up.kings))
