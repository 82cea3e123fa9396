"""A battle: its two sides and their dice, and the choices that it puts to a person."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import battle as rules
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.events import RANK_TITLES
from kingdom_gui.games.risk_europe.rules.moves import Delegate, Lose, Reroll
from kingdom_gui.games.risk_europe.rules.odds import as_it_stands
from kingdom_gui.games.risk_europe.rules.state import Battle, Step
from kingdom_gui.games.risk_europe.ui import pacing
from kingdom_gui.games.risk_europe.ui.dice_view import (
    DiceView,
    Throw,
    dice_drawing,
    last_roll_text,
    throws,
)
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.map.still import close_ups
from kingdom_gui.games.risk_europe.ui.odds_bar import BattleOdds
from kingdom_gui.games.risk_europe.ui.pacing import RiskTimeline
from kingdom_gui.games.risk_europe.ui.pieces import ArmyPicker, ArmyView
from kingdom_gui.games.risk_europe.ui.runner import Runner
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.games.risk_europe.ui.tasks.watch import pace_switch
from kingdom_gui.ui.look.drawing import Drawing
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row


class BattleTask(Task):
    """Shows the two armies as they stand, the dice that last fell, the losses and the odds."""

    def __init__(self, timeline: RiskTimeline, battle: Battle, runner: Runner) -> None:
        super().__init__(state := timeline.state)
        self.battle, self.runner = battle, runner
        self.place = state.board.label(battle.territory)
        self.title = tr("Battle for {place}", place=self.place)
        if battle.assault_from:
            self.title = tr("Assault on {place}", place=self.place)
        self.body.addWidget(ElidedLabel(self.title, "heading", px=19))
        sides = [arms(state, camp) for camp in (battle.attacker, battle.defender)]
        self.dice = [DiceView(own) for own in sides]
        self.body.addLayout(self._sides())
        self.roll = roll = pacing.last_roll(timeline.steps, battle)
        self.rank = Label(last_roll_text(roll) if roll else "", "quiet", wrap=True, px=13)
        self.body.addWidget(self.rank)
        wanted = [Throw(places=number) for number in rules.dice_wanted(state, battle)]
        for view, throw in zip(self.dice, throws(state, roll) if roll else wanted, strict=True):
            view.show_throw(throw)
        self._losses = [
            tr("{camp} has lost {army}.", camp=state.name(camp), army=army)
            for camp, army in pacing.losses(timeline.steps, battle).items()
        ]
        if self._losses:
            self.body.addWidget(Label(" ".join(self._losses), wrap=True, px=13))
        self.odds = BattleOdds(state.rules, *sides)
        self.odds.found.connect(self.changed)
        self.body.addWidget(self.odds)
        if battle.assault_from or (battle.defender_dice and state.step is Step.ROLL):
            self.odds.hide()
        else:
            self.odds.show_sides(as_it_stands(state, battle))

    def notice(self) -> Sequence[str]:
        state, battle = self.state, self.battle
        if battle.assault_from:
            return [self.title]
        camps = map(state.name, (battle.attacker, battle.defender))
        armies = zip(camps, rules.armies(state, battle), strict=True)
        lines = [tr("{camp} has {army}.", camp=camp, army=army) for camp, army in armies]
        return [*lines, *filter(None, [self.odds.text()])]

    def picture(self) -> Drawing:
        if any(view.throw.dice for view in self.dice):
            return dice_drawing(self.dice)
        return close_ups(self.state, self.marks(None))

    def marks(self, pointed_at: str | None) -> Marks:
        source, target = self.battle.assault_from, self.battle.territory
        arrows = (Arrow((source, target), self.battle.attacker),) if source else ()
        return Marks(present=frozenset([target]), arrows=arrows)

    def next_rank(self) -> str:
        """Who rolls next, and what they need."""
        name, ranks = rules.rank_name(self.state, self.battle), self.state.rules.battle.ranks
        if name == "general":
            return tr("General attack: highest against highest; the defender wins ties.")
        volley = self.state.rules.assault if self.battle.assault_from else ranks[self.battle.rank]
        return tr(
            "{rank}: each {hit} or more hits.", rank=translated(RANK_TITLES[name]), hit=volley.hit
        )

    def offer_delegating(self) -> Offer:
        if self.runner.at_table:
            return Offer(tr("Fight it out for me"), self.runner.fight)
        return self.offer(tr("Fight it out for me"), Delegate())

    def _sides(self) -> QLayout:
        state, battle = self.state, self.battle
        defends = tr("{camp} defends", camp=state.name(battle.defender))
        if battle.territory in state.castles:
            defends = tr("{camp}, in a castle", camp=state.name(battle.defender))
        attacks = tr("{camp} attacks", camp=state.name(battle.attacker))
        sides = (
            (battle.attacker, battle.assault_from or battle.territory, attacks),
            (battle.defender, battle.territory, defends),
        )
        both = row()
        for dice, (camp, place, role) in zip(self.dice, sides, strict=True):
            name = ElidedLabel(role, "strong", px=13)
            army = state.army(place, camp)
            left = ArmyView(arms(state, camp), army) if army else Label(tr("no units"), "quiet")
            both.addLayout(column(name, row(left, None), None, row(dice, None), spacing=4), 1)
        return both


class RollTask(BattleTask):
    """The program has the dice, and waits to be told to roll them."""

    def __init__(self, timeline: RiskTimeline, battle: Battle, runner: Runner) -> None:
        super().__init__(timeline, battle, runner)
        if runner.at_table:
            self.body.addWidget(pace_switch(runner))

    def prompt(self) -> tuple[str, str]:
        if self.battle.defender_dice:
            return tr("The castle’s defender rolls again."), ""
        return tr("Roll for {place}.", place=self.place), self.next_rank()

    def main_offer(self) -> Offer:
        return Offer(tr("Roll"), self.runner.step)

    def other_offers(self) -> Sequence[Offer]:
        return [] if self.battle.assault_from else [self.offer_delegating()]


class RerollTask(BattleTask):
    def prompt(self) -> tuple[str, str]:
        return tr("Your castle may re-roll these dice."), tr(
            "Once on each pass. The odds are for keeping them."
        )

    def main_offer(self) -> Offer:
        return self.offer(tr("Keep"), Reroll(again=False))

    def other_offers(self) -> Sequence[Offer]:
        return [self.offer_delegating(), self.offer(tr("Re-roll"), Reroll(again=True))]


class LossTask(BattleTask):
    def __init__(self, timeline: RiskTimeline, battle: Battle, runner: Runner) -> None:
        super().__init__(timeline, battle, runner)
        state = self.state
        self._due = rules.losses_due(state, battle)
        army = state.army(battle.territory, self.camp)
        self._fallen = ArmyPicker(army, lambda units: tr("{units} to lose", units=units))
        self._fallen.show_army(army.first(self._due, UNITS), army.capped(Army(*[self._due] * 4)))
        self._fallen.changed.connect(self._update)
        self.body.addWidget(self._fallen)

    def prompt(self) -> tuple[str, str]:
        lead = tr("Choose your losses: {number}.", number=self._due)
        return lead, tr("Chosen: {army}.", army=self._fallen.army)

    def main_offer(self) -> Offer:
        move = Lose(self._fallen.army)
        return self.offer(tr("Lose these"), None if self.fault(move) else move)

    def other_offers(self) -> Sequence[Offer]:
        return [self.offer_delegating()]

    def _update(self) -> None:
        battle, fallen = self.battle, self._fallen.army
        if not battle.assault_from and not self.fault(Lose(fallen)):
            left = self.state.army(battle.territory, self.camp).minus(fallen)
            sides = as_it_stands(self.state, battle)
            attacks = self.camp == battle.attacker
            self.odds.show_sides(
                sides._replace(attacker=left) if attacks else sides._replace(defender=left)
            )
        self.changed.emit()
