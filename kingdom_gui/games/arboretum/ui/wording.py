"""The sentences of the Arboretum pages."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from kingdom_gui.core.play.cells import Cell, neighbours
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import Card, Grove
from kingdom_gui.games.arboretum.rules.moves import Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.scoring import Path, SpeciesScore
from kingdom_gui.games.arboretum.rules.state import Phase, State
from kingdom_gui.games.arboretum.ui.card_art import species_name


class Prompt(NamedTuple):
    lead: str
    rest: str = ""
    keys: tuple[tuple[str, str], ...] = ()


class Wording(QObject):
    def prompt(self, state: State) -> Prompt:
        choose = ((tr("← →"), tr("choose")), (tr("Enter"), tr("take")))
        match state.phase:
            case Phase.DRAW:
                return self._draw_prompt(state)
            case Phase.PLAY:
                rest = tr("It goes beside one that is laid.") if state.grove else ""
                return Prompt(tr("Play a card into your arboretum."), rest, choose)
            case Phase.GIVE:
                keys = (choose[0], (tr("Enter"), tr("give")))
                rest = tr("Until then you can still move the one you laid.")
                return Prompt(tr("Give a card to Q."), rest, keys)
            case Phase.OVER:
                return Prompt(tr("The game is over."), state.rules.rank(state.score) or "")
        return self._deal_prompt(state)

    def aiming(self, card: Card, gain: int | None) -> Prompt:
        """For a card on its way to the arboretum; `gain` is None where it cannot go."""
        keys = ((tr("Enter"), tr("lay it")), (tr("Esc"), tr("put back")))
        lead, rest = tr("Lay {card} here?"), ""
        if gain is None:
            lead = tr("Take {card} to a place marked +.")
        elif gain:
            rest = tr("Your paths gain {gain}.", gain=gain)
        return Prompt(lead.format(card=card.name), rest, keys)

    def giving(self, card: Card, is_over_q: bool) -> Prompt:
        lead = tr("Give {card} to Q?") if is_over_q else tr("Take {card} to Q's hand.")
        return Prompt(lead.format(card=card.name), keys=((tr("Esc"), tr("put back")),))

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("D", tr("Draw from the deck")),
            ("P", tr("Draw from the pile")),
            (tr("Arrows"), tr("Choose a card, then its place")),
            ("1–8", tr("Go to a card of that value in your hand")),
            (tr("Enter"), tr("Take, lay or give the card")),
            (tr("Esc"), tr("Put the card back")),
            (tr("Backspace"), tr("Move the card just laid")),
            ("O 3", tr("At a real table: enter oak 3")),
        ]

    def advice(self, move: Move, state: State) -> str:
        match move:
            case Play(card, cell):
                return self._where_to_play(card, cell, state.grove)
            case Give(card):
                return tr("Give {card} to Q.", card=card.name)
            case Draw.PILE:
                return tr("Draw {card} from the pile.", card=state.pile[-1].name)
        return tr("Draw from the deck.")

    def account(self, score: SpeciesScore) -> str:
        """All that there is to say about one species."""
        name = species_name(score.species)
        parts = [tr("{species} has no path.", species=name)]
        if score.path:
            cards = ", ".join(card.name for card in score.path.cards)
            told = tr("{species}: {cards}. {worth} makes {points}.")
            worth = self.worth(score.path)
            parts = [told.format(species=name, cards=cards, worth=worth, points=score.path_points)]
        sums = tr("You hold {yours} to Q's {qs}, so it would not score.")
        if score.has_right:
            sums = tr("You hold {yours} to Q's {qs}, so it would score.")
        parts.append(sums.format(yours=score.yours.total, qs=score.qs.total))
        if score.yours.eight_cancelled:
            parts.append(tr("Q's 1 cancels your 8."))
        if score.qs.eight_cancelled:
            parts.append(tr("Your 1 cancels Q's 8."))
        return " ".join(parts)

    def worth(self, path: Path) -> str:
        parts = (
            (path.for_length, tr("{points} length")),
            (path.for_one_species, tr("{points} one species")),
            (path.for_start, tr("{points} start")),
            (path.for_end, tr("{points} end")),
        )
        return " + ".join(text.format(points=points) for points, text in parts if points) or "0"

    def breakdown_line(self, score: SpeciesScore) -> str:
        if score.path is None:
            text = tr("{species}: no path")
        elif score.has_right:
            text = tr("{species}: {worth}")
        else:
            text = tr("{species}: {points} lost, as Q holds {qs} to your {yours}")
        return text.format(
            species=species_name(score.species),
            worth=score.path and self.worth(score.path),
            points=score.path_points,
            qs=score.qs.total,
            yours=score.yours.total,
        )

    def _where_to_play(self, card: Card, cell: Cell, grove: Grove) -> str:
        ways = (
            tr("Play {card} to the left of {other}."),
            tr("Play {card} above {other}."),
            tr("Play {card} to the right of {other}."),
            tr("Play {card} below {other}."),
        )
        for near, way in zip(neighbours(cell), ways, strict=True):
            if near in grove:
                return way.format(card=card.name, other=grove[near].name)
        return tr("Play {card}.", card=card.name)

    def _draw_prompt(self, state: State) -> Prompt:
        lead = tr("Draw two cards.") if state.draws_left > 1 else tr("Draw one more.")
        deck, pile = ("D", tr("deck")), ("P", tr("pile"))
        if not state.unseen:
            return Prompt(lead, tr("The deck is empty, so this is your last turn."), (pile,))
        if not state.pile:
            return Prompt(lead, tr("The pile is empty, so it comes from the deck."), (deck,))
        return Prompt(lead, tr("Click the deck or the top of the pile."), (deck, pile))

    def _deal_prompt(self, state: State) -> Prompt:
        if state.phase is Phase.DEAL_TO_PILE:
            lead = tr("Turn a card from the deck onto the pile.")
            if state.turn and state.owed_to_pile == 1:
                lead = tr("Turn a second card onto the pile.")
        elif state.turn:
            lead = tr("Take the deck's top card.")
        else:
            lead = tr("Deal yourself card {number} of {count}.")
            lead = lead.format(number=len(state.hand) + 1, count=state.rules.hand)
        example = f"{state.rules.species[0][0].upper()} 3"
        keys = ((example, tr("letter, then value")),)
        return Prompt(lead, tr("Which is it?"), keys)
