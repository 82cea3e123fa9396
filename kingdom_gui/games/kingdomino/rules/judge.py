"""Which moves are legal, and the state that each leads to."""

from dataclasses import replace
from itertools import permutations

from kingdom_gui.core.errors import IllegalMove, InputError
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules import dorothy_line, draft, turns
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.moves import (
    AddedMove,
    Discard,
    Draw,
    EnterKingdom,
    Insert,
    Kings,
    Move,
    Pass,
    Pick,
    Place,
)
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, State, TurnStep
from kingdom_gui.games.kingdomino.rules.steps.kind import DrawKind
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS, kind_of
from kingdom_gui.games.kingdomino.rules.variant.decks import no_such_domino
from kingdom_gui.games.kingdomino.rules.words.waiting import refuse, require
from kingdom_gui.games.kingdomino.rules.words.waiting import require_seat as require_seat


def legal_moves(state: State) -> list[Move]:
    """Complete for the seats' moves and the king order; draws and entered kingdoms are left out."""
    if state.phase is Phase.PICK:
        return [Pick(state.new_line[at].domino.number) for at in draft.open_positions(state)]
    if state.phase is Phase.KINGS:
        return [Kings(order) for order in sorted(set(permutations(state.kings)))]
    if state.phase is not Phase.PLACE:
        kind = STEPS.get(state.phase)
        return [*kind.moves(state), *([Pass()] if kind.tell_pass else [])] if kind else []
    domino, kingdom = state.in_hand, state.holding.kingdom
    if state.set_up.is_dorothy(state.seat):
        return list(dorothy_line.insertions(kingdom, domino))
    can_tax = state.collectors_left(state.seat) > 0
    places: list[Move] = [
        Place(domino.number, placement, cell)
        for placement in kingdom.placements(domino, state.frame)
        for cell in ((None, *placement) if can_tax else (None,))
    ]
    return places or [Discard(domino.number)]


def apply(state: State, move: Move) -> State:
    """Raises IllegalMove."""
    match move:
        case Pick():
            return _pick(state, move)
        case Place():
            return _place(state, move)
        case Discard():
            return _discard(state, move)
        case Insert():
            return _insert(state, move)
        case Draw():
            return _draw(state, move)
        case Kings():
            return _order_kings(state, move)
        case EnterKingdom():
            return _enter_kingdom(state, move)
    return _added(state, move)


def _added(state: State, move: AddedMove) -> State:
    """The move of a step or a draw that an option adds."""
    if isinstance(move, Pass):
        if state.phase not in STEPS or not STEPS[state.phase].tell_pass:
            refuse(state)
        return turns.after_step(state)
    kind = kind_of(move)
    if kind.option not in state.set_up.expansions:
        raise IllegalMove(tr("this move needs the option '{option}'", option=kind.option))
    require(state, kind.phase)
    if isinstance(kind, DrawKind):
        return turns.after_line(kind.make(state, move))
    state, caused = kind.make(state, move)
    return turns.after_step(state, *caused)


def _require_in_box(state: State, number: int) -> None:
    if number not in state.rules.tiles.box:
        raise IllegalMove(no_such_domino(number, state.rules))


def _held(state: State, number: int, *, by_dorothy: bool = False) -> Domino:
    require(state, Phase.PLACE)
    if number < 0:
        _require_in_box(state, number)
    name = state.seats[state.seat].title
    if number != state.in_hand.number:
        raise IllegalMove(
            tr(
                "{name} must place domino {held} now, not {number}",
                name=name,
                held=state.in_hand.number,
                number=number,
            )
        )
    if by_dorothy and not state.set_up.is_dorothy(state.seat):
        raise IllegalMove(
            tr("only Dorothy inserts rows; {name} places dominoes around a castle", name=name)
        )
    if not by_dorothy and state.set_up.is_dorothy(state.seat):
        raise IllegalMove(
            tr(
                "{name} inserts every domino in her line, like '{move}'",
                name=name,
                move=Insert(number, 0),
            )
        )
    return state.in_hand


def _built(state: State, kingdom: Kingdom, *caused: TurnStep) -> State:
    return turns.after_step(state.with_kingdom(kingdom), *caused)


def _pick(state: State, move: Pick) -> State:
    require(state, Phase.PICK)
    numbers = [slot.domino.number for slot in state.new_line]
    if move.number not in numbers:
        if move.number < 0:
            _require_in_box(state, move.number)
        raise IllegalMove(tr("domino {number} is not in the line", number=move.number))
    at = numbers.index(move.number)
    if why := draft.closed_positions(state).get(at):
        raise IllegalMove(why)
    line = list(state.new_line)
    line[at] = line[at]._replace(king=state.king)
    return turns.after_step(replace(state, lines=(*state.lines[:-1], tuple(line))))


def _place(state: State, move: Place) -> State:
    """A record has one move for two steps, so a placement without `tax` declines the tax."""
    laid = lay(state, move)
    return tax(laid, move.tax) if laid.phase is Phase.TAX or move.tax is not None else laid


def lay(state: State, move: Place) -> State:
    """The domino laid, and the steps that it causes still to take; raises IllegalMove."""
    domino = _held(state, move.number)
    kingdom = state.holding.kingdom.place(domino, move.placement, state.frame)
    caused = [TurnStep(Phase.TAX, state.seat)] if state.collectors_left(state.seat) > 0 else []
    return _built(state, kingdom, *caused, *turns.caused_by(domino, state.seat))


def tax(state: State, cell: Cell | None) -> State:
    """The tax step, with a collector on that cell or with none; raises IllegalMove."""
    if not state.rules.scoring.collectors:
        raise IllegalMove(tr("this variant has no tax collectors"))
    if state.phase is not Phase.TAX:
        raise IllegalMove(tr("all the tax collectors of this kingdom are placed"))
    if cell is None:
        return turns.after_step(state)
    kingdom = state.holding.kingdom
    if cell not in kingdom.laid[-1].placement:
        raise IllegalMove(tr("a tax collector goes on a half of the domino just laid"))
    return _built(state, kingdom.with_collector(cell))


def _discard(state: State, move: Discard) -> State:
    domino = _held(state, move.number)
    if state.holding.kingdom.has_room_for(domino, state.frame):
        raise IllegalMove(tr("a domino that can be placed must be"))
    holding = state.holding._replace(discards=state.holding.discards + 1)
    return turns.after_step(state.with_holding(state.seat, holding))


def _insert(state: State, move: Insert) -> State:
    domino = _held(state, move.number, by_dorothy=True)
    rows = len(state.holding.kingdom.laid)
    if not 0 <= move.row <= rows:
        raise IllegalMove(
            tr_plural(
                "her line has {count} row, so the new one is 1 to {last}",
                "her line has {count} rows, so the new one is 1 to {last}",
                rows,
                last=rows + 1,
            )
        )
    return _built(state, dorothy_line.inserted(state.holding.kingdom, domino, move))


def _draw(state: State, move: Draw) -> State:
    require(state, Phase.DRAW)
    _require_in_box(state, move.number)
    if move.number not in state.unseen:
        raise IllegalMove(tr("domino {number} has been drawn already", number=move.number))
    return turns.after_draw(state, state.rules.tiles.box[move.number])


def _order_kings(state: State, move: Kings) -> State:
    if fault := state.set_up.king_order_fault(move.order):
        raise IllegalMove(fault)
    if _is_later_solo_opening(state):
        return state
    require(state, Phase.KINGS)
    return turns.begin_stage(replace(state, kings=move.order))


def _is_later_solo_opening(state: State) -> bool:
    """One seat has no order to draw, so its record may hold the move or leave it out."""
    untouched = state.holdings[0].kingdom == Kingdom() and state.round <= 1
    return len(state.seats) == 1 and state.game_number > 0 and untouched


def _enter_kingdom(state: State, move: EnterKingdom) -> State:
    if not 0 <= move.seat < len(state.seats):
        raise IllegalMove(tr("there is no seat {number}", number=move.seat + 1))
    name = state.seats[move.seat].title
    if state.set_up.is_followed(move.seat):
        raise IllegalMove(
            tr("{name}’s kingdom is built move by move, so it cannot be entered whole", name=name)
        )
    state = state.with_holding(move.seat, _entered(state, move))
    return turns.end_stage(state) if state.phase is Phase.ENTER else state


def _entered(state: State, move: EnterKingdom) -> Holding:
    if move.total is not None:
        return Holding(Kingdom(castle=None), total=move.total)
    try:
        kingdom = read_kingdom(move.rows, state.rules.tiles)
    except InputError as error:
        raise IllegalMove(error.cause) from None
    discards = max(0, state.set_up.dominoes_each - len(kingdom.squares) // 2)
    return Holding(kingdom, 0 if state.set_up.is_dorothy(move.seat) else discards)
