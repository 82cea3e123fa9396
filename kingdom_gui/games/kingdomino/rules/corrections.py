"""Correcting a mistake in a game's past, keeping every later move that is still legal.

A corrected number can change the order of a line, and so of the turns. The moves are therefore
replayed seat by seat, each when its seat is next, and not in the order they were written.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.games.kingdomino.rules import dorothy
from kingdom_gui.games.kingdomino.rules.game import KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.moves import (
    AddedMove,
    DominoMove,
    DrawQuest,
    DrawTile,
    EnterKingdom,
    Giant,
    Insert,
    Move,
    Pass,
    Pick,
    Send,
)
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps.table import STEPS


class PlayedMove(NamedTuple):
    """A move, with its seat if it has one, and which game of a Dynasty it belongs to."""

    move: Move
    seat: int | None
    game_number: int

    @classmethod
    def of(cls, state: State, move: Move) -> "PlayedMove":
        by_seat = isinstance(state.actor, int) and not isinstance(move, EnterKingdom)
        return cls(move, state.seat if by_seat else None, state.game_number)


@dataclass(frozen=True)
class Correction:
    """The game as far as it replays. `stranded` are the moves after that, the first for `fault`."""

    timeline: KingdominoTimeline
    stranded: tuple[PlayedMove, ...] = ()
    fault: str = ""
    remade: tuple[Move, ...] = ()  # Dorothy's new moves, in place of old ones
    traded: tuple[PlayedMove, ...] = ()  # the picks that get what she took before

    @property
    def entries(self) -> list[PlayedMove]:
        played = (PlayedMove.of(step.before, step.move) for step in self.timeline.played)
        return [*played, *self.stranded]

    def with_move(self, index: int, move: Move) -> "Correction":
        """The move with this index replaced. What followed a pick follows the new pick."""
        entries = self.entries
        old, later = entries[index], entries[index + 1 :]
        if isinstance(old.move, Pick) and isinstance(move, Pick):
            later = _swapped(later, old.game_number, old.move.number, move.number)
        corrected = [*entries[:index], old._replace(move=move), *later]
        return self._replayed(self.timeline.record, corrected)

    def with_step(self, move: Move) -> "Correction":
        """A step that the game has come to need, made ahead of the stranded moves."""
        entries, at = self.entries, len(self.timeline.played)
        entries.insert(at, PlayedMove.of(self.timeline.state, move))
        return self._replayed(self.timeline.record, entries)

    def with_card(self, index: int, card: DrawQuest | DrawTile) -> "Correction":
        """The quest or tile with this index corrected; raises Refusal if the box has too few."""
        record = self.timeline.record
        key, name = ("quests", card.quest) if isinstance(card, DrawQuest) else ("court", card.tile)
        cards = list(getattr(record, key))
        cards[index] = name
        return self._replayed(record.model_copy(update={key: tuple(cards)}), self.entries)

    def with_number(self, index: int, number: int) -> "Correction":
        """The draw with this index corrected; if that number was entered too, the two swap."""
        record, each_game = self.timeline.record, self.timeline.state.set_up.draws_each_game
        old, game_number = record.deal[index], index // each_game
        swap = {old: number, number: old}
        deal = tuple(
            swap.get(drawn, drawn) if at // each_game == game_number else drawn
            for at, drawn in enumerate(record.deal)
        )
        entries = _swapped(self.entries, game_number, old, number)
        return self._replayed(record.model_copy(update={"deal": deal}), entries)

    def with_new_choices(self, entered: Sequence[int]) -> "Correction":
        """Dorothy picks and lays again from each line that differs from the deal as `entered`."""
        each_game = self.timeline.state.set_up.draws_each_game
        pairs = enumerate(zip(entered, self.timeline.record.deal, strict=False))
        changed = {(at // each_game, now) for at, (was, now) in pairs if was != now}
        draft, index = self, 0
        while index < len(played := draft.timeline.played):
            state, move = played[index].before, played[index].move
            if isinstance(move, Pick | Insert) and state.set_up.is_dorothy(state.seat):
                line = state.new_line if isinstance(move, Pick) else state.old_line
                is_due = any((state.game_number, slot.domino.number) in changed for slot in line)
                if is_due and (choice := dorothy.choose_move(state)) != move:
                    draft = draft._with_her_choice(index, choice)
            index += 1
        return draft

    def _with_her_choice(self, index: int, choice: Pick | Insert) -> "Correction":
        hers, *later = self.entries[index:]
        traded = [
            each._replace(move=hers.move)
            for each in later
            if each.move == choice and each.game_number == hers.game_number
            if isinstance(choice, Pick) and each.seat != hers.seat
        ]
        told = replace(self, remade=(*self.remade, choice), traded=(*self.traded, *traded))
        return told.with_move(index, choice)

    def _replayed(self, record: KingdominoRecord, entries: Sequence[PlayedMove]) -> "Correction":
        timeline = Timeline.opening(self.timeline.game, record)
        left, remade = list(entries), list(self.remade)
        while left:
            state = timeline.state
            entry = _next_entry(state, left)
            left.remove(entry)
            if isinstance(entry.move, Pass | Giant | Send) and state.phase not in STEPS:
                continue  # there is no longer such a step
            try:
                timeline = timeline.then(entry.move)
            except IllegalMove as fault:
                if entry.seat != state.actor or not state.set_up.is_dorothy(state.seat):
                    return Correction(
                        timeline, (entry, *left), str(fault), tuple(remade), self.traded
                    )
                remade.append(dorothy.choose_move(state))
                timeline = timeline.then(remade[-1])
        return Correction(timeline, remade=tuple(remade), traded=self.traded)


def _next_entry(state: State, left: Sequence[PlayedMove]) -> PlayedMove:
    if left[0].seat is None or not isinstance(state.actor, int):
        return left[0]
    own = [entry for entry in left if entry.seat == state.seat]
    if own and (state.phase in STEPS or isinstance(own[0].move, AddedMove)):
        return own[0]
    usual = [entry for entry in own if not isinstance(entry.move, AddedMove)]
    this_round = usual[: 2 * state.set_up.seating.kings]
    picks = [entry for entry in this_round if isinstance(entry.move, Pick)]
    placings = [entry for entry in this_round if entry not in picks]
    if state.phase is Phase.PICK:
        return next(iter(picks), left[0])
    in_hand = [entry for entry in placings if _number(entry.move) == state.in_hand.number]
    return next(iter(in_hand or placings), left[0])


def _number(move: Move) -> int | None:
    return move.number if isinstance(move, DominoMove) else None


def _swapped(
    entries: Iterable[PlayedMove], game_number: int, one: int, other: int
) -> list[PlayedMove]:
    swap = {one: other, other: one}

    def renumbered(entry: PlayedMove) -> PlayedMove:
        move = entry.move
        if entry.game_number != game_number or not isinstance(move, DominoMove):
            return entry
        return entry._replace(move=replace(move, number=swap.get(move.number, move.number)))

    return [renumbered(entry) for entry in entries]
