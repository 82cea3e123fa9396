"""Le Havre games for tests to start from."""

from tests.helpers import play, timeline_of, variant

SUPPLY = (3, 1, 7, 2, 5, 4, 6)
PILES = ((1, 7, 10, 16, 22, 28), (3, 8, 12, 18, 23, 29), (5, 9, 14, 20, 25, 30))


def game(*moves, keys=None, **record):
    """A game at a real table; `keys` are YAML that changes the shipped ruleset."""
    rules = variant(f"extends: le-havre-dummy\n{keys}") if keys else "le-havre-dummy"
    return play(timeline_of(rules, **{"supply": SUPPLY, **record}), *moves)


def offers(**counts):
    """The corrections that leave just these offers."""
    goods = ("franc", "fish", "wood", "clay", "iron", "grain", "cattle")
    return [f"set {good} {counts.get(good, 0)}" for good in goods]


def plainly(timeline, turns):
    """The game after that many turns in which both seats only take offers."""
    for _ in range(turns):
        state = timeline.state
        most = max(state.offers, key=state.offers.get)
        timeline = play(timeline, f"take {most}" if state.actor else "roll 1")
    return timeline


def said(timeline):
    """All that the last move announced, with the draws that followed it."""
    steps = timeline.steps[timeline.steps.index(timeline.played[-1]) :]
    return " ".join(f"{e.text} {e.reason}".strip() for step in steps for e in step.events)
