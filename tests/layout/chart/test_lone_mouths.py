"""Wormholes and vortices of which the players know one mouth."""

import pytest

from sheets.layout.chart.legend.swatch import swatch
from sheets.layout.chart.pages.standalone import standalone_map
from sheets.layout.chart.thumbnails.sketch import sketch_phenomena
from sheets.layout.scene import Circle
from tests.drawings import words
from tests.layout.chart.charts import chart_of, cloud, sector_with

KNOWN, HIDDEN = (8, 8), (20, 14)
each_kind = pytest.mark.parametrize("kind", ["wormhole", "vortex"])


def chart_with(kind, hidden_mouth, audience):
    at, ends = (HIDDEN, KNOWN) if hidden_mouth == "at" else (KNOWN, HIDDEN)
    link = cloud(kind, at, ends=ends, hidden_mouth=hidden_mouth)
    return chart_of(sector_with(link), audience=audience)


def plate(chart):
    return standalone_map(chart.view, chart.theme)


@each_kind
def test_the_players_see_one_mouth_and_no_line_whichever_end_it_is(kind):
    entrance, way_out = (chart_with(kind, hidden, "players") for hidden in ("ends", "at"))
    assert plate(entrance) == plate(way_out)
    said = words(plate(entrance))
    assert said.count("The Shroud") == said.count("far end unknown") == said.count("one mouth") == 1
    (wormhole,) = entrance.plan.wormholes
    assert not wormhole.polyline.parts
    assert wormhole.mouths[0].opening not in ("entrance", "exit")


@each_kind
def test_a_swatch_and_a_sketch_have_one_mouth_too(kind):
    chart = chart_with(kind, "at", "players")
    (group,) = swatch(chart.view.phenomena[0], chart.theme, 80, 40).nodes
    assert len(group.children) == 1
    sketch = sketch_phenomena(chart.contents, chart.plan.projection, chart.theme)
    assert [type(each) for each in sketch] == [Circle]


@pytest.mark.parametrize("hidden_mouth", ["at", "ends"])
def test_the_referee_sees_which_mouth_is_hidden(hidden_mouth):
    chart = chart_with("wormhole", hidden_mouth, "referee")
    captions = {
        label.owner.cell: [run.text for line in placed.caption.lines for run in line]
        for label, placed in chart.plan.labels.items()
    }
    assert captions == {KNOWN: ["The Shroud", "[to 2014]"], HIDDEN: ["[The Shroud]", "to 0808"]}
    assert "Hidden" in words(chart.legend(500))
