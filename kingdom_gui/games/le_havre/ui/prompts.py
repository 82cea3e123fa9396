"""The line that says what to do next, and the keys that do it."""

from PySide6.QtCore import QObject

from kingdom_gui.core.wording import counted, tr
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.rules.table import DUMMY

Keys = list[tuple[str, str]]


class Prompts(QObject):
    def words(self, state: State) -> tuple[str, str]:
        """What to do, and what else there is to say."""
        if state.is_over:
            rest = "" if state.sheet else tr("Fill in the wealth sheet for your score.")
            return tr("The game is over."), rest
        if builds := self._builds(state):
            is_final = state.open_turn is not None and state.open_turn.is_final
            return builds, tr("Or end the game.") if is_final else tr("Or play on.")
        if state.needs_tile:
            return tr("Turn up the next supply tile."), tr("Click it on the left.")
        if state.awaits_choice:
            return self._choice(state)
        if state.actor == DUMMY:
            return tr("Roll for the dummy."), ""
        if state.is_final:
            return tr("Make your final action."), tr("Occupied buildings are open.")
        if state.table.is_light:
            return tr("Carry out the dummy’s roll."), tr("Then take your turn.")
        return tr("Your turn."), tr("Take an offer, enter a building, or build.")

    def keys(self, state: State) -> Keys:
        if state.is_over:
            return []
        if state.needs_tile:
            return [(f"1–{state.table.turns_per_round}", tr("that tile"))]
        if state.actor == DUMMY or state.table.is_light:
            return [(tr("Space"), tr("roll") if state.actor == DUMMY else tr("done"))]
        return [("1–7", tr("take")), ("B", tr("buy")), ("M", tr("more"))]

    def every_key(self) -> Keys:
        return [
            (tr("Space"), tr("Roll for the dummy; in the light way, also end your turn")),
            ("R", tr("Roll, or roll again")),
            ("0–9", tr("In the dummy’s turn: what your real D10 shows")),
            ("1–7", tr("In your turn: take that offer. Else: the supply tile turned up")),
            (tr("Arrows"), tr("Go from piece to piece")),
            (tr("Enter"), tr("Take, enter or build it")),
            ("B, S", tr("Buy or sell it")),
            ("M", tr("All that can be done with it")),
            ("P", tr("The proposal piles")),
            ("C", tr("Correct a count")),
        ]

    def _builds(self, state: State) -> str:
        turn = state.open_turn
        if turn is not None and turn.builds and state.proposals:
            text = tr("Click a proposal to build it ({left} left).")
            return text.format(left=counted(turn.builds, "build"))
        if turn is not None and turn.ship_builds:
            return tr("Click a ship to build it.")
        return ""

    def _choice(self, state: State) -> tuple[str, str]:
        if state.harbour.unnamed_specials:
            return tr("Name the special building."), tr("Then roll for the choice.")
        return tr("Click what the dummy chooses."), tr("Or let the program draw.")
