"""What a correction does to the rest of the game, in words."""

from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.corrections import Correction, PlayedMove
from kingdom_gui.games.kingdomino.rules.moves import Discard, DominoMove, Insert, Move, Pick
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.words.narration import domino_name


def outcome(draft: Correction) -> str:
    state = draft.timeline.state
    said = [_remade(state, move) for move in draft.remade]
    said += [_traded(state, played) for played in draft.traded]
    if draft.stranded:
        illegal = tr(
            "Move {n} is no longer legal: {fault}. Correct it too, and the marked moves after "
            "it are tried again; or drop them.",
            n=len(draft.timeline.record.moves) + 1,
            fault=draft.fault,
        )
        said.append(illegal)
    return " ".join(said) or tr("Every later move still stands.")


def stranded(state: State, played: PlayedMove) -> str:
    """For a move whose position is not known."""
    move = played.move
    if played.seat is None or not isinstance(move, DominoMove):
        return str(move)
    facts = {"name": state.seats[played.seat].title, **_domino(state, move.number)}
    if isinstance(move, Pick):
        return tr("{name} took the {domino} ({number}).", **facts)
    if isinstance(move, Discard):
        return tr("{name} discarded the {domino} ({number}).", **facts)
    return tr("{name} laid the {domino} ({number}).", **facts)


def _remade(state: State, move: Move) -> str:
    assert isinstance(move, Pick | Insert)
    facts = {"name": state.rules.automa.name, **_domino(state, move.number)}
    if isinstance(move, Pick):
        return tr("{name} now takes the {domino} ({number}).", **facts)
    return tr("{name} now lays the {domino} ({number}) as row {row}.", row=move.row + 1, **facts)


def _traded(state: State, played: PlayedMove) -> str:
    assert isinstance(played.move, Pick)
    assert played.seat is not None
    facts = {"name": state.seats[played.seat].title, **_domino(state, played.move.number)}
    return tr("In exchange, the {domino} ({number}) goes to {name}.", **facts)


def _domino(state: State, number: int) -> dict[str, object]:
    return {"domino": domino_name(state.rules.tiles.box[number]), "number": number}
