"""The prompt line while a hint is shown."""

from kingdom_gui.core.wording import ordinal, tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Placement
from kingdom_gui.games.kingdomino.rules.moves import Place
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name, square_name
from kingdom_gui.games.kingdomino.ui.turn.hint import Hint
from kingdom_gui.games.kingdomino.ui.turn.scene import Scene, Task
from kingdom_gui.games.kingdomino.ui.turn.step_words import move_words


def words(hint: Hint, scene: Scene) -> tuple[str, str] | None:
    if scene.task is Task.TAX and scene.last_place is not None:
        return _on_taxing(hint, scene.last_place)
    return _told(hint, _move(hint), hint.expected, hint.advice.why)


def cost(hint: Hint, placement: Placement) -> str:
    """What it gives away to lay the domino there, if the advisor can tell."""
    if hint.expected is None or (here := hint.best_on(placement)) is None:
        return ""
    loss = hint.expected - here.expected
    return tr("That gives away {points:.1f} points against the hint.", points=loss)


def _move(hint: Hint) -> str:
    if hint.state.phase in STEPS:
        return tr("{reason}.", reason=move_words(hint.state, hint.advice.best))
    if hint.position is not None:
        position, domino = ordinal(hint.position + 1), hint.state.new_line[hint.position].domino
        return tr(
            "Take the {position}, the {domino}.", position=position, domino=domino_name(domino)
        )
    if hint.place is None:
        return tr("Discard it.")
    if hint.place.tax is None:
        return tr("Lay it as shown.")
    return tr(
        "Lay it as shown, with a collector on the {half}.", half=_taxed_half(hint, hint.place)
    )


def _on_taxing(hint: Hint, laid: Place) -> tuple[str, str] | None:
    if (best := hint.best_on(laid.placement)) is None:
        return None
    move = tr("Put no collector on this one.")
    if best.move.tax is not None:
        move = tr("A collector belongs on the {half}.", half=_taxed_half(hint, best.move))
    why = hint.advice.why if best.move == hint.place else ""
    return _told(hint, move, None if hint.is_simple else best.expected, why)


def _told(hint: Hint, advice: str, expected: float | None, why: str) -> tuple[str, str]:
    lead = tr("Hint: {advice}", advice=advice)
    if hint.is_simple:
        lead = tr("Simpler hint, while the expert gets ready: {advice}", advice=advice)
    elif expected is not None and not hint.state.set_up.goals:
        lead += " " + tr("Expect to end on about {score:.0f}.", score=expected)
    return lead, f"{why} {hint.advice.caveat}".strip()


def _taxed_half(hint: Hint, place: Place) -> str:
    domino = hint.state.in_hand
    return square_name(domino.a if place.tax == place.placement.a else domino.b)
