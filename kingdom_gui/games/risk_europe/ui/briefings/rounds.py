"""The briefings between the turns: the box, a round's recap and its checklist."""

from collections.abc import Iterator, Sequence

from kingdom_gui.core.play.game import Event
from kingdom_gui.core.wording import listed, signed, tr, tr_plural
from kingdom_gui.games.risk_europe.rules.army import coins_text
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.rules.words.checklist import Change, changes
from kingdom_gui.games.risk_europe.ui.briefings.briefing import Briefing, Line, Topic
from kingdom_gui.games.risk_europe.ui.map.geography import europe

_BANDS = 3


def from_the_box(state: State) -> Briefing:
    """What lies on the table before the first capital is drawn."""
    purses: dict[int, list[str]] = {}
    for camp in state.camps:
        purses.setdefault(camp.coins, []).append(camp.title)
    lines = [
        Line(tr("Give {coins} each to {camps}.", coins=coins_text(coins), camps=listed(names)))
        if len(names) > 1
        else Line(tr("Give {coins} to {camp}.", coins=coins_text(coins), camp=names[0]))
        for coins, names in purses.items()
    ]
    lines += [
        Line(tr("Shuffle each automaton’s cards into a deck, face down.")),
        Line(tr("Give {camp} the first-player marker.", camp=state.name(state.marker))),
    ]
    return Briefing(Topic.BOX, tr("Lay out the board"), 0, state.marker, lines)


def recap(before: State, after: State, news: Sequence[Event]) -> Briefing:
    """`before` is the round's start, and `news` what its end brought."""
    lines = [Line(event.text) for event in news]
    if not before.round:
        return Briefing(Topic.RECAP, tr("Set-up is done"), 0, after.marker, lines)
    seats = sorted(before.turn_order, key=after.crowns, reverse=True)
    lines += [_standing(before, after, seat) for seat in seats if not after.camps[seat].out]
    heading = tr("Round {number} is over", number=before.round)
    return Briefing(Topic.RECAP, heading, before.round, after.marker, lines, halts=True)


def checklist(before: State, after: State) -> Briefing:
    """From west to east across the north, the middle and the south; then the purses."""
    heading = tr("Checklist for round {number}", number=before.round)
    lines = [
        Line(
            tr("{subject}: {contents}", subject=change.subject, contents=change.now),
            places=(change.territory,) if change.territory else (),
        )
        for change in sorted(changes(before, after), key=_place_on_the_map)
    ]
    heading = heading if before.round else tr("Checklist for set-up")
    return Briefing(Topic.CHECKLIST, heading, before.round, after.marker, lines)


def _place_on_the_map(change: Change) -> tuple[float, float]:
    centre = europe().centres.get(change.territory or "")
    if centre is None:
        return _BANDS, change.territory is None
    return centre.y() * _BANDS // europe().frame.height(), centre.x()


def _standing(before: State, after: State, seat: int) -> Line:
    crowns, held = after.crowns(seat), len(after.held(seat))
    text = tr(
        "{camp}: {crowns}, {territories}",
        camp=after.name(seat),
        crowns=_with_change(
            tr_plural("{count} crown", "{count} crowns", crowns), crowns - before.crowns(seat)
        ),
        territories=_with_change(
            tr_plural("{count} territory", "{count} territories", held),
            held - len(before.held(seat)),
        ),
    )
    return Line(text, " ".join(_cities(before, after, seat)))


def _with_change(figure: str, change: int) -> str:
    return tr("{figure} ({change})", figure=figure, change=signed(change)) if change else figure


def _cities(before: State, after: State, seat: int) -> Iterator[str]:
    had, has, label = before.cities(seat), after.cities(seat), after.board.label
    if won := [label(city) for city in has if city not in had]:
        yield tr("Took {cities}.", cities=listed(won))
    if lost := [label(city) for city in had if city not in has]:
        yield tr("Lost {cities}.", cities=listed(lost))
