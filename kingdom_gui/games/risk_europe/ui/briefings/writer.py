"""Turns a game's events into briefings. Whatever moves a piece or a coin becomes a line."""

from collections.abc import Iterator, Sequence

from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import events as told
from kingdom_gui.games.risk_europe.rules.army import coins_text, crown_cards_text
from kingdom_gui.games.risk_europe.rules.moves import (
    Assault,
    Capital,
    Correction,
    Result,
    Spend,
    Tax,
)
from kingdom_gui.games.risk_europe.rules.state import Battle, State
from kingdom_gui.games.risk_europe.ui import pacing
from kingdom_gui.games.risk_europe.ui.briefings import rounds
from kingdom_gui.games.risk_europe.ui.briefings.briefing import Briefing, Line, Topic
from kingdom_gui.games.risk_europe.ui.pacing import RiskStep, RiskTimeline


class Writer:
    """On screen it leaves out a person's own turn, and all else that only a real table needs."""

    def __init__(self, opening: State, *, at_table: bool) -> None:
        self._at_table = at_table
        self._steps: list[RiskStep] = []
        self._round_start = opening
        self._written = [rounds.from_the_box(opening)] if at_table and not opening.round else []
        self._begin(opening, opening.seat, "")

    @property
    def briefings(self) -> list[Briefing]:
        return [each for each in self._written if each.lines]

    def read(self, timeline: RiskTimeline) -> None:
        """Takes in the steps that it has not seen."""
        for step in timeline.steps[len(self._steps) :]:
            self._steps.append(step)
            self._read(step)

    def _read(self, step: RiskStep) -> None:
        before, battle = step.before, step.before.battle
        if not before.round and not before.capital and not isinstance(step.move, Correction):
            heading = tr("{camp} settles", camp=before.name(before.seat))
            self._begin(before, before.seat, heading)
        if battle and pacing.ends_a_battle(step):
            self._end_battle(step, battle)
        if isinstance(step.move, Capital | Correction):
            return
        news: list[Event] = []  # for the recap
        for at, event in enumerate(step.events):
            match event:
                case told.RoundEnded():
                    later = [e for e in step.events[at:] if isinstance(e, told.Reshuffled)]
                    self._end_round(step.after, [*news, *later] if self._at_table else news)
                case told.Faltered():
                    news.append(event)
                case told.Paid() if not before.round:
                    news += [event] * self._at_table
                case told.CardShown():
                    self._show_card(step, event)
                case told.Rolled() | told.Lost() | told.BattleBegan() | told.BattleEnded():
                    pass
                case _ if self._round_start is not step.after or self._open.topic is Topic.TURN:
                    self._tell(step, event)

    @property
    def _open(self) -> Briefing:
        return self._written[-1]

    def _begin(self, state: State, camp: int, heading: str, topic: Topic = Topic.TURN) -> None:
        self._written.append(Briefing(topic, heading, state.round, camp))

    def _show_card(self, step: RiskStep, event: told.CardShown) -> None:
        earlier = self._steps[-2] if len(self._steps) > 1 else None
        is_redraw = bool(self._open.orders) and self._open.orders[-1] is earlier
        if earlier and is_redraw and pacing.goes_on(earlier) and earlier.after.turn is None:
            self._open.lines.append(Line(event.text))
        else:
            card = translated(step.after.rules.cards[event.card].name)
            heading = tr("{camp} plays {card}", camp=step.after.name(event.camp), card=card)
            self._begin(step.after, event.camp, heading)

    def _tell(self, step: RiskStep, event: Event) -> None:
        briefing, state = self._open, step.after
        is_own = briefing.topic is Topic.TURN and not state.camps[briefing.camp].automaton
        if isinstance(event, told.Ordered):
            briefing.orders.append(step)
        is_news = isinstance(step.move, Tax | Spend) or not isinstance(event, told.Ordered)
        if is_own and not (self._at_table and is_news and not isinstance(event, told.Disputed)):
            return
        match event:
            case told.Ordered():
                briefing.lines += _order_lines(step, event)
                if isinstance(step.move, Assault) and state.battle:
                    self._raise_alarm(state, state.battle.defender, step.move.target)
            case told.Disputed():
                briefing.lines.append(Line(event.text, places=(event.territory,)))
                self._raise_alarm(state, event.defender, event.territory)
            case told.Paid():
                is_last = event is [e for e in step.events if isinstance(e, told.Paid)][-1]
                briefing.lines.append(Line(event.text, _purse(state, event.camp) * is_last))
            case _:
                briefing.lines.append(Line(event.text))

    def _raise_alarm(self, state: State, defender: int, place: str) -> None:
        if not state.camps[defender].automaton:
            briefing = self._open
            facts = {"camp": state.name(briefing.camp), "place": state.board.label(place)}
            briefing.alarm = tr("{camp} attacks you in {place}!", **facts)
            briefing.threatened, briefing.halts = place, True

    def _end_battle(self, step: RiskStep, battle: Battle) -> None:
        state, places = step.after, (battle.territory,)
        roll = None if isinstance(step.move, Result) else pacing.last_roll(self._steps, battle)
        lost = pacing.losses(self._steps, battle)
        if battle.assault_from:
            facts = {"camp": state.name(battle.defender), "place": state.board.label(places[0])}
            text = tr("Nobody falls in {place}.", **facts)
            if army := lost.get(battle.defender):
                text = tr("{camp} loses {army} in {place}.", army=army, **facts)
            self._open.lines.append(Line(text, roll.text if roll else "", places))
        else:
            heading = tr("Battle for {place}", place=state.board.label(battle.territory))
            self._begin(step.before, battle.attacker, heading, Topic.BATTLE)
            ended = next(e for e in step.events if isinstance(e, told.BattleEnded))
            self._open.lines += [Line(ended.text, places=places)] + [
                Line(tr("In all, {camp} loses {army}.", camp=state.name(camp), army=army))
                for camp, army in lost.items()
            ]
        self._open.dice = (battle, roll) if roll else None
        self._open.halts |= bool(pacing.people_in(state, battle))

    def _end_round(self, after: State, news: Sequence[Event]) -> None:
        before, self._round_start = self._round_start, after
        if not after.over:
            self._written += [rounds.recap(before, after, news), rounds.checklist(before, after)]
        else:
            self._begin(after, after.seat, "", Topic.RECAP)


def _order_lines(step: RiskStep, event: told.Ordered) -> Iterator[Line]:
    state, move, why = step.after, step.move, told.why(event)
    if isinstance(move, Spend):
        yield from _purchases(step, move, event.camp, why)
        return
    detail = f"{_purse(state, event.camp)} {why}".strip() if isinstance(move, Tax) else why
    yield Line(event.text, detail, event.territories, pacing.arrows_of(step))


def _purchases(step: RiskStep, move: Spend, camp: int, why: str) -> Iterator[Line]:
    state, name = step.after, step.after.name(camp)
    price = coins_text(step.before.camps[camp].coins - state.camps[camp].coins)
    detail = f"{_purse(state, camp)} {why}".strip()
    yield Line(tr("{camp} pays {coins}.", camp=name, coins=price), detail)
    if move.crown_cards:
        yield Line(tr("It takes {cards}.", cards=crown_cards_text(move.crown_cards)))
    for place in move.castles:
        yield Line(tr("Put a castle in {place}.", place=state.board.label(place)), places=(place,))
    for place, army in move.recruits:
        text = tr("Put {army} in {place}.", army=army, place=state.board.label(place))
        yield Line(text, places=(place,))


def _purse(state: State, camp: int) -> str:
    coins = coins_text(state.camps[camp].coins)
    return tr("{camp} then has {coins}.", camp=state.name(camp), coins=coins)
