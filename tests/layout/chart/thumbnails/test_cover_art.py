from sheets.layout.chart.thumbnails.cover_art import sector_art
from sheets.layout.scene import Box
from sheets.view.sector import view_of
from tests.drawings import THEME, picture
from tests.layout.chart.charts import sector_with, sun


def test_stars_that_huddle_in_a_corner_come_to_the_middle_of_the_cover():
    view = view_of(sector_with(sun("Abel", (3, 4)), sun("Cain", (6, 6))), "players")
    art = sector_art(view, THEME["mono"], 400, 400)
    middle = picture(THEME["mono"], art.nodes, Box(80, 80, 320, 320), 1)
    assert middle.convert("L").getextrema()[0] < 100
