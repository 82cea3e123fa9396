"""A ruleset in words, before any game has been set up with it."""

from contextlib import suppress

from kingdom_gui import game_list
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.record import Seat
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.ui.widgets.rules_text import RulesText

_SEAT_COUNTS = (0, 2, 3, 4)  # with no seats named, a game takes its usual solo set-up


class VariantRules(RulesText):
    def show_variant(self, ruleset: Ruleset) -> None:
        """As it plays with the fewest players."""
        game = game_list.game(ruleset.game)
        for count in _SEAT_COUNTS:
            seats = [Seat(name=str(number + 1)) for number in range(count)]
            with suppress(Refusal):
                self.show_rules(
                    game, game.record_type(game=ruleset.game, ruleset=ruleset, seats=seats)
                )
                return
