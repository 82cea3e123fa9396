"""With each new line, the face-up tiles of The Court are made up to their number."""

from dataclasses import replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.expansions.court import tile_name
from kingdom_gui.games.kingdomino.rules.expansions.names import COURT
from kingdom_gui.games.kingdomino.rules.moves import DrawTile
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Market, Phase, State
from kingdom_gui.games.kingdomino.rules.steps.buy import without
from kingdom_gui.games.kingdomino.rules.steps.kind import DrawKind
from kingdom_gui.games.kingdomino.rules.variant.decks import not_in_pile


def fresh_market(set_up: SetUp, turned: int = 0) -> Market:
    """It is empty where no kingdom is followed, as nothing then hangs on what is bought."""
    court = set_up.rules.court
    is_kept = any(map(set_up.is_followed, range(len(set_up.seats))))
    return Market((), court.pile if court and is_kept else (), turned)


def _missing(state: State) -> int:
    court, market = state.rules.court, state.market
    return min(court.face_up - len(market.face_up), len(market.pile)) if court else 0


def _make(state: State, move: DrawTile) -> State:
    face_up, pile, turned = state.market
    if move.tile not in pile:
        raise IllegalMove(not_in_pile(move.tile))
    market = Market((*face_up, move.tile), without(pile, move.tile), turned + 1)
    return replace(state, market=market)


DRAW = DrawKind(
    Phase.TILE,
    COURT,
    (DrawTile,),
    _missing,
    lambda state: [DrawTile(tile) for tile in dict.fromkeys(state.market.pile)],
    _make,
    lambda _, move: tr("The tile “{tile}” is turned up.", tile=tile_name(move.tile)),
    lambda count: tr_plural("{count} tile of The Court", "{count} tiles of The Court", count),
    lambda count: tr_plural(
        "the game is waiting for {count} tile of The Court",
        "the game is waiting for {count} tiles of The Court",
        count,
    ),
)
