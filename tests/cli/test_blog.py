from html.parser import HTMLParser
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

import sheets
from tests.campaigns import NEWEST, campaign_in_play, with_pictures
from tests.layout.chart.charts import cloud, sector_with, sun
from tests.sampling import sample
from tests.sectors import rolled

ODD_TEXT = [
    "<script>alert(1)</script>",
    "Smith & <Sons>",
    "{{ 7*7 }}",
    "*[red](x)* `a` _b_ ~~c~~ | \\",
    '" onload="x',
    "&amp; # 1.",
    "Ηλέκτρα Мир",
]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        text = Path(path).read_text(encoding="utf-8")
        self.feed(MarkdownIt("js-default", {"html": True}).render(text) if ".md" in path else text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        if self.lasttag != "style":  # its fonts, in base 64, spell any short word sooner or later
            self.text += data

    def every(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


@pytest.fixture
def game(run):
    places = [
        sun("Abel’s Rest", (3, 3), known="surveyed"),
        sun("Cain", (6, 3)),
        sun("Nod", (9, 9), known="hidden"),
        cloud("dust-cloud", (4, 6), radius=1),
    ]
    return sheets.save(sector_with(*places, size=(10, 10)), "game").parent


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("[!.]*.*")}


def template(name, text):
    Path("mine").mkdir(exist_ok=True)
    Path("mine", name).write_bytes(text.encode())


def test_the_folder_has_the_map_and_the_diagrams_of_surveyed_systems(run, game):
    assert "the map and 1 diagram" in run("blog", game).stdout
    stems = ("map", "0303-abels-rest")
    pictures = {f"images/{stem}.{kind}" for stem in stems for kind in ("svg", "png")}
    texts = {"index.html", "post.md", "snippet.html", "preview.html"}
    assert files_in(game / "blog") == texts | pictures
    assert Image.open(game / "blog/images/0303-abels-rest.png").width == 1200


@pytest.mark.parametrize("post", sample(["post.md", "snippet.html"]))
def test_a_post_shows_every_picture_with_alt_text_from_the_data(run, post):
    sector = rolled("blog", rules="pulp", systems=6)
    run("blog", sheets.save(sector, "game"), "--for", "referee", "--out", "site")
    page = Page(f"site/{post}")
    chart, *diagrams = pictures = page.every("img")
    assert {each["src"] for each in pictures} == {n for n in files_in("site") if n.endswith("png")}
    assert sector.header.name in chart["alt"]
    assert "6 systems" in chart["alt"]
    for system in sector.systems:
        assert any(each["alt"].startswith(f"The orbits of {system.name}.") for each in diagrams)
        assert all(orbit.name in page.text for orbit in system.orbits)
    assert {tag for tag, _ in page.tags}.isdisjoint({"script", "style", "svg"})


@pytest.mark.parametrize("file", sample(["post.md", "snippet.html", "index.html"]))
def test_names_and_notes_stay_text(run, file):
    def page_of(texts):
        suns = [
            sun(text, (2, 2 * row), known="surveyed", notes=f"{text} again")
            for row, text in enumerate(texts, 1)
        ]
        run("blog", sheets.save(sector_with(*suns, size=(8, 14)), "game", force=True))
        return Page(f"game/blog/{file}")

    def markup_of(page):
        return {(tag, *attributes) for tag, attributes in page.tags if tag not in ("g", "use")}

    odd, plain = page_of(ODD_TEXT), page_of([f"Plain name {n}" for n in range(len(ODD_TEXT))])
    assert all(f"{text} again" in odd.text for text in ODD_TEXT)
    assert len(odd.every("script")) == len(plain.every("script"))
    assert markup_of(odd) <= markup_of(plain)


def test_a_second_run_removes_what_has_been_hidden_and_keeps_the_users_files(run, game):
    assert "every secret" in run("blog", game, "--for", "referee").stderr
    assert "images/0909-nod.png" in files_in(game / "blog")
    (game / "blog/images/banner.png").write_bytes(b"mine")
    run("blog", game)
    assert not any("nod" in name for name in files_in(game / "blog"))
    assert (game / "blog/images/banner.png").read_bytes() == b"mine"


def test_an_edited_post_is_never_replaced(run, game):
    run("blog", game)
    (game / "blog/post.md").write_text("My own words.")
    before = files_in(game / "blog")
    assert "post.md" in run("blog", game, status=1).stderr
    assert (game / "blog/post.md").read_text() == "My own words."
    assert files_in(game / "blog") == before


def test_a_users_template_replaces_ours_however_it_was_saved(run, game):
    template("Post.MD", "\ufeff{% for each in sector.systems %}\r\n{{ each.name }}\r\n{% endfor %}")
    template("page.css", "body { color: {{ colours.ink }}; }")
    template("snipet.html", "")
    said = run("blog", game, "--templates", "mine", "--theme", "mono").stderr
    assert (game / "blog/post.md").read_bytes() == "Abel’s Rest\nCain\n".encode()
    assert "body { color: #000000; }" in (game / "blog/index.html").read_text(encoding="utf-8")
    assert "snipet.html" in said
    assert "snippet.html" in said


def test_a_folder_of_other_things_gets_a_few_warnings(run, game):
    template("post.md", "# A title")
    for number in range(40):
        template(f"letter-{number}.txt", "")
    said = run("blog", game, "--templates", "mine").stderr
    assert said.count("No template uses") == 6
    assert "35 other files" in said


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{{ sector.sytems }}", "`systems`"),
        ("{% for %}", "Expected an expression"),
        ("{{ sector.__class__.__mro__ }}", "may not do this"),
        ("{% include '../sector.toml' %}", "there is no template"),
        ("{% include 'post.md' %}", "without end"),
        ("{{ 1 / 0 }}", "division by zero"),
    ],
)
def test_a_mistake_in_a_template_is_placed_and_nothing_is_written(run, game, text, message):
    template("post.md", f"# A title\n{text}")
    said = run("blog", game, "--templates", "mine", status=1).stderr
    assert "post.md, line 2" in said
    assert message in said
    assert not (game / "blog").exists()


def test_the_whole_sector_has_the_party_the_log_and_what_is_known_in_part(run):
    run("blog", NEWEST, "--out", "site")
    for file in ("post.md", "snippet.html", "index.html"):
        text = Page(f"site/{file}").text
        once = [
            "It is day 12. The party is at Tessaly (0405).",
            "News: The tug crews of Tessaly have joined the strike.",
            "Its ice glows for an hour after each pulse.",
            "It bends north of the Shoals.",
            "800 credits · done",
            "Only this one has been found.",
        ]
        assert [each for each in once if text.count(each) != 1] == []
        assert "both ways" not in text
        assert "tracer" not in text


def test_the_referees_files_mark_what_is_hidden_and_have_the_rumours(run, tmp_path):
    hush_on_the_route = ("at = [12, 11]", "at = [16, 17]")
    campaign = with_pictures(campaign_in_play(tmp_path / "game", hush_on_the_route))
    run("blog", campaign, "--for", "referee", "--theme", "mono", "--out", "site")
    assert "route (hidden) via the Hush (hidden)" in Page("site/index.html").text
    rumour = sheets.load(campaign).rumours[0].text.partition("[[")[0]
    for file in ("post.md", "snippet.html", "index.html"):
        assert rumour in Page(f"site/{file}").text.partition("umours")[2]
    for file in ("post.md", "snippet.html"):
        assert "◆ Secret: The tide is artificial." in Page(f"site/{file}").text
