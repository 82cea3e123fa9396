"""The one line that says what to do next, and the keys that do it."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.narration import domino_name
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.ui.widgets import wording

Keys = list[tuple[str, str]]


def words(scene: Scene) -> tuple[str, str]:
    state = scene.state
    lead, rest = {
        Task.PICK: _pick,
        Task.PLACE: _place,
        Task.DISCARD: _discard,
        Task.TAX: _tax,
        Task.KINGDOM_DONE: _admire,
        Task.WAIT: _wait,
        Task.DRAW: _draw,
        Task.KINGS: _kings,
        Task.ENTER: _enter,
        Task.OVER: _over,
    }[scene.task](scene)
    is_a_turn = scene.task in (Task.PICK, Task.PLACE, Task.DISCARD, Task.TAX)
    if is_a_turn and sum(seat.is_human for seat in state.seats) > 1:
        lead = tr("{name}: {task}", name=state.seats[state.seat].name, task=lead)
    return lead, rest


def aiming(scene: Scene, points: int, *, is_carried: bool) -> tuple[str, str]:
    lead = tr("Let go to lay it here for {points}.")
    if not is_carried:
        lead = tr("Click or press Enter to lay it here for {points}.")
    return lead.format(points=wording.points(points)), _then(scene)


def keys(scene: Scene) -> Keys:
    again = [(tr("Backspace"), tr("move it again"))] if scene.just_laid else []
    tax = [("T", tr("tax collector"))] if scene.can_tax else []
    if scene.task is Task.PICK:
        return [(f"1–{scene.state.table.line}", tr("pick")), *tax, *again]
    if scene.task is Task.PLACE:
        return [("R", tr("turn (or right-click, or wheel)")), ("← →", tr("move"))]
    return [*tax, *again]


def all_keys() -> Keys:
    return [
        ("1–4", tr("Pick that domino of the new line")),
        (tr("Arrows"), tr("Move the domino, or go through the open picks")),
        ("R", tr("Turn the domino; with Shift, the other way")),
        (tr("Space"), tr("Try the next place where it fits")),
        (tr("Enter"), tr("Lay it, pick, discard or go on")),
        (tr("Esc"), tr("Put the domino back")),
        (tr("Backspace"), tr("Move the domino just laid again")),
        ("T", tr("Put a tax collector on one half, the other, or neither")),
        ("0–9", tr("At a real table, type the numbers of a new line")),
    ]


def action(scene: Scene) -> str:
    """The text of the button that Enter presses, if the scene has one."""
    return {
        Task.DISCARD: tr("Discard"),
        Task.TAX: tr("Go on"),
        Task.KINGDOM_DONE: tr("Go on"),
        Task.KINGS: tr("Enter the order"),
        Task.ENTER: tr("Enter the kingdoms"),
    }.get(scene.task, "")


def _then(scene: Scene) -> str:
    return tr("Then pick your next one.") if scene.state.new_line else ""


def _pick(scene: Scene) -> tuple[str, str]:
    if not scene.state.round:
        return tr("Pick your first domino."), tr("Click one in the line on the left.")
    rest = tr("Click it, or drag your king to it.")
    if scene.can_tax:
        rest = tr("Before that, click a half of the last one to tax it.")
    return tr("Pick your next domino."), rest


def _place(scene: Scene) -> tuple[str, str]:
    lead = tr("Drag the {domino} into your kingdom.")
    return lead.format(domino=domino_name(scene.state.in_hand)), _then(scene)


def _discard(scene: Scene) -> tuple[str, str]:
    lead = tr("The {domino} fits nowhere.", domino=domino_name(scene.state.in_hand))
    return lead, tr("It has to be discarded.")


def _tax(scene: Scene) -> tuple[str, str]:
    if scene.last_place and scene.last_place.tax:
        return tr("The tax collector is in place."), tr("Click him to take him back.")
    return tr("Click a half to put a tax collector there,"), tr("or just go on.")


def _admire(scene: Scene) -> tuple[str, str]:
    score = results.current_score(scene.state, scene.seat).total
    lead = tr("This kingdom is finished, with {points}.")
    lead = lead.format(points=wording.points(score))
    return lead, tr("The next one starts from a new castle.")


def _wait(scene: Scene) -> tuple[str, str]:
    return tr("{name} is thinking…", name=scene.state.seats[scene.state.seat].name), ""


def _draw(scene: Scene) -> tuple[str, str]:
    lead = tr("Enter {wanted}.", wanted=judge.waiting_for(scene.state))
    return lead, tr("Type the numbers, or click the pictures.")


def _kings(scene: Scene) -> tuple[str, str]:
    return tr("Shuffle the box and draw the kings."), tr("Then enter their order.")


def _enter(scene: Scene) -> tuple[str, str]:
    return tr("The draft is over."), tr("Enter the kingdoms to score them.")


def _over(scene: Scene) -> tuple[str, str]:
    target = scene.state.table.target if len(scene.state.seats) == 1 else None
    rest = "" if target is None else tr("The target was {target}.", target=target)
    return tr("The game is over."), rest
