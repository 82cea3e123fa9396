"""Tasks that ask for no move: following the automatons, ticking off a round, and the end."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLayout

from kingdom_gui.core.wording import listed, tr, translated
from kingdom_gui.games.risk_europe.rules.checklist import Checklist
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.cards import CardView
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep, story
from kingdom_gui.games.risk_europe.ui.runner import ALWAYS_RUN, Runner
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.look import fonts
from kingdom_gui.ui.widgets.label import ElidedLabel, Label, plain_tooltip
from kingdom_gui.ui.widgets.layouts import column, row

_AT_ONCE = 5  # as many changes as the large-type view can set in large type


class WatchTask(Task):
    """An automaton or the dice are next. It shows the last order with its card and its reason."""

    follows_orders = True

    def __init__(self, state: State, news: RiskStep | None, runner: Runner) -> None:
        super().__init__(state)
        self._runner = runner
        if news is not None:
            self.body.addLayout(_told(news))
        for camp in state.camps:
            if camp.stacked:
                card = translated(state.rules.cards[camp.stacked[0]].name)
                words = tr("{camp}’s next card: {card}", camp=camp.title, card=card)
                self.body.addWidget(Label(words, "accent", wrap=True, px=13))
        always = QCheckBox(tr("Always run on to my turn"))
        always.setAccessibleName(always.text())
        always.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        always.setChecked(ALWAYS_RUN.get())
        always.toggled.connect(runner.set_always)
        self.body.addWidget(always)

    def prompt(self) -> tuple[str, str]:
        state = self.state
        lead = tr("{camp} is next.", camp=state.name(self.camp))
        if state.battle:
            place = state.board.label(state.battle.territory)
            lead = tr("Next: the battle for {place}.", place=place)
        if self._runner.is_running:
            return lead, tr("Running on to your turn.")
        return lead, tr("Step through, or run on to your turn.")

    def keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Space"), tr("next")), ("R", tr("run on"))]

    def main_offer(self) -> Offer:
        text = tr("Next battle") if self.state.battle else tr("Next order")
        return Offer(text, self._runner.step)

    def other_offers(self) -> Sequence[Offer]:
        if self._runner.is_running:
            return [Offer(tr("Pause"), self._runner.pause)]
        return [Offer(tr("Run on"), self._runner.run)]

    def take_back(self) -> None:
        self._runner.pause()


class LastOrderTask(Task):
    """For one who steps through: the order that comes just before their own move."""

    follows_orders = True

    def __init__(self, news: RiskStep, go_on: Callable[[], object]) -> None:
        super().__init__(news.after)
        self._go_on = go_on
        self.body.addLayout(_told(news))

    def prompt(self) -> tuple[str, str]:
        return tr("You are next."), tr("Go on when you have seen this order.")

    def main_offer(self) -> Offer:
        return Offer(tr("Continue"), self._go_on)


def _told(news: RiskStep) -> QLayout:
    what, why = story(news)
    words = Label(what, "strong", wrap=True, px=14), Label(why, "quiet", wrap=True, px=13)
    beside = row((column(*words, None, spacing=2), 1), spacing=12)
    if card := news.before.card:
        view = CardView(card, arms(news.before, news.before.seat))
        beside.insertWidget(0, view, 0, Qt.AlignmentFlag.AlignTop)
    return beside


class ChecklistTask(Task):
    """What the round changed, a few lines at a time, to hold against the real board."""

    def __init__(self, state: State, checklist: Checklist, go_on: Callable[[], object]) -> None:
        super().__init__(state)
        self._changes, self._go_on = checklist.changes, go_on
        self._first = 0
        self._title = (
            tr("Checklist for round {number}", number=checklist.round)
            if checklist.round
            else tr("Checklist for set-up")
        )
        self.body.addWidget(ElidedLabel(self._title, "heading", px=19))
        self.body.setSpacing(0)
        self._lines: list[tuple[QCheckBox, Label]] = []
        for change in self._changes:
            box = QCheckBox(change.subject.replace("&", "&&"))
            box.setAccessibleName(f"{change.subject}: {change.now}")
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setFont(fonts.body(14, fonts.BOLD))
            box.setToolTip(plain_tooltip(tr("Before: {was}", was=change.was)))
            self._lines.append((box, Label(change.now, "quiet", wrap=True)))
            self._lines[-1][1].setIndent(30)
            for widget in self._lines[-1]:
                self.body.addWidget(widget)
        self._turn_to(0)

    def prompt(self) -> tuple[str, str]:
        shown = self._shown()
        figures = {"first": shown.start + 1, "last": shown.stop, "count": len(self._changes)}
        return f"{self._title}.", tr("Changes {first}–{last} of {count}.", **figures)

    def marks(self, pointed_at: str | None) -> Marks:
        places = (self._changes[at].territory for at in self._shown())
        return Marks(present=frozenset(filter(None, places)))

    def notice(self) -> Sequence[str]:
        return [f"• {self._changes[at].subject}: {self._changes[at].now}" for at in self._shown()]

    def main_offer(self) -> Offer:
        if self._shown().stop < len(self._changes):
            return Offer(tr("Checked, next"), lambda: self._turn_to(self._shown().stop))
        return Offer(tr("All checked"), self._go_on)

    def other_offers(self) -> Sequence[Offer]:
        return [Offer(tr("Skip"), self._go_on)]

    def take_back(self) -> None:
        self._turn_to(max(0, self._first - _AT_ONCE))

    def _shown(self) -> range:
        return range(self._first, min(len(self._changes), self._first + _AT_ONCE))

    def _turn_to(self, first: int) -> None:
        self._first = first
        for at, line in enumerate(self._lines):
            for widget in line:
                widget.setVisible(at in self._shown())
        self.changed.emit()


class OverTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.arms = arms(state, state.winners[0] if state.winners else self.camp)

    def prompt(self) -> tuple[str, str]:
        names = listed(map(self.state.name, self.state.winners)) or tr("nobody")
        return tr("The game is over."), tr("Won by {names}.", names=names)
