"""A game against one rival."""

from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.solo.rivals import Rival
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.widgets.forms.deal_chooser import new_deal_number


def play_rival(shell: Shell, rival: Rival) -> None:
    rules, seats = CATALOGUE.load("classic"), (load_roster().your_seat, rival.seat)
    record = KingdominoRecord.model_validate({"game": rules.game, "ruleset": rules, "seats": seats})
    shell.start_game(Kingdomino().redeal(record, new_deal_number()))
