"""The expansions' stops on the tour of the pages."""

from kingdom_gui.games.kingdomino.rules.state import Phase
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.ui.page.commands import Command
from tests.games.kingdomino.ui.expansions.playing import BOTH, GIANTS, open_at
from tests.games.kingdomino.ui.player import start

FIVE = ["Ann", "Bob", "Cy", "Di", "Ben"]


def buying(*keys):
    def can_buy_anything(state):
        return len(buy.purse(state.holding.kingdom)) == 4 and len(state.market.face_up) == 3

    return [
        lambda user: open_at(user, Phase.BUY, after=7, where=can_buy_anything),
        lambda user: user.key(*keys),
    ]


def five_seats(user):
    user.press_button("Classic game")
    user.press_button("5")


def quests_at_a_table(user):
    start(user, "classic", seats=FIVE[:3], options=BOTH, deal_number=None, deal=[1, 2, 3, 4, 5])


EXPANSION_STOPS = {
    "giants-set-up": [five_seats],
    "giant": [lambda user: open_at(user, Phase.GIANT, seats=FIVE)],
    "footprints": [lambda user: open_at(user, Phase.SEND, options=[GIANTS])],
    "court-paying": buying("1", "Return"),
    "court-pile": buying("4"),
    "court-move-list": [*buying("Return"), lambda user: user.window.run(Command.MOVE_LIST)],
    "quests-at-a-table": [quests_at_a_table],
    "expansions-end": [lambda user: open_at(user, Phase.OVER, seats=FIVE)],
}
