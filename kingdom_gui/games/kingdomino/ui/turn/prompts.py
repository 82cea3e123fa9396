"""The one line that says what to do next, and the keys that do it."""

from collections.abc import Sequence

from kingdom_gui.core.wording import listed, ordinal, tr, tr_plural
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name
from kingdom_gui.games.kingdomino.ui.turn.foresight import Answer
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.ui.widgets import wording

Keys = list[tuple[str, str]]


def words(scene: Scene) -> tuple[str, str]:
    """An added step's come from its task."""
    say = {
        Task.PICK: _pick,
        Task.PLACE: _place,
        Task.DISCARD: _discard,
        Task.TAX: _tax,
        Task.KINGDOM_DONE: _kingdom_done,
        Task.WAIT: _wait,
        Task.DRAW: _draw,
        Task.KINGS: _kings,
        Task.ENTER: _enter,
        Task.OVER: _over,
    }.get(scene.task)
    return addressed(scene, *say(scene)) if say else ("", "")


def addressed(scene: Scene, lead: str, rest: str) -> tuple[str, str]:
    """With the name of the person who is to move, where several play."""
    state = scene.state
    if scene.question is not None and sum(seat.is_human for seat in state.seats) > 1:
        lead = tr("{name}: {task}", name=state.seats[state.seat].title, task=lead)
    return lead, rest


def aiming(scene: Scene, points: int | None, *, is_carried: bool) -> tuple[str, str]:
    if points is None:
        lead = (
            tr("Let go to lay it here.")
            if is_carried
            else tr("Click or press Enter to lay it here.")
        )
    elif is_carried:
        lead = tr_plural(
            "Let go to lay it here for {count} point.",
            "Let go to lay it here for {count} points.",
            points,
        )
    else:
        lead = tr_plural(
            "Click or press Enter to lay it here for {count} point.",
            "Click or press Enter to lay it here for {count} points.",
            points,
        )
    return lead, _then(scene)


def forfeiting(bonuses: Sequence[str]) -> str:
    names = listed(BONUSES[each].name for each in bonuses)
    return tr("That gives up {bonuses}.", bonuses=names) if bonuses else ""


def trying(points: int | None) -> tuple[str, str]:
    lead = tr("Only a try: it would fit here.")
    if points is not None:
        lead = tr_plural(
            "Only a try: it would add {count} point here.",
            "Only a try: it would add {count} points here.",
            points,
        )
    return lead, tr("Click it in the line to pick it.")


def leaving(state: State, answer: Answer) -> str:
    """What the pick that is pointed at leaves to Dorothy."""
    offer, name = answer.offer, state.seats[answer.seat].title
    facts = {"name": name, "position": ordinal(offer.position + 1), "points": offer.fit.points}
    if answer.certain:
        return tr("{name} would then take the {position} (+{points} as her line stands).", **facts)
    return tr(
        "Of the rest, {name} wants the {position} most (+{points} as her line stands).", **facts
    )


def keys(scene: Scene, *, can_try: bool) -> Keys:
    again = [(tr("Backspace"), tr("move it again"))] if scene.just_laid else []
    if scene.task is Task.PICK:
        tries = [(tr("Space"), tr("try it"))] if can_try else []
        return [(f"1–{scene.state.set_up.line}", tr("pick")), *again, *tries]
    if scene.task is Task.PLACE:
        return [("R", tr("turn (or right-click, or wheel)")), ("← →", tr("move"))]
    return [("T", tr("tax collector")), *again] if scene.task is Task.TAX else []


def all_keys(set_up: SetUp) -> Keys:
    pick = f"1–{set_up.line}", tr("Pick that domino of the new line")
    tax = "T", tr("Put a tax collector on one half, the other, or neither")
    return [
        *([pick] if set_up.rules.draft.enabled else []),
        (tr("Arrows"), tr("Move the domino, or go through the open picks")),
        ("R", tr("Turn the domino; with Shift, the other way")),
        (tr("Space"), tr("Try the next place where it fits, also before a pick")),
        (tr("Enter"), tr("Lay it, pick, discard or go on")),
        (tr("Esc"), tr("Put the domino back")),
        (tr("Backspace"), tr("Move the domino just laid again")),
        *([tax] if set_up.rules.scoring.collectors else []),
    ]


def action(scene: Scene) -> str:
    """The text of the button that Enter presses, if the scene has one."""
    return {
        Task.DISCARD: tr("Discard"),
        Task.TAX: tr("Go on"),
        Task.KINGDOM_DONE: tr("Next game") if scene.games_finished else tr("Go on"),
        Task.KINGS: tr("Enter the order"),
        Task.ENTER: tr("Enter the kingdoms"),
    }.get(scene.task, "")


def _then(scene: Scene) -> str:
    return tr("Then pick your next one.") if scene.state.new_line else ""


def _pick(scene: Scene) -> tuple[str, str]:
    if not scene.state.round:
        return tr("Pick your first domino."), tr("Click one in the line on the left.")
    return tr("Pick your next domino."), tr("Click it, or drag your king to it.")


def _place(scene: Scene) -> tuple[str, str]:
    domino = domino_name(scene.state.in_hand)
    return tr("Drag the {domino} into your kingdom.", domino=domino), _then(scene)


def _discard(scene: Scene) -> tuple[str, str]:
    lead = tr("The {domino} fits nowhere.", domino=domino_name(scene.state.in_hand))
    return lead, tr("It has to be discarded.")


def _tax(scene: Scene) -> tuple[str, str]:
    rest = tr("Click anywhere else on the mat to go on.")
    if scene.last_place and scene.last_place.tax:
        return tr("The tax collector is in place. Click him to take him back."), rest
    return tr("Click a half to put a tax collector there."), rest


def _kingdom_done(scene: Scene) -> tuple[str, str]:
    state = scene.state
    if games := scene.games_finished:
        lead = tr("Game {n} of {all} is over.", n=games, all=state.set_up.games)
        totals = ((seat.title, results.total(state, at)) for at, seat in enumerate(state.seats))
        ranked = sorted(totals, key=lambda each: -each[1])
        return lead, " · ".join(wording.named_score(*each) for each in ranked)
    lead = tr_plural(
        "This kingdom is finished, with {count} point.",
        "This kingdom is finished, with {count} points.",
        results.current_score(state, scene.seat).total,
    )
    return lead, tr("The next one starts from a new castle.")


def _wait(scene: Scene) -> tuple[str, str]:
    return tr("{name} is thinking…", name=scene.state.seats[scene.state.seat].title), ""


def _draw(scene: Scene) -> tuple[str, str]:
    state = scene.state
    if state.set_up.line_drawn == 1:
        return tr("Enter the next domino."), tr("Type its number, or click its picture.")
    lead = tr_plural(
        "Enter {count} domino for line {line}.",
        "Enter {count} dominoes for line {line}.",
        state.set_up.line_drawn - len(state.lines[-1]),
        line=len(state.lines),
    )
    if min(state.rules.tiles.box) < 0:
        return lead, tr("Type the numbers and letters, or click the pictures.")
    return lead, tr("Type the numbers, or click the pictures.")


def _kings(scene: Scene) -> tuple[str, str]:
    return tr("Shuffle the box and draw the kings."), tr("Then enter their order.")


def _enter(scene: Scene) -> tuple[str, str]:
    return tr("The draft is over."), tr("Enter the kingdoms to score them.")


def _over(scene: Scene) -> tuple[str, str]:
    target = scene.state.set_up.target if len(scene.state.seats) == 1 else None
    rest = "" if target is None else tr("The target was {target}.", target=target)
    return tr("The game is over."), rest
