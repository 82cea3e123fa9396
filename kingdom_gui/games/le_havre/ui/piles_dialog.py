"""Asks how the real box has dealt the proposals."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules.moves import Deal, Move, SetPiles
from kingdom_gui.games.le_havre.rules.ruleset import PILES
from kingdom_gui.games.le_havre.ui.move_dialog import HarbourDialog, HarbourSession, NumbersEdit
from kingdom_gui.ui.widgets.forms.fields import labelled


class PilesDialog(HarbourDialog):
    """The last pile fills itself in."""

    def __init__(self, parent: QWidget, session: HarbourSession) -> None:
        super().__init__(parent, session, tr("The proposal piles"), 520)
        set_up = self.state.set_up
        self.add_text(tr("Type the numbers of each pile as it was dealt, in any order."))
        self._piles = [
            NumbersEdit(tr("Pile {number}", number=number), pile)
            for number, pile in enumerate(self.state.piles or [()] * PILES, 1)
        ]
        for edit in self._piles[:-1]:
            edit.textEdited.connect(self._fill_last)
        self.body.addLayout(labelled(*self._piles))
        cards = (
            f"{n}\u00a0{set_up.name(set_up.numbered[n])}" for n in sorted(set_up.length.proposals)
        )
        self.add_text(",  ".join(cards), "quiet")
        self.finish(tr("Save the piles"))
        self._piles[0].setFocus()

    def moves(self) -> Sequence[Move]:
        piles = tuple(tuple(sorted(edit.numbers())) for edit in self._piles)
        if self.state.piles is None:
            return [Deal(piles)]
        return [] if piles == self.state.piles else [SetPiles(piles)]

    def _fill_last(self) -> None:
        try:
            typed = {number for edit in self._piles[:-1] for number in edit.numbers()}
        except Refusal:
            return  # said when the piles are saved
        proposals = self.state.set_up.length.proposals
        left = sorted(set(proposals) - typed)
        if len(left) == len(proposals) // PILES:
            self._piles[-1].setText(" ".join(map(str, left)))
