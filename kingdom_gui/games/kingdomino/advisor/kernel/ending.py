"""Exact endings: every move of one seat and every draw, to the end of the game."""

import math

from kingdom_gui.core.thinking.compiling import entry, inner
from kingdom_gui.games.kingdomino.advisor.kernel.board import score
from kingdom_gui.games.kingdomino.advisor.kernel.layout import DRAW, OVER, PICK, Array, Record
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, legal_moves, play, seat_to_move


@inner
def _open(rules: Record, advised: int, node: Record) -> bool:
    """Lists a node's branches; False if they are too many, or are a rival's to choose."""
    game = node.game[0]
    node.tried = 0
    if game.phase == OVER:
        node.branches, node.worth = 0, score(rules, game.kingdoms[advised], True)
        return True
    if game.phase == DRAW:
        one_at_a_time = rules.line == 1 or not rules.drafts
        node.branches, node.worth = game.unseen if one_at_a_time else 1, 0.0
        return bool(one_at_a_time or game.unseen == rules.line)
    node.branches, node.worth = legal_moves(rules, game, node.moves), -math.inf
    if seat_to_move(rules, game) == advised:
        return True
    node.branches = 1  # where a rival lays a domino is nothing to the advised seat's score
    return bool(game.phase != PICK)


@entry
def solve(rules: Record, start: Record, advised: int, limit: int, path: Array) -> float:
    """The advised seat's expected score with perfect play; NaN past `limit` positions."""
    path[0].game[0] = start
    depth = 0
    if not _open(rules, advised, path[0]):
        return math.nan
    while True:
        node = path[depth]
        if node.tried == node.branches:
            if depth == 0:
                return float(node.worth)
            depth -= 1
            parent = path[depth]
            if parent.game[0].phase == DRAW:
                parent.worth += node.worth / parent.branches
            else:
                parent.worth = max(parent.worth, node.worth)
            continue
        depth, limit = depth + 1, limit - 1
        if depth == len(path) or limit < 0:
            return math.nan
        path[depth].game[0] = node.game[0]
        game = path[depth].game[0]
        if game.phase == DRAW:
            top = game.unseen - 1
            game.stack[top], game.stack[node.tried] = game.stack[node.tried], game.stack[top]
            draw(rules, game)
        else:
            play(rules, game, node.moves[node.tried])
        node.tried += 1
        if not _open(rules, advised, path[depth]):
            return math.nan
