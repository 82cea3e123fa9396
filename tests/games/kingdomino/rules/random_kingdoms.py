"""Kingdoms made at random, buildable or nearly so, and a slow but plain judge of them."""

from dataclasses import replace

from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Kingdom, Placement, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Tiles
from kingdom_gui.games.kingdomino.sheet.plain_rules import plain_rules


def sized(size):
    return plain_rules().with_size(size)


def with_box(size, dominoes):
    """Rules whose box holds these dominoes, like `W0 F0`, and no others."""
    tiles = Tiles(terrains=plain_rules().tiles.terrains, dominoes=dict(enumerate(dominoes, 1)))
    return sized(size).model_copy(update={"tiles": tiles})


def played(rules, rng):
    """Built by the rules, snugly, so that large regions and few holes come of it."""
    kingdom, dominoes = Kingdom(), list(rules.tiles.box.values())
    for domino in rng.sample(dominoes, len(dominoes)):
        if options := kingdom.placements(domino, rules.kingdom.frame):
            some = rng.sample(options, min(len(options), 12))
            snug = max(some, key=lambda p: sum(n in kingdom for c in p for n in neighbours(c)))
            kingdom = kingdom.with_domino(domino, snug)
    return replace(kingdom, laid=())


def tiled(rules, rng):
    """A full odd frame of distinct dominoes, laid with no regard to what they touch."""
    size = rules.kingdom.size
    cells = list(Bounds(0, 0, size - 1, size - 1).cells())
    snake = sorted(cells, key=lambda c: (c[1], -c[0] if c[1] % 2 else c[0]))
    castle = snake.pop(2 * rng.randrange(len(snake) // 2 + 1))
    partner = {cell: snake[index ^ 1] for index, cell in enumerate(snake)}
    for _ in range(20 * size * size):
        x, y = rng.choice(cells)
        a, b, c, d = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)
        if partner.get(a) == c and partner.get(b) == d:
            b, c = c, b
        if partner.get(a) == b and partner.get(c) == d:
            partner |= {a: c, c: a, b: d, d: b}
    pairs = [rng.sample(pair, 2) for pair in partner.items() if pair[0] < pair[1]]
    kingdom = Kingdom(castle=castle)
    dominoes = rng.sample(list(rules.tiles.box.values()), len(pairs))
    for domino, pair in zip(dominoes, pairs, strict=True):
        kingdom = kingdom.with_domino(domino, Placement(*pair))
    return replace(kingdom, laid=())


def swapped(kingdom, rng):
    """Two squares change places, so that counting squares shows nothing wrong."""
    a, b = (rng.choice(sorted(kingdom.squares)) for _ in range(2))
    squares = kingdom.squares
    return replace(kingdom, squares={**squares, a: squares[b], b: squares[a]})


def clumped(kingdom, rng):
    """The same squares gathered into large regions, which can be paired up in many ways."""

    def likeness(squares):
        return sum(
            other in squares and squares[other].terrain == square.terrain
            for cell, square in squares.items()
            for other in neighbours(cell)[:2]
        )

    best = likeness(kingdom.squares)
    for _ in range(rng.randrange(600)):
        trial = swapped(kingdom, rng)
        if (alike := likeness(trial.squares)) >= best:
            kingdom, best = trial, alike
    return kingdom


def can_be_played(goal, rules):
    """Tries every game, with the game's own rule for laying a domino."""
    seen = set()

    def goes_on(kingdom, box):
        key = (frozenset(kingdom.squares), tuple(sorted(domino[1:] for domino in box)))
        if key in seen:
            return False
        seen.add(key)
        free = [cell for cell in goal.squares if cell not in kingdom]
        return not free or any(
            goes_on(kingdom.with_domino(domino, placement), box - {domino})
            for placement in (Placement(a, b) for a in free for b in neighbours(a) if b in free)
            for domino in box
            if (domino.a, domino.b) == (goal.squares[placement.a], goal.squares[placement.b])
            and not kingdom.objection(domino, placement, rules.kingdom.frame)
        )

    return goes_on(Kingdom(castle=goal.castle), frozenset(rules.tiles.box.values()))
