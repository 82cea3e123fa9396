"""The one line that says what to do next, and the keys that do it."""

from PySide6.QtCore import QObject

from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.narration import domino_name
from kingdom_gui.games.kingdomino.ui.play.scene import Scene, Task
from kingdom_gui.ui.widgets import wording

Keys = list[tuple[str, str]]


class Prompts(QObject):
    def words(self, scene: Scene) -> tuple[str, str]:
        state = scene.state
        lead, rest = {
            Task.PICK: self._pick,
            Task.PLACE: self._place,
            Task.DISCARD: self._discard,
            Task.TAX: self._tax,
            Task.ADMIRE: self._admire,
            Task.WAIT: self._wait,
            Task.DRAW: self._draw,
            Task.KINGS: self._kings,
            Task.ENTER: self._enter,
            Task.OVER: self._over,
        }[scene.task](scene)
        is_a_turn = scene.task in (Task.PICK, Task.PLACE, Task.DISCARD, Task.TAX)
        if is_a_turn and sum(seat.is_human for seat in state.seats) > 1:
            lead = self.tr("{name}: {task}").format(name=state.seats[state.seat].name, task=lead)
        return lead, rest

    def aiming(self, scene: Scene, points: int, *, is_carried: bool) -> tuple[str, str]:
        lead = self.tr("Let go to lay it here for {points}.")
        if not is_carried:
            lead = self.tr("Click or press Enter to lay it here for {points}.")
        return lead.format(points=wording.points(points)), self._then(scene)

    def keys(self, scene: Scene) -> Keys:
        again = [(self.tr("Backspace"), self.tr("move it again"))] if scene.just_laid else []
        tax = [("T", self.tr("tax collector"))] if scene.can_tax else []
        if scene.task is Task.PICK:
            return [(f"1–{scene.state.table.line}", self.tr("pick")), *tax, *again]
        if scene.task is Task.PLACE:
            return [("R", self.tr("turn (or right-click, or wheel)")), ("← →", self.tr("move"))]
        return [*tax, *again]

    def all_keys(self) -> Keys:
        return [
            ("1–4", self.tr("Pick that domino of the new line")),
            (self.tr("Arrows"), self.tr("Move the domino, or go through the open picks")),
            ("R", self.tr("Turn the domino; with Shift, the other way")),
            (self.tr("Space"), self.tr("Try the next place where it fits")),
            (self.tr("Enter"), self.tr("Lay it, pick, discard or go on")),
            (self.tr("Esc"), self.tr("Put the domino back")),
            (self.tr("Backspace"), self.tr("Move the domino just laid again")),
            ("T", self.tr("Put a tax collector on one half, the other, or neither")),
            ("0–9", self.tr("At a real table, type the numbers of a new line")),
        ]

    def action(self, scene: Scene) -> str:
        """The text of the button that Enter presses, if the scene has one."""
        return {
            Task.DISCARD: self.tr("Discard"),
            Task.TAX: self.tr("Go on"),
            Task.ADMIRE: self.tr("Go on"),
            Task.KINGS: self.tr("Enter the order"),
            Task.ENTER: self.tr("Enter the kingdoms"),
        }.get(scene.task, "")

    def _then(self, scene: Scene) -> str:
        return self.tr("Then pick your next one.") if scene.state.new_line else ""

    def _pick(self, scene: Scene) -> tuple[str, str]:
        if not scene.state.round:
            return self.tr("Pick your first domino."), self.tr("Click one in the line on the left.")
        rest = self.tr("Click it, or drag your king to it.")
        if scene.can_tax:
            rest = self.tr("Before that, click a half of the last one to tax it.")
        return self.tr("Pick your next domino."), rest

    def _place(self, scene: Scene) -> tuple[str, str]:
        lead = self.tr("Drag the {domino} into your kingdom.")
        return lead.format(domino=domino_name(scene.state.in_hand)), self._then(scene)

    def _discard(self, scene: Scene) -> tuple[str, str]:
        lead = self.tr("The {domino} fits nowhere.").format(domino=domino_name(scene.state.in_hand))
        return lead, self.tr("It has to be discarded.")

    def _tax(self, scene: Scene) -> tuple[str, str]:
        if scene.last_place and scene.last_place.tax:
            return self.tr("The tax collector is in place."), self.tr("Click him to take him back.")
        return self.tr("Click a half to put a tax collector there,"), self.tr("or just go on.")

    def _admire(self, scene: Scene) -> tuple[str, str]:
        score = results.current_score(scene.state, scene.seat).total
        lead = self.tr("This kingdom is finished, with {points}.")
        lead = lead.format(points=wording.points(score))
        return lead, self.tr("The next one starts from a new castle.")

    def _wait(self, scene: Scene) -> tuple[str, str]:
        return self.tr("{name} is thinking…").format(
            name=scene.state.seats[scene.state.seat].name
        ), ""

    def _draw(self, scene: Scene) -> tuple[str, str]:
        lead = self.tr("Enter {wanted}.").format(wanted=judge.waiting_for(scene.state))
        return lead, self.tr("Type the numbers, or click the pictures.")

    def _kings(self, scene: Scene) -> tuple[str, str]:
        return self.tr("Shuffle the box and draw the kings."), self.tr("Then enter their order.")

    def _enter(self, scene: Scene) -> tuple[str, str]:
        return self.tr("The draft is over."), self.tr("Enter the kingdoms to score them.")

    def _over(self, scene: Scene) -> tuple[str, str]:
        target = scene.state.table.target if len(scene.state.seats) == 1 else None
        rest = "" if target is None else self.tr("The target was {target}.").format(target=target)
        return self.tr("The game is over."), rest
