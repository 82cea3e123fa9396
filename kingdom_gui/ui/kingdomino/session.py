"""A session of Kingdomino, by its types."""

from kingdom_gui.kingdomino.moves import Move
from kingdom_gui.kingdomino.record import KingdominoRecord
from kingdom_gui.kingdomino.state import State
from kingdom_gui.ui.session import Session

KingdominoSession = Session[KingdominoRecord, State, Move]
