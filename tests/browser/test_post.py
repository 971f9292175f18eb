"""The post, as a blog will show it on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.blog_filter import filtered

PHONE = {"viewport": {"width": 390, "height": 844}}
SMALLEST_TYPE = 6  # points, in any drawing


@pytest.fixture(params=["in a blog", "in our preview"])
def post(request, visit, blog):
    path = blog / "preview.html"
    if request.param == "in a blog":
        # An old blog takes each byte for a letter, and has no style of its own for pictures.
        html, removed = filtered((blog / "snippet.html").read_bytes().decode("cp1252", "replace"))
        assert removed == {"loading"}
        path = blog / "posted.html"
        page = f'<!DOCTYPE html><meta charset="windows-1252"><body style="margin: 16px">{html}'
        path.write_bytes(page.encode("cp1252", "xmlcharrefreplace"))
    return visit(path, with_folder=blog / "images", **PHONE)


def test_the_post_can_be_read_on_a_phone(post, blog):
    for words in ("Łódź", "Θάλασσα; its keeper is Надежда", "Smith & <Sons>", "Itō’s Error"):
        expect(post.locator("body")).to_contain_text(words)

    diagram = post.get_by_alt_text("The orbits of Tessaly")
    diagram.scroll_into_view_if_needed()
    expect(diagram).to_have_js_property("naturalWidth", 1200)
    drawing = (blog / diagram.get_attribute("src")).with_suffix(".svg").read_text(encoding="utf-8")
    points = float(re.search(r'viewBox="0 0 (\S+)', drawing)[1])
    assert SMALLEST_TYPE * diagram.bounding_box()["width"] / points > 7
    assert post.locator("html").evaluate("each => each.scrollWidth <= each.clientWidth")
