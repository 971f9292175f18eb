from hypothesis import example, given
from hypothesis import strategies as st

from sheets.layout.fonts import Fonts
from sheets.layout.scene import Lettering, Link, Text
from sheets.layout.text import Span, line_nodes, wrap

FONTS = Fonts()
PLAIN = Lettering("text", 8, "#000000")
BOLD = Lettering("bold", 11, "#000000", tracking=0.5)


def texts_of(line, pages=None):
    return [node for node in line_nodes(FONTS, line, 0, pages or {}) if isinstance(node, Text)]


def typed(lines):
    return ["".join(node.text for node in texts_of(line)) for line in lines]


@given(
    st.lists(st.tuples(st.text("aW, <Ж", max_size=60), st.sampled_from([PLAIN, BOLD])), max_size=6),
    st.integers(20, 200),
    st.sampled_from(["left", "centre", "right"]),
)
@example([(" <ЖW", BOLD), ("", PLAIN), ("<a aa ", BOLD)], 38, "left")
def test_wrapping_loses_no_letter_and_keeps_to_the_measure(pieces, width, align):
    lines = wrap(FONTS, [Span(*piece) for piece in pieces], 10, width, align)
    wanted = "".join(text for text, _ in pieces)
    assert "".join(typed(lines)).replace(" ", "") == wanted.replace(" ", "")
    for node in (node for line in lines for node in texts_of(line)):
        assert node.x > 10 - 0.01
        assert node.x + FONTS.width(node.text, node.lettering) < 10 + width + 0.01


def test_a_comma_stays_with_the_name_before_it():
    spans = [Span("near ", PLAIN), Span("Tessaly", BOLD), Span(", then on", PLAIN)]
    room = FONTS.width("near ", PLAIN) + FONTS.width("Tessaly", BOLD) + 1
    assert typed(wrap(FONTS, spans, 0, room))[:2] == ["near", "Tessaly,"]


def test_a_page_number_is_filled_in_when_drawn_and_links_to_its_anchor():
    [line] = wrap(FONTS, [Span("p. ", PLAIN, "there", paged=True), Span(" on", PLAIN)], 0, 99)
    number, after = texts_of(line, {"there": 7})
    assert number.text == "p. 7"
    assert after.x == FONTS.width("p. 7", PLAIN)
    [link] = (node for node in line_nodes(FONTS, line, 0, {"there": 7}) if isinstance(node, Link))
    assert link.anchor == "there"
