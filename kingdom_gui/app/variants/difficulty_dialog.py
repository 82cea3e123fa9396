"""The answer to "How hard is it?": how the computer players score, and targets to suit."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from kingdom_gui.core.play.record import level_name
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.variant_in_progress import Change
from kingdom_gui.core.thinking.difficulty import USUAL_DEALS, Difficulty
from kingdom_gui.core.thinking.long_jobs import rate_variant
from kingdom_gui.core.wording import numeral, percent, tr, tr_plural, translated
from kingdom_gui.game_list import advisor_type, game, pages_of
from kingdom_gui.ui.page.thinker import Thinker
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label, Role
from kingdom_gui.ui.widgets.waiting import Waiting

# What the games call their named scores.
_TARGET_KEYS = ("targets", "ranks")
_USUAL_TARGET = "default_target"


class DifficultyDialog(Dialog):
    """`change` is given the keys that write the proposed targets into the variant."""

    def __init__(
        self, parent: QWidget, ruleset: Ruleset, change: Callable[[Sequence[Change]], object]
    ) -> None:
        super().__init__(parent, tr("How hard is it?"))
        self._ruleset, self._change = ruleset, change
        people = pages_of(ruleset.game).people(ruleset)[0]
        if people > 1:
            text = tr_plural(
                "Three computer players each play {count} deal of {name} against Strong.",
                "Three computer players each play {count} deals of {name} against Strong.",
                len(USUAL_DEALS),
                name=ruleset.name,
            )
        else:
            text = tr_plural(
                "Three computer players each play {count} deal of {name}.",
                "Three computer players each play {count} deals of {name}.",
                len(USUAL_DEALS),
                name=ruleset.name,
            )
        self.add_text(text)
        self._waiting = Waiting(tr("Playing…"))
        self._waiting.setMinimumHeight(250)
        self.body.addWidget(self._waiting, 1)
        self._close = self.add_button(tr("Cancel"))
        self._thinker = Thinker(self._give_up, self._waiting.show_progress)
        job = partial(rate_variant, game(ruleset.game), advisor_type(ruleset.game))
        self._thinker.ask(partial(job, ruleset, people), self.show_difficulty)
        self.finished.connect(self._thinker.cancel)
        self.destroyed.connect(self._thinker.cancel)

    def show_difficulty(self, found: Difficulty) -> None:
        self._waiting.hide()
        self.body.addLayout(self._table(found))
        note = tr("Each percentage is of the deals in which that player reached the target.")
        self.add_text(f"{note} {found.caveat}".strip(), "quiet")
        self.body.addStretch()
        self._close.setText(tr("Close"))
        if changes := target_changes(self._ruleset, found):
            use = tr("Use these targets")
            self.add_button(use, partial(self._change, changes), "primary").setFocus()

    def _table(self, found: Difficulty) -> QGridLayout:
        levels = found.levels
        means = [f"{numeral(level.mean)} ± {numeral(level.stderr)}" for level in levels]
        lines: list[tuple[Role, list[str]]] = [
            ("caption", ["", "", *(level_name(level.player) or "" for level in levels)]),
            ("strong", [tr("Mean score"), "", *means]),
            ("caption", [tr("Proposed target"), tr("Score")]),
        ]
        for target in found.targets:
            shares = [percent(round(100 * target.reached[level.player])) for level in levels]
            lines.append(("body", [translated(target.name), str(target.score), *shares]))
        table = QGridLayout()
        table.setContentsMargins(0, 8, 0, 8)
        table.setHorizontalSpacing(24)
        table.setVerticalSpacing(9)
        table.setColumnStretch(0, 1)
        table.setRowMinimumHeight(2, 36)
        for line, (role, texts) in enumerate(lines):
            for place, text in enumerate(texts):
                label = Label(text, "strong" if role == "body" and place < 2 else role)
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                label.setAlignment(side | Qt.AlignmentFlag.AlignBottom)
                table.addWidget(label, line, place)
        return table

    def _give_up(self, cause: str) -> None:
        self._waiting.give_up(tr("It could not be played: {cause}.", cause=cause))
        self._close.setText(tr("Close"))


def target_changes(ruleset: Ruleset, found: Difficulty) -> list[Change]:
    """One for each name, since a variant also has the targets of any ruleset that it extends."""
    keys, data = type(ruleset).model_fields, ruleset.as_data()
    key = next((each for each in _TARGET_KEYS if each in keys), None)
    if key is None:
        return []
    scores = {target.name: target.score for target in found.targets}
    changes: list[Change] = [([key, name], score) for name, score in scores.items()]
    changes += [([key, name], None) for name in data[key] if name not in scores]
    if _USUAL_TARGET in keys and data.get(_USUAL_TARGET) not in scores:
        changes.append(([_USUAL_TARGET], found.targets[1].name))
    return changes
