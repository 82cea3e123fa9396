"""A battle: its two sides and their dice, and the choices that it puts to a person."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import battle as rules
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.events import RANK_TITLES, BattleEnded, Lost, Rolled
from kingdom_gui.games.risk_europe.rules.moves import Delegate, Lose, Reroll
from kingdom_gui.games.risk_europe.rules.odds import Sides
from kingdom_gui.games.risk_europe.rules.state import Battle, State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.odds_bar import OddsBar, Reckoner
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep
from kingdom_gui.games.risk_europe.ui.pieces import ArmyPicker, ArmyView, DiceView
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row


class BattleTask(Task):
    """Shows the two armies as they stand in `state`, with the dice that last fell."""

    def __init__(self, state: State, battle: Battle, roll: Rolled | None) -> None:
        super().__init__(state)
        self.battle = battle
        self.place = state.board.label(battle.territory)
        self.title = tr("Battle for {place}", place=self.place)
        if battle.assault_from:
            self.title = tr("Assault on {place}", place=self.place)
        self.body.addWidget(ElidedLabel(self.title, "heading", px=19))
        self.dice = [DiceView(arms(state, camp)) for camp in (battle.attacker, battle.defender)]
        self.body.addLayout(self._sides())
        self.rank = Label(
            tr("Last roll: {rank}", rank=translated(RANK_TITLES[roll.rank])) if roll else "",
            "quiet",
            wrap=True,
            px=13,
        )
        self.body.addWidget(self.rank)
        for view, faces in zip(self.dice, _faces(roll), strict=True):
            view.show_dice(faces)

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

    def add_odds(self) -> None:
        state, battle = self.state, self.battle
        bar = OddsBar(arms(state, battle.attacker), arms(state, battle.defender))
        sides = Sides(*rules.armies(state, battle), battle.territory in state.castles)
        reckoner = Reckoner(state.rules, self)
        reckoner.found.connect(lambda: bar.show_odds(reckoner.odds(sides)))
        bar.show_odds(reckoner.odds(sides))
        self.body.addWidget(bar)

    def offer_delegating(self) -> Offer:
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

    def __init__(
        self, state: State, battle: Battle, roll: Rolled | None, advance: Callable[[], object]
    ) -> None:
        super().__init__(state, battle, roll)
        self._advance = advance
        if roll is None:
            for view, number in zip(self.dice, rules.dice_wanted(state, battle), strict=True):
                view.show_dice((), number)
        # The odds are reckoned from the start of a pass.
        starts_pass = roll is None or (roll.rank == "general" and not battle.defender_dice)
        if starts_pass and not battle.assault_from:
            self.add_odds()

    def prompt(self) -> tuple[str, str]:
        if self.battle.defender_dice:
            return tr("The castle’s defender rolls again."), ""
        return tr("Roll for {place}.", place=self.place), self.next_rank()

    def main_offer(self) -> Offer:
        return Offer(tr("Roll"), self._advance)

    def other_offers(self) -> Sequence[Offer]:
        return [] if self.battle.assault_from else [self.offer_delegating()]


class RerollTask(BattleTask):
    def prompt(self) -> tuple[str, str]:
        return tr("Your castle may re-roll these dice."), tr("Once on each pass.")

    def main_offer(self) -> Offer:
        return self.offer(tr("Keep"), Reroll(again=False))

    def other_offers(self) -> Sequence[Offer]:
        return [self.offer_delegating(), self.offer(tr("Re-roll"), Reroll(again=True))]


class LossTask(BattleTask):
    def __init__(self, state: State, battle: Battle, roll: Rolled | None) -> None:
        super().__init__(state, battle, roll)
        self._due = rules.losses_due(state, battle)
        army = state.army(battle.territory, self.camp)
        self._fallen = ArmyPicker(army, lambda units: tr("{units} to lose", units=units))
        self._fallen.show_army(army.first(self._due, UNITS), army.capped(Army(*[self._due] * 4)))
        self._fallen.changed.connect(self.changed)
        self.body.addWidget(self._fallen)

    def prompt(self) -> tuple[str, str]:
        lead = tr("Choose your losses: {number}.", number=self._due)
        return lead, tr("Chosen: {army}.", army=self._fallen.army)

    def main_offer(self) -> Offer:
        move = Lose(self._fallen.army)
        return self.offer(tr("Lose these"), None if self.fault(move) else move)

    def other_offers(self) -> Sequence[Offer]:
        return [self.offer_delegating()]


class OutcomeTask(BattleTask):
    """How a person's battle ended, before play goes on."""

    def __init__(
        self, step: RiskStep, battle: Battle, roll: Rolled | None, go_on: Callable[[], object]
    ) -> None:
        super().__init__(step.after, battle, roll)
        self.camp, self._go_on = battle.attacker, go_on
        self._losses = " ".join(event.text for event in step.events if isinstance(event, Lost))
        ends = (event.text for event in step.events if isinstance(event, BattleEnded))
        self._outcome = next(ends, tr("The assault is over."))

    def prompt(self) -> tuple[str, str]:
        return self._outcome, self._losses or tr("Nobody falls.")

    def main_offer(self) -> Offer:
        return Offer(tr("Continue"), self._go_on)


def _faces(roll: Rolled | None) -> list[Sequence[int]]:
    """Each side's dice, highest first, as they are compared."""
    sides = (roll.attacker_dice, roll.defender_dice) if roll else ((), ())
    return [sorted(dice, reverse=True) for dice in sides]
