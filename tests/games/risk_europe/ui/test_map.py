"""The drawing against the rules' data, and the map as it is looked at."""

from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QPainterPathStroker, qGray

from kingdom_gui.game_list import CATALOGUE, pages_of
from kingdom_gui.games.risk_europe.rules.board import Board
from kingdom_gui.games.risk_europe.ui.heraldry import Arms, arms_for
from kingdom_gui.games.risk_europe.ui.map.camera import Camera
from kingdom_gui.games.risk_europe.ui.map.chart import Chart
from kingdom_gui.games.risk_europe.ui.map.geography import europe
from kingdom_gui.games.risk_europe.ui.map.picture import MapPicture
from tests.games.risk_europe.ui.player import ARMIES, position
from tests.helpers import timeline_of, variant

pytestmark = pytest.mark.usefixtures("qapp")

BOARD = Board(CATALOGUE.load("risk-europe-solo").map)
ICELAND = """
extends: risk-europe-solo
map:
  Iceland: {city: Reykjavik, tax: 2, sea: [Scotland]}
  Scotland: {sea: [Ireland, Norway, Iceland]}
"""


def pairs(kind):
    return {frozenset((name, other)) for name in BOARD for other in getattr(BOARD[name], kind)}


def shared_edge(one, other):
    """How long a stretch of one outline lies on the other's, from the painted shapes alone."""
    stroker = QPainterPathStroker()
    stroker.setWidth(5)
    edge, near = stroker.createStroke(other), other.boundingRect().adjusted(-4, -4, 4, 4)
    length = 0
    for ring in one.toSubpathPolygons():
        for at in range(ring.size() - 1):
            start, end = ring.at(at), ring.at(at + 1)
            if near.contains(start) and edge.contains(start) and edge.contains(end):
                length += abs(complex(*(end - start).toTuple()))
    return length


def test_the_regions_that_touch_are_exactly_the_land_borders():
    regions = europe().regions
    edges = {
        frozenset((one, other)): shared_edge(regions[one], regions[other])
        for one, other in combinations(regions, 2)
        if regions[one]
        .boundingRect()
        .adjusted(-4, -4, 4, 4)
        .intersects(regions[other].boundingRect())
    }
    touching = {pair: length for pair, length in edges.items() if length}
    assert set(regions) == set(BOARD)
    assert set(touching) == set(europe().borders) == pairs("land")
    assert (len(regions), len(touching)) == (49, 82)
    assert min(touching.values()) >= 24  # 14 pixels at 1280x720


def test_each_sea_line_runs_between_its_two_territories():
    chart = Chart(BOARD)
    assert set(europe().sea_lines) == pairs("sea")
    for pair, line in chart.sea_lines.items():
        crossed = {chart.territory_at(line.pointAtPercent(step / 40)) for step in range(41)}
        assert crossed == {*pair, None}


def test_every_token_stands_in_its_own_territory():
    chart = Chart(BOARD)
    assert {name: chart.territory_at(at) for name, at in chart.centres.items()} == {
        n: n for n in BOARD
    }


def test_the_arrow_keys_reach_every_territory():
    chart, reached = Chart(BOARD), ["Rome"]
    for name in reached:
        for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (found := chart.towards(name, QPointF(*way))) not in reached:
                reached.append(found)
    assert set(reached) == set(BOARD)


def test_large_armies_next_door_do_not_hide_each_other():
    mixed = {"footmen": 5, "archers": 2, "cavalry": 2}
    crowd = {name: {"Purple": mixed} for name in ("Rome", "Lombardy", "Swabia", "Franconia")}
    picture = MapPicture(timeline_of("risk-europe-solo", position=position(crowd)).state)
    picture.camera = Camera(picture.chart.frame, QSizeF(908, 576))
    boxes = [(name, box.adjusted(1, 1, -1, -1)) for name in BOARD for box in picture.parts(name)]
    assert not [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)]


def test_corrected_borders_become_roads_walls_and_lines():
    board = BOARD.with_border("Estonia", "Polotsk", "land").with_border("Wales", "England", "sea")
    chart = Chart(board)
    assert set(chart.roads) == {frozenset(("Estonia", "Polotsk"))}
    assert set(chart.walls) == {frozenset(("Wales", "England"))}
    assert set(chart.sea_lines) == pairs("sea") | set(chart.walls)


def test_an_added_territory_is_an_islet_that_can_be_played_on(player):
    armies = ARMIES | {"Scotland": {"Purple": {"footmen": 3}}}
    player.start(variant(ICELAND), position=position(armies)).stack("split", "tax")
    player.drag(player.at("Scotland"), player.at("Iceland"))
    player.press_button("Expand")
    assert player.moves[-1] == "expand Scotland to Iceland with 2 footmen"


def test_more_territories_than_the_sea_holds_all_get_a_place_of_their_own():
    names = [f"Isle {number}" for number in range(60)]
    chart = Chart(Board({**BOARD, **dict.fromkeys(names, BOARD["Sardinia"])}))
    assert [chart.territory_at(chart.centres[name]) for name in names] == names
    assert all(chart.frame.contains(centre) for centre in chart.centres.values())


def test_camps_keep_their_own_colours_and_never_share_one():
    fields = [own.name for own in arms_for(("Anna", "RED", "blue", "Bo"))]
    assert fields == ["orange", "red", "blue", "green"]


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(player):
    view = player.start(position=position()).map

    def distance():
        return (player.at("Poland")[1] - player.at("Bohemia")[1]).manhattanLength()

    before, apart = player.at("Bohemia")[1], distance()
    player.wheel(player.at("Bohemia"), 480)
    assert distance() > 2 * apart
    assert view.picture.territory_at(before) == "Bohemia"
    _, zoomed = player.at("Bohemia")
    player.drag((view, zoomed), (view, zoomed + QPointF(90, 40)))
    assert (player.at("Bohemia")[1] - zoomed).toPoint().toTuple() == (90, 40)
    player.press_button("Show the whole map")
    assert player.at("Bohemia")[1] == before


def test_pointing_at_a_city_tells_its_tax_and_bonus(player):
    player.start(position=position()).move(player.at("Turkey"))
    assert "Turkey: Constantinople, tax 3" in player.text()
    assert "4 footmen free with each siege weapon" in player.text()


def test_a_picture_shows_who_holds_what():
    empty, held = (
        pages_of("risk-europe").drawing(timeline_of("risk-europe-solo", **keys).state).image()
        for keys in ({}, {"position": position()})
    )
    scale = empty.width() / europe().frame.width()
    turkey, poland = (
        ((europe().centres[name] + QPointF(-70, -30)) * scale).toPoint()
        for name in ("Turkey", "Poland")
    )
    assert held.pixelColor(turkey).green() > held.pixelColor(turkey).red() + 30
    assert held.pixelColor(poland) == empty.pixelColor(poland)


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_camps_lands_differ_in_greyscale(is_dark):
    camps = map(Arms, ("blue", "orange", "green", "purple"))
    greys = sorted(qGray(each.land(is_dark=is_dark).rgb()) for each in camps)
    assert min(lighter - darker for darker, lighter in pairwise(greys)) >= 15
