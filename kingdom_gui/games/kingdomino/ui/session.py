"""A session of Kingdomino, by its types."""

from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.ui.page.session import Session

KingdominoSession = Session[KingdominoRecord, State, Move]
