"""A sheet as part of a game's record: read from it, and written back to it."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from kingdom_gui.core.play.record import can_be_shown
from kingdom_gui.core.play.timeline import Timeline, follow
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.game import Kingdomino, KingdominoTimeline
from kingdom_gui.games.kingdomino.rules.kingdom_text import kingdom_line
from kingdom_gui.games.kingdomino.rules.moves import EnterKingdom
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import Holding, State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import DYNASTY, known_options
from kingdom_gui.games.kingdomino.sheet.entry import BARE, Entry
from kingdom_gui.games.kingdomino.sheet.sheet import EARLIEST_DAY, LATEST_DAY, Sheet
from kingdom_gui.games.kingdomino.sheet.tally import entered_seats, entering_moves


class ScoredGame:
    """The game that a sheet holds one stage of. With no timeline, the sheet begins a new one."""

    def __init__(self, timeline: KingdominoTimeline | None = None, stage: int = 0) -> None:
        self._timeline, self.stage = timeline, stage
        steps = timeline.played if timeline else ()
        self._earlier = tuple(
            str(step.move)
            for step in steps
            if step.before.stage < stage + (not isinstance(step.move, EnterKingdom))
        )
        self._later = tuple(str(step.move) for step in steps if step.before.stage > stage)
        self._waiting: KingdominoTimeline | None = None

    @property
    def has_record(self) -> bool:
        return self._timeline is not None

    @property
    def is_correction(self) -> bool:
        """Whether the game has these kingdoms already."""
        game = self._timeline
        return game is not None and (game.is_over or game.state.stage > self.stage)

    @property
    def is_fixed(self) -> bool:
        """Whether moves beyond the sheet hang on its variant and its number of seats."""
        game = self._timeline
        return game is not None and (game.record.track == "draft" or game.state.stage > 0)

    @property
    def has_drawn_quests(self) -> bool:
        """Whether the game would wait for a quest that was left out, or draw another."""
        game = self._timeline
        return game is not None and (
            game.record.track == "draft" or game.record.deal_number is not None
        )

    def sheet(self, saved: KingdominoRecord) -> Sheet:
        """As the record has it; kingdoms that were taken back with undo are on it too."""
        assert self._timeline is not None
        *_, furthest = self._timeline, *follow(self._timeline, saved.undone)
        state = furthest.state
        holdings = state.by_stage[self.stage]
        entries = (entry_of(state, seat, holdings[seat]) for seat in entered_seats(state))
        options = tuple(sorted(known_options(saved.options)))
        sheet = Sheet.of(saved.ruleset, entries, options, state.set_up.quests)
        day = _local(saved.finished).date() if saved.finished else None
        day = day if day and EARLIEST_DAY <= day <= LATEST_DAY else None
        return replace(sheet, day=day, note=saved.note or "")

    def takes(self, sheet: Sheet) -> bool:
        """Whether a sheet that was begun earlier still fits the game."""
        assert self._timeline is not None
        own = self.sheet(self._timeline.record)
        shapes = [
            (each.ruleset, each.rules.expansions, len(each.entries), DYNASTY in each.options)
            for each in (own, sheet)
        ]
        if self.has_drawn_quests and len(sheet.quests) < len(own.quests):
            return False
        return not self.is_fixed or shapes[0] == shapes[1]

    def state(self, sheet: Sheet) -> State:
        """The game as it waits for the sheet's kingdoms."""
        record = self._before(sheet)
        if self._waiting is None or self._waiting.record != record:
            self._waiting = Timeline.replay(Kingdomino(), record)
        return self._waiting.state

    def drafted(self, sheet: Sheet, index: int) -> list[Domino] | None:
        """The dominoes of that entry's player, if the draft was tracked."""
        if self._timeline is None or self._timeline.record.track != "draft":
            return None
        state = self.state(sheet)
        seat, slots = entered_seats(state)[index], (slot for line in state.lines for slot in line)
        return sorted(s.domino for s in slots if s.king is not None and state.kings[s.king] == seat)

    def record(self, sheet: Sheet, finished: datetime | None = None) -> KingdominoRecord:
        """With the sheet in it. `finished` is when the game ended, if it has; it keeps its time."""
        state = self.state(sheet)
        entered = map(str, entering_moves(sheet, state))
        ends = self.stage + 1 == state.set_up.stages or bool(finished and self._later)
        moment = finished or datetime.now().astimezone().replace(microsecond=0)
        if sheet.day is not None and sheet.day != _local(moment).date():
            moment = datetime.combine(sheet.day, _local(moment).time()).astimezone()
        update = {
            "moves": (*self._earlier, *entered, *self._later),
            "finished": moment if ends else None,
            "note": sheet.note.strip() or None,
        }
        return self._before(sheet).model_copy(update=update)

    def _before(self, sheet: Sheet) -> KingdominoRecord:
        keys: dict[str, Any] = {"ruleset": sheet.ruleset, "options": sheet.options}
        keys["quests"] = sheet.quests
        if self._timeline is None:
            return KingdominoRecord(
                game=sheet.ruleset.game, seats=sheet.seats, track="score", **keys
            )
        record, state = self._timeline.record, self._timeline.state
        seats = sheet.seats
        if self.is_fixed:
            own = dict(zip(entered_seats(state), seats, strict=True))
            seats = tuple(
                own.get(at, seat).model_copy(update={"player": seat.player})
                for at, seat in enumerate(state.seats)
            )
        if sheet.ruleset != record.ruleset:
            keys["target"] = None
        if len(seats) != len(state.seats) or sheet.ruleset != record.ruleset:
            keys |= {"king_order": (), "deal": ()}
        if sheet.rules.expansions != state.rules.expansions:
            keys |= {"deal": (), "court": (), "deal_number": None}
        return record.model_copy(update={**keys, "seats": seats, "moves": self._earlier})


def has_sheet(timeline: KingdominoTimeline) -> bool:
    """Whether any of its kingdoms come from a sheet."""
    return bool(entered_seats(timeline.state))


def entry_of(state: State, seat: int, holding: Holding) -> Entry:
    sitter = state.seats[seat]
    kingdom = holding.kingdom if holding.known else BARE
    return Entry(sitter.name, kingdom, {}, holding.total, sitter.colour, sitter.player)


def without_tracking(timeline: KingdominoTimeline) -> tuple[KingdominoRecord, list[Entry]]:
    """The game as one that is only scored, and its present kingdoms as far as they are known."""
    state = timeline.state
    moves = (
        str(EnterKingdom(seat, kingdom_line(holding.kingdom, state.rules.tiles), holding.total))
        for holdings in state.earlier
        for seat, holding in enumerate(holdings)
    )
    update: dict[str, object] = {"track": "score", "seats": state.seats, "moves": tuple(moves)}
    update |= {"deal": (), "court": (), "quests": state.set_up.quests}
    entries = [entry_of(state, seat, holding) for seat, holding in enumerate(state.holdings)]
    begun = [entry if entry.kingdom.squares else entry.cleared() for entry in entries]
    return timeline.record.model_copy(update=update), begun


def _local(moment: datetime) -> datetime:
    return moment.astimezone() if can_be_shown(moment) else moment
