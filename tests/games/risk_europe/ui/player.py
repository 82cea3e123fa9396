"""Plays Risk Europe in the window, by territories' names."""

from kingdom_gui.game_list import CATALOGUE
from kingdom_gui.games.risk_europe.rules.records.position import Position
from kingdom_gui.games.risk_europe.rules.records.record import solo_seats
from tests.helpers import record_of
from tests.ui.driver import Driver

YOU = 3

# Purple leads, so that its cards come first.
ARMIES = {
    "Rome": {"Purple": {"footmen": 6, "archers": 2, "cavalry": 2, "siege": 1}},
    "Lombardy": {"Purple": {"footmen": 7, "cavalry": 2}},
    "Burgundy": {"Purple": {"footmen": 1}},
    "Swabia": {"Blue": {"footmen": 2}},
    "Kingdom of Sicily": {"Green": {"footmen": 2}},
    "Rep. Novgorod": {"Blue": {"footmen": 4}},
    "Ireland": {"Orange": {"footmen": 2}},
    "Turkey": {"Green": {"footmen": 3}},
}


def position(armies=ARMIES, **keys):
    keys = {"coins": {"Purple": 25}, "first_player": "Purple"} | keys
    return Position.model_validate({"armies": armies, **keys})


class Player(Driver):
    def start(self, ruleset="risk-europe-solo", deal_number=1, **keys):
        self.begin(record_of(ruleset, seats=solo_seats(), deal_number=deal_number, **keys))
        return self

    @property
    def map(self):
        return self.find("Map of Europe")

    @property
    def marks(self):
        """What is painted over the position."""
        return self.map.picture.marks

    def at(self, territory):
        view = self.map
        return view, view.picture.centre(territory)

    def pick(self, *territories):
        for territory in territories:
            self.click(self.at(territory))

    def stack(self, *cards):
        for card in cards:
            self.press_button(CATALOGUE.load("risk-europe-solo").cards[card].name)
        self.press_button("Play these cards")

    def run_on(self):
        """Up to the player's next task or a round's recap."""
        while not self.prompt.startswith("Round"):
            if name := min(self.buttons() & {"Run on", "Continue"}, default=None):
                self.press_button(name)
            elif "Pause" not in self.buttons():
                return

    def finish_round(self, recap=True):
        """Passes with any card left, and has every battle fought out."""
        self.run_on()
        while not (self.prompt.startswith("Round") or self.sees("The result")):
            wanted, offered = ("Pass", "End turn", "Fight it out for me", "Roll"), self.buttons()
            self.press_button(next(name for name in wanted if name in offered))
            self.run_on()
        if recap and "Continue" in self.buttons():
            self.press_button("Continue")

    def choose_tab(self, index):
        bar = self.find("What to correct").tabBar()
        self.click((bar, bar.tabRect(index)))
