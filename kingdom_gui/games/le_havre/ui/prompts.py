"""The line that says what to do next, and the keys that do it."""

from PySide6.QtCore import QObject

from kingdom_gui.core.wording import counted
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.rules.table import DUMMY

Keys = list[tuple[str, str]]


class Prompts(QObject):
    def words(self, state: State) -> tuple[str, str]:
        """What to do, and what else there is to say."""
        if state.is_over:
            rest = "" if state.sheet else self.tr("Fill in the wealth sheet for your score.")
            return self.tr("The game is over."), rest
        if builds := self._builds(state):
            is_final = state.open_turn is not None and state.open_turn.is_final
            return builds, self.tr("Or end the game.") if is_final else self.tr("Or play on.")
        if state.needs_tile:
            return self.tr("Turn up the next supply tile."), self.tr("Click it on the left.")
        if state.awaits_choice:
            return self._choice(state)
        if state.actor == DUMMY:
            return self.tr("Roll for the dummy."), ""
        if state.is_final:
            return self.tr("Make your final action."), self.tr("Occupied buildings are open.")
        if state.table.is_light:
            return self.tr("Carry out the dummy’s roll."), self.tr("Then take your turn.")
        return self.tr("Your turn."), self.tr("Take an offer, enter a building, or build.")

    def keys(self, state: State) -> Keys:
        if state.is_over:
            return []
        if state.needs_tile:
            return [(f"1–{state.table.turns_per_round}", self.tr("that tile"))]
        if state.actor == DUMMY or state.table.is_light:
            return [
                (self.tr("Space"), self.tr("roll") if state.actor == DUMMY else self.tr("done"))
            ]
        return [("1–7", self.tr("take")), ("B", self.tr("buy")), ("M", self.tr("more"))]

    def every_key(self) -> Keys:
        return [
            (self.tr("Space"), self.tr("Roll for the dummy; in the light way, also end your turn")),
            ("R", self.tr("Roll, or roll again")),
            ("0–9", self.tr("In the dummy’s turn: what your real D10 shows")),
            ("1–7", self.tr("In your turn: take that offer. Else: the supply tile turned up")),
            (self.tr("Arrows"), self.tr("Go from piece to piece")),
            (self.tr("Enter"), self.tr("Take, enter or build it")),
            ("B, S", self.tr("Buy or sell it")),
            ("M", self.tr("All that can be done with it")),
            ("P", self.tr("The proposal piles")),
            ("C", self.tr("Correct a count")),
        ]

    def _builds(self, state: State) -> str:
        turn = state.open_turn
        if turn is not None and turn.builds and state.proposals:
            text = self.tr("Click a proposal to build it ({left} left).")
            return text.format(left=counted(turn.builds, "build"))
        if turn is not None and turn.ship_builds:
            return self.tr("Click a ship to build it.")
        return ""

    def _choice(self, state: State) -> tuple[str, str]:
        if state.harbour.unnamed_specials:
            return self.tr("Name the special building."), self.tr("Then roll for the choice.")
        return self.tr("Click what the dummy chooses."), self.tr("Or let the program draw.")
