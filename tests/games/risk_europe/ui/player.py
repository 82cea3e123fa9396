"""Plays Risk Europe in the window, by territories' names."""

from PySide6.QtWidgets import QAbstractButton

from kingdom_gui.games.risk_europe.rules.records.position import Position
from kingdom_gui.games.risk_europe.rules.records.record import solo_seats
from kingdom_gui.games.risk_europe.ui.log import Log
from tests.helpers import record_of
from tests.ui.driver import Driver, settle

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
        record = record_of(ruleset, seats=solo_seats(), deal_number=deal_number, **keys)
        self.window.start_game(record)
        settle()
        return self

    @property
    def state(self):
        return self.page.state

    @property
    def moves(self):
        return self.page.session.timeline.record.moves

    @property
    def marks(self):
        return self.page.map.picture.marks

    @property
    def prompt(self):
        return self.page.prompt.text()

    def at(self, territory):
        return self.page.map, self.page.map.picture.centre(territory)

    def pick(self, *territories):
        for territory in territories:
            self.click(self.at(territory))

    def buttons(self):
        """The names of the buttons that can be pressed."""
        settle()
        found = self.front.findChildren(QAbstractButton)
        return {each.accessibleName() for each in found if each.isVisible() and each.isEnabled()}

    def stack(self, *cards):
        for card in cards:
            self.press_button(self.state.rules.cards[card].name)
        self.press_button("Play these cards")

    def to_do(self):
        """The steps on the card that are not ticked."""
        return [step.text for step in self.find("To do on the table").steps.to_do]

    def run_on(self):
        """Up to the player's next task or a round's recap."""
        while not self.prompt.startswith("Round"):
            if name := min(self.buttons() & {"Run on", "Continue"}, default=None):
                self.press_button(name)
            elif "Pause" not in self.buttons():
                return

    def finish_round(self, recap=True):
        """Passes with any card left, and has every battle fought out."""
        number = self.state.round
        while self.state.round == number and not self.state.over:
            self.run_on()
            wanted = ("Pass", "End turn", "Fight it out for me", "Roll")
            if name := next((name for name in wanted if name in self.buttons()), None):
                self.press_button(name)
        self.run_on()
        if recap and "Continue" in self.buttons():
            self.press_button("Continue")

    def choose_tab(self, index):
        bar = self.find("What to correct").tabBar()
        self.click((bar, bar.tabRect(index)))

    def log(self):
        log = self.page.findChild(Log)
        return [log.item(row).text() for row in range(log.count())]
