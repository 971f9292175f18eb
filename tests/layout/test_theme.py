import pytest

from sheets.layout.theme import theme_for
from sheets.model.printing import THEMES
from sheets.model.records import PrintOptions
from sheets.support.errors import SheetsError

WRITTEN_IN = ("phenomenon.", "zone.", "faction.", "page.ink", "page.muted", "page.accent")


def brightness(colour):
    channels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_the_themes_name_the_same_colours():
    names = [set(theme_for(PrintOptions(theme=name)).colours) for name in THEMES]
    assert names[0] == names[1] == names[2]


@pytest.mark.parametrize("name", THEMES)
def test_every_colour_of_text_is_readable_on_the_paper(name):
    theme = theme_for(PrintOptions(theme=name))
    for key, colour in theme.colours.items():
        if key.startswith(WRITTEN_IN):
            dark, light = sorted(map(brightness, (colour, theme.paper)))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, key


def test_a_theme_that_changes_on_disk_is_read_again(tmp_path):
    file = tmp_path / "theme.toml"
    for colour in ("#111111", "#222222"):
        file.write_text(f'[page]\naccent = "{colour}"')
        assert theme_for(PrintOptions(theme=str(file)))["page.accent"] == colour


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[page]\nacent = "#000"', "Did you mean `page.accent`?"),
        ('[page]\naccent = "red"', 'Write a colour like "#b3261e"'),
        ('based_on = "sepia"', "print, mono or night"),
        ('accent = "#000"', "no colour is called `accent`"),
        ("[page\n", "line 1"),
        ('based_on = "mono"\r[page]\r', "line endings"),
    ],
)
def test_a_mistake_in_a_theme_file_is_explained(tmp_path, content, message):
    (tmp_path / "theme.toml").write_text(content)
    with pytest.raises(SheetsError) as raised:
        theme_for(PrintOptions(theme=str(tmp_path / "theme.toml")))
    assert message in str(raised.value)
    assert "theme.toml" in str(raised.value)
