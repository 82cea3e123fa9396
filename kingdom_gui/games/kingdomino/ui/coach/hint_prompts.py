"""The prompt line while a hint is thought about or shown."""

from PySide6.QtCore import QObject

from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.narration import domino_name, square_name
from kingdom_gui.games.kingdomino.ui.coach.hint import Hint
from kingdom_gui.games.kingdomino.ui.play.prompts import Keys, Prompts
from kingdom_gui.games.kingdomino.ui.play.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.views.hand import Hand


class HintPrompts(Prompts):
    def __init__(self, parent: QObject, hand: Hand) -> None:
        super().__init__(parent)
        self._hand = hand
        self._hint: Hint | None = None
        self._is_thinking = False

    def show_hint(self, hint: Hint | None, *, is_thinking: bool) -> None:
        self._hint, self._is_thinking = hint, is_thinking

    def words(self, scene: Scene) -> tuple[str, str]:
        hint = self._hint
        if hint is None:
            lead, rest = super().words(scene)
            return lead, tr("Thinking about a hint…") if self._is_thinking else rest
        if scene.task is Task.TAX and scene.last_place is not None:
            return self._on_taxing(hint, scene.last_place) or super().words(scene)
        return self._told(hint, self._move(hint), hint.expected, hint.advice.why)

    def aiming(self, scene: Scene, points: int, *, is_carried: bool) -> tuple[str, str]:
        hint, placement = self._hint, self._hand.placement
        lead, rest = super().aiming(scene, points, is_carried=is_carried)
        if hint is None or placement is None:
            return lead, rest
        if hint.advises(placement):
            return self.words(scene)
        if hint.expected is not None and (here := hint.best_on(placement)):
            rest = tr("That gives away {points:.1f} points against the hint.")
            rest = rest.format(points=hint.expected - here.expected)
        return lead, rest

    def keys(self, scene: Scene) -> Keys:
        is_on_offer = self._hint is not None and scene.task in (Task.PLACE, Task.PICK)
        return [(tr("Enter"), tr("take it"))] * is_on_offer + super().keys(scene)

    def why_no_hint(self, scene: Scene) -> str:
        if scene.task is Task.WAIT:
            return tr("Hints are for your own turn.")
        return tr("There is no move to suggest yet. {task}", task=self.words(scene)[0])

    def _move(self, hint: Hint) -> str:
        if hint.position is not None:
            name = domino_name(hint.state.new_line[hint.position].domino)
            take = tr("take the {position}, the {domino}.")
            return take.format(position=ordinal(hint.position + 1), domino=name)
        if hint.place is None:
            return tr("discard it.")
        if hint.place.tax is None:
            return tr("lay it as shown.")
        taxed = tr("lay it as shown, with a collector on the {half}.")
        return taxed.format(half=_taxed_half(hint, hint.place))

    def _on_taxing(self, hint: Hint, laid: Place) -> tuple[str, str] | None:
        if (best := hint.best_on(laid.placement)) is None:
            return None
        move = tr("put no collector on this one.")
        if best.move.tax is not None:
            move = tr("a collector belongs on the {half}.")
            move = move.format(half=_taxed_half(hint, best.move))
        why = hint.advice.why if best.move == hint.place else ""
        return self._told(hint, move, None if hint.is_simple else best.expected, why)

    def _told(self, hint: Hint, move: str, expected: float | None, why: str) -> tuple[str, str]:
        lead, caveat = tr("Hint: {move}"), hint.advice.caveat
        if hint.is_simple:
            lead = tr("Simpler hint, while the expert gets ready: {move}")
        elif expected is not None:
            lead = tr("Hint: {move} Expect to end on about {score:.0f}.")
        return lead.format(move=move, score=expected), f"{why} {caveat}".strip()


def _taxed_half(hint: Hint, place: Place) -> str:
    domino = hint.state.in_hand
    return square_name(domino.a if place.tax == place.placement.a else domino.b)
