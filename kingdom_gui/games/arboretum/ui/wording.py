"""The sentences of the Arboretum pages."""

from collections.abc import Sequence
from typing import NamedTuple

from kingdom_gui.core.play.cells import Cell, neighbours
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.arboretum.rules.cards import Card, Grove, species_name
from kingdom_gui.games.arboretum.rules.moves import Draw, Give, Move, Play
from kingdom_gui.games.arboretum.rules.scoring import Path, SpeciesScore
from kingdom_gui.games.arboretum.rules.state import CARDS_TO_PILE, Phase, State


class Prompt(NamedTuple):
    lead: str
    rest: str = ""
    keys: tuple[tuple[str, str], ...] = ()


def prompt(state: State, *, can_move_card: bool = True) -> Prompt:
    choose = ("← →", tr("choose"))
    match state.phase:
        case Phase.DRAW:
            return _draw_prompt(state)
        case Phase.PLAY:
            rest = tr("It goes beside one that is laid.") if state.grove else ""
            keys = (choose, (tr("Enter"), tr("take")))
            return Prompt(tr("Play a card into your arboretum."), rest, keys)
        case Phase.GIVE:
            rest = tr("Until then you can still move the one you laid.") if can_move_card else ""
            return Prompt(tr("Give a card to Q."), rest, (choose, (tr("Enter"), tr("give"))))
        case Phase.OVER:
            return Prompt(tr("The game is over."), translated(state.rules.rank(state.score) or ""))
    typed, _card = typing_example(state.rules.species)
    keys_to_enter = [(typed, tr("letter, then value"))]
    if state.is_drawing_from_deck:
        keys_to_enter.append((tr("Esc"), tr("cancel")))
    return Prompt(_deal_instruction(state), tr("Which is it?"), tuple(keys_to_enter))


def typing(state: State, species: str | None) -> Prompt:
    """For a card that is half typed; with no species, a value came first."""
    rest = tr("Type its species’ first letter, then its value.")
    if species:
        rest = tr("{species}: now type its value.", species=species_name(species))
    return prompt(state)._replace(rest=rest)


def aiming(card: Card, gain: int | None, cell: Cell | None, grove: Grove) -> Prompt:
    """For a card on its way to the arboretum; `gain` is None where it cannot go."""
    keys = ((tr("Enter"), tr("lay it")), (tr("Esc"), tr("put back")))
    if gain is None or cell is None:
        return Prompt(tr("Take {card} to a place marked +.", card=card.name), keys=keys)
    rest = tr("Your paths gain {gain}.", gain=gain) if gain else ""
    return Prompt(tr("{move}?", move=_where_to_play(card, cell, grove)), rest, keys)


def giving(card: Card, is_over_q: bool) -> Prompt:
    keys = ((tr("Esc"), tr("put back")),)
    if is_over_q:
        return Prompt(tr("Give {card} to Q?", card=card.name), keys=keys)
    return Prompt(tr("Take {card} to Q’s hand.", card=card.name), keys=keys)


def typing_example(species: Sequence[str]) -> tuple[str, str]:
    """Keys like `O 3`, and the name of their card. No other species can take the first's letter."""
    card = Card(species[0], 3)
    return f"{species_name(card.species)[0]} {card.value}", card.name


def keys(species: Sequence[str]) -> list[tuple[str, str]]:
    typed, card = typing_example(species)
    return [
        ("D", tr("Draw from the deck")),
        ("P", tr("Draw from the pile")),
        (tr("Arrows"), tr("Choose a card, then its place")),
        ("1–8", tr("Go to a card of that value in your hand")),
        (tr("Enter"), tr("Take, lay or give the card")),
        (tr("Esc"), tr("Put the card back")),
        (tr("Backspace"), tr("Move the card just laid")),
        ("+ − 0", tr("Zoom in, zoom out, show the whole arboretum")),
        (typed, tr("With a real deck: enter {card}", card=card)),
        ("F2", tr("With a real deck: correct a card")),
    ]


def move_words(move: Move, state: State) -> str:
    """With no full stop."""
    match move:
        case Play(card, cell):
            return _where_to_play(card, cell, state.grove)
        case Give(card):
            return tr("Give {card} to Q", card=card.name)
        case Draw.PILE:
            return tr("Draw {card} from the pile", card=state.pile[-1].name)
    return tr("Draw from the deck")


def account(score: SpeciesScore) -> str:
    """All that there is to say about one species."""
    name, sums = species_name(score.species), {"yours": score.yours.total, "qs": score.qs.total}
    path = tr("{species} has no path.", species=name)
    if score.path:
        path = tr(
            "{species}: {cards}. {worth} makes {points}.",
            species=name,
            cards=", ".join(card.name for card in score.path.cards),
            worth=worth(score.path),
            points=score.path_points,
        )
    right = tr("You hold {yours} to Q’s {qs}, so it would not score.", **sums)
    if score.has_right:
        right = tr("You hold {yours} to Q’s {qs}, so it would score.", **sums)
    return " ".join([path, right, *_cancelled(score)])


def worth(path: Path) -> str:
    parts = (
        (path.for_length, tr("{points} length", points=path.for_length)),
        (path.for_one_species, tr("{points} one species", points=path.for_one_species)),
        (path.for_start, tr("{points} start", points=path.for_start)),
        (path.for_end, tr("{points} end", points=path.for_end)),
    )
    return " + ".join(text for points, text in parts if points) or "0"


def result(score: SpeciesScore) -> str:
    """Both hands' sums, and on a second line what follows from them."""
    sums = tr(
        "{species}: you hold {yours}, Q holds {qs}.",
        species=species_name(score.species),
        yours=score.yours.total,
        qs=score.qs.total,
    )
    if score.path is None:
        outcome = tr("It has no path.")
    elif score.has_right:
        outcome = tr("It counts: {worth}.", worth=worth(score.path))
    else:
        outcome = tr("Q has more, so its path of {points} is lost.", points=score.path_points)
    return "\n".join([sums, " ".join([*_cancelled(score), outcome])])


def _cancelled(score: SpeciesScore) -> list[str]:
    if score.yours.eight_cancelled:
        return [tr("Q’s 1 cancels your 8.")]
    return [tr("Your 1 cancels Q’s 8.")] if score.qs.eight_cancelled else []


def _where_to_play(card: Card, cell: Cell, grove: Grove) -> str:
    right, below, left, above = (grove.get(near) for near in neighbours(cell))
    if above:
        return tr("Play {card} below {other}", card=card.name, other=above.name)
    if left:
        return tr("Play {card} to the right of {other}", card=card.name, other=left.name)
    if right:
        return tr("Play {card} to the left of {other}", card=card.name, other=right.name)
    if below:
        return tr("Play {card} above {other}", card=card.name, other=below.name)
    return tr("Play {card}", card=card.name)


def _draw_prompt(state: State) -> Prompt:
    lead = tr("Draw two cards.") if state.draws_left > 1 else tr("Draw one more.")
    deck, pile = ("D", tr("deck")), ("P", tr("pile"))
    if not state.unseen:
        return Prompt(lead, tr("The deck is empty, so this is your last turn."), (pile,))
    if not state.pile:
        return Prompt(lead, tr("The pile is empty, so it comes from the deck."), (deck,))
    return Prompt(lead, tr("Click the deck or the top of the pile."), (deck, pile))


def _deal_instruction(state: State) -> str:
    if state.is_drawing_from_deck:
        return tr("Take the deck’s top card.")
    if state.phase is Phase.DEAL_TO_PILE:
        if state.turn and state.owed_to_pile < CARDS_TO_PILE:
            return tr("Turn a second card onto the pile.")
        return tr("Turn a card from the deck onto the pile.")
    number = len(state.hand) + 1
    return tr("Deal yourself card {number} of {hand}.", number=number, hand=state.rules.hand)
