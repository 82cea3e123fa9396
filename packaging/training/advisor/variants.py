"""Random rulesets, so that the networks also learn to play what users make."""

import random
from typing import Any

from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

_LETTERS = "ABDEFGHIJK"


def random_variant(base: KingdominoRules, rng: random.Random) -> KingdominoRules:
    """A ruleset for one number of seats, with `base`'s box or a random one."""
    tiles = base.tiles if rng.random() < 0.6 else _random_box(rng)
    size = rng.choice([3, 4, 5, 5, 5, 5, 6, 7, 7])
    seats, drafts = rng.choice([1, 1, 1, 2, 3, 4]), rng.random() < 0.8
    kings = rng.choice([1, 1, 2]) if seats < 3 else 1
    line = rng.randint(seats * kings, 6) if drafts else 1
    count = rng.choice([1, 1, 1, 2])
    step = (line if drafts else seats * kings) * count
    rounds = max(2, (size * size // 2 + rng.choice([0, 0, 0, 0, -2, 2])) // kings)
    dominoes = step * min(rounds, len(tiles.box) // step)
    positions = range(1, line + 1)
    next_after = {at: rng.sample(positions, rng.randint(1, line)) for at in positions}
    keys: dict[str, Any] = {
        "kingdom": {
            "size": size,
            "castle": "centre" if size % 2 and rng.random() < 0.25 else "free",
            "count": count,
        },
        "table": {seats: {"kings": kings, "dominoes": dominoes, "line": line}},
        "draft": {
            "enabled": drafts,
            "next_after": next_after if rng.random() < 0.3 else {},
            "once_per_phase": rng.random() < 0.25,
        },
        "scoring": {
            "middle_kingdom": rng.choice([0, 0, 0, 10, 10, 20]),
            "centre_needs_full_span": rng.random() < 0.7,
            "harmony": rng.choice([0, 0, 0, 5, 5, 12]),
            "per_discard": rng.choice([0, 0, 0, 0, 0, -2, -5, -10, 2]),
            "collectors": rng.choice([0] * 12 + [1, 2, 3, 4, 6]),
        },
    }
    identity = {"format": 1, "game": base.game, "id": "random", "name": "Random"}
    return KingdominoRules.model_validate(identity | keys | {"tiles": tiles})


def _random_box(rng: random.Random) -> Tiles:
    letters = _LETTERS[: rng.randint(2, 8)]
    commonness = [rng.uniform(1, 4) for _ in letters]
    richness = rng.uniform(0.3, 1.5)

    def square() -> str:
        (index,) = rng.choices(range(len(letters)), commonness)
        crowns = sum(rng.random() < richness / commonness[index] / 2 for _ in range(3))
        return f"{letters[index]}{crowns}"

    dominoes = [f"{square()} {square()}" for _ in range(rng.choice([24, 48, 48, 60, 96]))]
    dominoes.sort(key=lambda text: int(text[1]) + int(text[4]))
    terrains = {f"land{letter.lower()}": {"letter": letter, "colour": "#888"} for letter in letters}
    return Tiles.model_validate({"terrains": terrains, "dominoes": dict(enumerate(dominoes, 1))})
