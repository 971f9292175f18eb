"""The referee's own chapters, as they print in the books and on the blog."""

import random
import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

import sheets
from sheets.documents.blog.html import HtmlWriter
from sheets.documents.blog.markdown import MarkdownWriter
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.chapters.own_pages import own_chapters
from sheets.layout.book.paper import PAPERS
from sheets.layout.scene import Text
from sheets.model.records import Chapter, Label
from sheets.view.sector import view_of
from tests.campaigns import NEWEST
from tests.drawings import THEME
from tests.layout.book.pages import body_of, book_of, pdf_of, read_by_tags, scenes
from tests.pdfs import Pdf

ODD_NAME = "*Okro* | [x](y) <b>"


def view_with(text, audience="players"):
    sector = sheets.load(NEWEST)
    sector.systems[1].name = ODD_NAME
    sector.chapters = [Chapter(title="Title", known="charted", text=text)]
    return view_of(sector, audience)


def book_with(text, paper="a4"):
    context = Context(view_with(text), THEME["print"], PAPERS[paper], ())
    return book_of(*own_chapters(context), paper=paper)


def html_of(text, has_anchors=True):
    [chapter] = view_with(text).chapters
    return str(HtmlWriter(lambda _: "a.png", has_anchors).write(chapter.blocks))


def test_chapters_are_in_the_contents_and_mentions_lead_to_their_pages(tmp_path):
    sheets.build(sheets.load(NEWEST), tmp_path)
    booklet = Pdf(tmp_path / "referee/booklet.pdf")
    handout = Pdf(tmp_path / "players/handout.pdf")
    for pdf in (booklet, handout):
        marks = pdf.bookmarks()
        assert re.search(rf"Welcome aboard {marks['Welcome aboard']}\b", " ".join(pdf.pages[:3]))
        assert "What you have heard" in marks
        [page] = [page for title, page in marks.items() if title.endswith("0405 Tessaly")]
        assert f"a bank at Tessaly p. {page} owns" in pdf.text
        assert ("Tessaly", page) in pdf.links()
    assert "will go to Jorune p." in booklet.text
    assert "will go to an uncharted place." in handout.text
    assert "Who pays the pilots" in booklet.bookmarks()
    assert "Who pays" not in handout.text


def test_the_blog_has_chapters_and_pictures_by_audience(run, tmp_path):
    for audience, pictures in (("players", 3), ("referee", 4)):
        run("blog", NEWEST, "--for", audience, "--out", audience)
        files = {f"images/{path.name}" for path in tmp_path.glob(f"{audience}/images/picture-*")}
        assert len(files) == pictures
        for name in ("post.md", "snippet.html", "index.html"):
            text = (tmp_path / audience / name).read_text(encoding="utf-8")
            assert "Patient Margin" in text
            assert "A campaign by Ada Quill" in text
            assert re.search("(# |<h1>|<strong>)The Pilots' Strike", unescape(text))
            assert ("Who pays the pilots" in text) == (audience == "referee")
            assert not re.search(r"(dusk|oriel|bede)\.(jpg|png)", text)
            linked = set(re.findall(r"images/picture-\w+\.\w+", text))
            assert linked == (set() if name == "index.html" else files)
        assert 'at <a href="#system-0405">Tessaly</a> owns' in text


def test_a_label_names_what_each_audience_knows():
    sector = sheets.load(NEWEST)
    sector.labels = [Label(text="From [[s01]] to [[s04]]", at=(1, 1))]
    for audience, end in (("referee", "Jorune"), ("players", "an uncharted place")):
        [label] = view_of(sector, audience).labels
        assert label.text == f"From Tessaly to {end}"


def test_emphasis_and_code_have_their_faces():
    [page] = scenes(book_with("plain *it* **bo** ***both*** `mo`"))
    texts = [node for node, *_ in body_of(page) if isinstance(node, Text)]
    faces = {text.text.strip(): text.lettering.face for text in texts}
    expected = {"plain": "text", "it": "italic", "bo": "bold", "both": "bold-italic", "mo": "mono"}
    assert expected.items() <= faces.items()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("7. a\n7. b\n   - c", "7. a 8. b – c"),
        ("-\xa0a\n\xa0\xa0-\xa0b", "• a – b"),
        ("a\n\t•\tb\n\t\t◦c\n\t• [[n2]]", "a • b – c • A stranger"),
        ("```\n##a\n•b\n```", "##a •b"),
        ("# Title\n\nwords", "words"),
        ("| a | b |\n|-|-|", "a b"),
        ("[[s02]] and `[[s04]]`", f"{ODD_NAME} and an uncharted place"),
        ("- [[n2]] waits", "• A stranger waits"),
        ("<b>x</b> <!-- y -->", "<b>x</b> <!-- y -->"),
        ("[a](https://example.com/b)", "a (example.com/b)"),
    ],
)
def test_what_a_chapter_prints(typed, printed):
    assert read_by_tags(book_with(typed)) == ["Title", *printed.split()]


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:b) [c](file:///d) [e](f.md)", "<p>a c e</p>"),
        ("![a](https://example.com/b.png)", '<p><a href="https://example.com/b.png">a</a></p>'),
        ("[a]([[s01]]) [b]([[s04]])", '<p><a href="#system-0405">a</a> b</p>'),
        ("    **a**\n    ## b\n\n    c", "<p><strong>a</strong></p>\n<h3>b</h3>\n<p>c</p>"),
        ("a\n\n\t*b*", "<p>a</p>\n<p><em>b</em></p>"),
        ("a\n##b\n#1 c\n#Dice", "<p>a</p>\n<h3>b</h3>\n<p>#1 c</p>\n<h3>Dice</h3>"),
        ("a\\\nb\nc {{ d }}", "<p>a<br>b c &#123;&#123; d &#125;&#125;</p>"),
        ("#### a\n###### b\n## c", "<h3>a</h3>\n<h4>b</h4>\n<h3>c</h3>"),
    ],
)
def test_what_a_chapter_is_on_the_web(typed, html):
    assert html_of(typed) == html


def random_chapter(dice):
    """With its words, each of which is different."""
    words = []

    def phrase(most=12):
        new = [f"w{len(words) + number}" for number in range(dice.randint(1, most))]
        words.extend(new)
        forms = ["{}", "{}", "*{}*", "**{}**", "***{}***", "`{}`", "<{}>", "{} [[s02]]"]
        return " ".join(dice.choice(forms).format(word) for word in new)

    def table():
        columns = dice.randint(1, 4)
        rows = [[phrase(4) for _ in range(columns)] for _ in range(dice.randint(2, 9))]
        rows.insert(1, dice.choices([":--", ":-:", "--:"], k=columns))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def nested(marker, indent, depth):
        return marker + f"{phrase()}\n\n{block(depth + 1)}".replace("\n", f"\n{indent}")

    def block(depth=0):
        plain = [lambda: phrase(90), lambda: f"{phrase()}\\\n{phrase()}", table, lambda: "***"]
        plain += [
            lambda: f"{'#' * dice.randint(1, 4)} {phrase(5)}",
            lambda: f"```\n{phrase()}\n```",
        ]
        markers = [("- ", "  "), ("3. ", "   "), ("> ", "> ")]
        if depth < 12 and dice.random() < (0.7 if depth else 0.3):
            return nested(*dice.choice(markers), depth)
        return dice.choice(plain)()

    return "\n\n".join(block() for _ in range(25)), words


@pytest.mark.parametrize("paper", PAPERS)
def test_no_word_is_lost_or_overprinted(paper, tmp_path):
    text, words = random_chapter(random.Random(paper))
    book = book_with(text, paper)
    # A narrow column may cut a word, and a wide table repeats its first.
    printed = "".join(read_by_tags(book)).lower()
    assert [word for word in words if word not in printed] == []
    assert pdf_of(book, tmp_path).faults() == []


def test_a_table_of_many_columns_is_cut_into_several():
    cells = [f"column{number}" for number in range(30)]
    text = "\n".join(f"| {' | '.join(row)} |" for row in (["x"] * 30, ["-"] * 30, cells))
    assert set(cells) <= set(read_by_tags(book_with(text, "a5")))


def meaning_of(html):
    """Each word with the tags that are open around it, whatever their order."""
    tags, words = [], []
    for closing, tag, text in re.findall(r"<(/?)(\w+)[^>]*>|([^<]+)", html):
        if tag in ("br", "hr"):
            words.append(tag)
        elif tag not in ("", "p", "div"):
            (tags.remove if closing else tags.append)(tag)
        words += [(word, sorted(tags)) for word in unescape(text).split()]
    return words


@pytest.mark.parametrize("seed", range(5))
def test_the_post_says_in_markdown_what_the_snippet_says_in_html(seed):
    text, _ = random_chapter(random.Random(seed))
    [chapter] = view_with(text).chapters
    post = MarkdownWriter(str).write(chapter.blocks)
    as_a_blog_reads_it = MarkdownIt().enable("table").render(str(post))
    assert meaning_of(as_a_blog_reads_it) == meaning_of(html_of(text, has_anchors=False))
