"""What changed in a round, to tick off against a real board."""

from dataclasses import dataclass

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.risk_europe.rules.army import (
    coins_text,
    crown_cards_text,
)
from kingdom_gui.games.risk_europe.rules.corrections import contents, in_words
from kingdom_gui.games.risk_europe.rules.state import State


@dataclass(frozen=True)
class Change:
    """One thing to check: a territory, a camp's purse, or the first-player marker."""

    subject: str
    was: str
    now: str
    territory: str | None = None


def changes(before: State, after: State) -> tuple[Change, ...]:
    found = [
        Change(
            after.board.full_name(name),
            in_words(before, contents(before, name)),
            in_words(after, contents(after, name)),
            name,
        )
        for name in after.board
    ]
    found += [
        Change(camp.title, _purse(before, seat), _purse(after, seat))
        for seat, camp in enumerate(after.camps)
    ]
    markers = before.name(before.marker), after.name(after.marker)
    found.append(Change(tr("First-player marker"), *markers))
    return tuple(change for change in found if change.was != change.now)


def _purse(state: State, seat: int) -> str:
    camp = state.camps[seat]
    if camp.out:
        return tr("out of the game")
    crowns = tr_plural("{count} crown", "{count} crowns", state.crowns(seat))
    cards = [crown_cards_text(camp.crown_cards)] * bool(camp.crown_cards)
    return ", ".join([coins_text(camp.coins), crowns, *cards])
