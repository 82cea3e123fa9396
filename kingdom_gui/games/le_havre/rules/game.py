"""Le Havre as the shared code sees it."""

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.game import Game, Standing, Summary
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import judge, rulebook, turns, wealth
from kingdom_gui.games.le_havre.rules.moves import Deal, Move, Special, Tile
from kingdom_gui.games.le_havre.rules.notation import parse_move
from kingdom_gui.games.le_havre.rules.record import LeHavreRecord
from kingdom_gui.games.le_havre.rules.ruleset import PILES, LeHavreRules
from kingdom_gui.games.le_havre.rules.set_up import PLAYER, SetUp
from kingdom_gui.games.le_havre.rules.state import Outcome, State


class LeHavre(Game[LeHavreRecord, State, Move]):
    """The dummy never replies unasked: the player has pieces to move before each roll."""

    rules_type = LeHavreRules
    record_type = LeHavreRecord
    data_files = ("le-havre-box.yaml", "le-havre-buildings.yaml")

    def start(self, record: LeHavreRecord) -> State:
        return turns.opening(SetUp.of(record))

    def parse(self, text: str, state: State) -> Move:
        return parse_move(text, state.set_up)

    def apply(self, state: State, move: Move) -> Outcome:
        return judge.apply(state, move)

    def legal_moves(self, state: State) -> list[Move]:
        return judge.legal_moves(state)

    def summary(self, state: State) -> Summary:
        dummy, player = state.seats
        offers = None if state.set_up.is_simple else dict(state.offers)
        score, target = wealth.score(state), state.set_up.target
        has_won = score is not None and (target is None or score >= target)
        return Summary(
            over=state.is_over,
            progress=_progress(state),
            standings=(Standing(dummy.name, None), Standing(player.name, score)),
            waiting_for=judge.waiting_for(state),
            winners=(PLAYER,) if has_won else (),
            extra={"round": state.round, "offers": offers},
            corrected=state.is_corrected,
        )

    def describe(self, record: LeHavreRecord) -> list[tuple[str, str]]:
        return rulebook.describe(SetUp.of(record))

    def dealt(self, state: State, record: LeHavreRecord) -> Move | None:
        if state.set_up.is_simple:
            return None
        return _piles(state, record) or _special(state, record) or _tile(state, record)

    def with_draw(self, record: LeHavreRecord, move: Move) -> LeHavreRecord | None:
        match move:
            case Tile(number):
                return record.model_copy(update={"supply": (*record.supply, number)})
            case Special(building):
                return record.model_copy(update={"specials": (*record.specials, building)})
            case Deal(piles):
                return record.model_copy(update={"proposals": piles})
        return None

    def is_automatic(self, state: State, record: LeHavreRecord, move: Move) -> bool:
        return False

    def redeal(self, record: LeHavreRecord, deal_number: int | None) -> LeHavreRecord:
        undealt = {"supply": (), "proposals": (), "specials": ()}
        return super().redeal(record, deal_number).model_copy(update=undealt)


def _progress(state: State) -> str:
    if state.is_over:
        return tr("Game over")
    if state.is_final:
        return tr("Final action")
    return tr("Round {round} of {rounds}", round=state.round, rounds=state.set_up.rounds)


def _tile(state: State, record: LeHavreRecord) -> Tile | None:
    if not state.needs_tile:
        return None
    if len(state.tiles) < len(record.supply):
        return Tile(record.supply[len(state.tiles)])
    if record.deal_number is None:
        return None
    order = Dice(record.deal_number, "supply").shuffled(sorted(state.set_up.rules.supply_tiles))
    return Tile(next(tile for tile in order if tile not in state.tiles))


def _special(state: State, record: LeHavreRecord) -> Special | None:
    if not state.harbour.unnamed_specials:
        return None
    if len(state.harbour.specials) < len(record.specials):
        return Special(record.specials[len(state.harbour.specials)])
    if record.deal_number is None:
        return None
    order = Dice(record.deal_number, "specials").shuffled(sorted(record.ruleset.special_buildings))
    unseen = state.unseen_specials
    return next((Special(key) for key in order if key in unseen), None)


def _piles(state: State, record: LeHavreRecord) -> Deal | None:
    if state.piles is not None:
        return None
    if record.proposals:
        return Deal(record.proposals)
    if record.deal_number is None:
        return None
    order = Dice(record.deal_number, "proposals").shuffled(sorted(state.set_up.length.proposals))
    return Deal(tuple(tuple(sorted(order[pile::PILES])) for pile in range(PILES)))
