"""The site gives what the command line and `sheets open` give."""

import base64
import io
import json
import random
import re
import zipfile

import pypdfium2
import resvg_py
from PIL import Image, ImageChops, ImageStat, PngImagePlugin

from sheets.support.pictures import read_picture
from sheets.web.drawings import PICTURE_PIXELS
from tests.app import Window, attributes, uploaded
from tests.browser.storage import stored_files
from tests.campaigns import update
from tests.hosting import needs_site
from tests.importers.files import SPREADSHEET
from tests.layout.book.pages import image_file
from tests.layout.book.picture_files import BLUE, FILES, RED, flag

pytestmark = needs_site

SIZES = {"small": ("24x26", 24), "usual": ("36x40", 55), "large": ("56x60", 128)}
ORDERS = [
    *({"product": each} for each in ("booklet", "handout", "leaflet", "news", "poster", "blog")),
    *({"product": "booklet", "edition": each} for each in ("fold", "bound", "press")),
    *({"product": "map", "format": each} for each in ("pdf", "svg", "png")),
    *({"product": "cards", "of": ["s01", "n1"], "format": each} for each in ("pdf", "svg", "png")),
    {"product": "tonight", "of": "s01", "theme": "night", "paper": "a5"},
    {"product": "tabletop"},
]


def started(referee, reply):
    name = reply["go"].removeprefix("#campaign=")
    return stored_files(referee.page, name)["sector.toml"]


def test_a_seed_gives_the_same_sector_file(sit_down, server, run, tmp_path):
    referee, dice = sit_down(server.address), random.Random("site")
    referee.page.goto(server.address)
    for number in range(12):
        seed, size = f"zoë-{number}", dice.choice(list(SIZES))
        choices = {
            "rules": dice.choice(["frontier", "pulp"]),
            "grid": dice.choice(["square", "hex"]),
            "spread": dice.choice(["even", "clusters", "frontier"]),
        }
        cells, systems = SIZES[size]
        options = choices | {"size": cells, "systems": systems, "min-settled": systems // 8}
        run("new", seed, "--seed", seed, "--no-build", *(f"--{k}={v}" for k, v in options.items()))
        reply = referee.call("start", choices | {"size": size}, seed=seed)
        assert started(referee, reply) == (tmp_path / seed / "sector.toml").read_bytes()


def test_an_import_gives_the_same_sector_file(sit_down, server, run, tmp_path):
    referee, content = sit_down(server.address), SPREADSHEET.encode("cp1252")
    referee.page.goto(server.address)
    (tmp_path / "Far Shore.csv").write_bytes(content)
    run("import", "Far Shore.csv", "game", "--no-build")
    reply = referee.call("bring", files=[uploaded("Far Shore.csv", content)])
    assert started(referee, reply) == (tmp_path / "game/sector.toml").read_bytes()


def assert_look_alike(one, other):
    assert one.size == other.size
    difference = ImageChops.difference(*(each.convert("RGBA") for each in (one, other)))
    assert max(ImageStat.Stat(difference).mean) < 3


def words_and_pictures(name, content):
    """The bytes differ: another library draws the pictures, and a float's last bit may differ."""
    if name.endswith((".png", ".jpg")):
        yield Image.open(io.BytesIO(content))
    elif name.endswith(".svg"):
        yield Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(content.decode(), dpi=72))))
    elif name.endswith(".zip"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        for each in archive.namelist():
            yield from words_and_pictures(each, archive.read(each))
    elif name.endswith(".pdf"):
        yield re.findall(rb"/ColorSpace ?/Device\w+", content)
        for page in pypdfium2.PdfDocument(content):
            yield sorted(page.get_textpage().get_text_bounded().split())
            yield page.render().to_pil()
    else:
        yield re.sub(r"<[^>]*>|picture-\w+|base64,[\w+/=]+", "", content.decode())


def test_every_download_is_the_same(referee):
    window = Window(referee.path)
    for order in ORDERS:
        preview = referee.call("preview", order)
        [call] = attributes(preview["text"], "data-work")
        file = json.loads(call)["file"]
        downloads = [each.call("fetch", order, file=file)["download"] for each in (referee, window)]
        assert downloads[0]["name"] == downloads[1]["name"]
        parts = (words_and_pictures(file, base64.b64decode(each["content"])) for each in downloads)
        for one, other in zip(*parts, strict=True):
            if isinstance(one, Image.Image):
                assert_look_alike(one, other)
            else:
                assert one == other, order


def redrawn(referee, content):
    """As the panel shows it, once it is Oriel's portrait; or why it is refused."""
    reply = referee.call("upload", **uploaded("face.png", content))
    if "error" in reply:
        return reply["error"]
    with referee.elsewhere() as file:
        update(file, "n1", picture=reply["text"])
    panel = referee.call("look", {"open": "n1"})["regions"]["panel"]
    [address] = (each for each in attributes(panel, "src") if each.startswith("data:"))
    return base64.b64decode(address.partition(",")[2])


def test_every_kind_of_picture_comes_out_upright_and_in_its_colours(referee):
    large = image_file(flag().resize((4000, 2000)), "JPEG")
    for name, content in {"large": large, **{k: v[0]() for k, v in FILES.items()}}.items():
        picture = Image.open(io.BytesIO(redrawn(referee, content)))
        expected = Image.open(io.BytesIO(read_picture(content, PICTURE_PIXELS).data))
        assert picture.format == expected.format, name
        assert_look_alike(picture, expected)


def test_nothing_but_pixels_is_kept(referee):
    exif, chunks = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = "The traitor"
    chunks.add_text("Comment", "The traitor", zip=True)
    extras = {"PNG": {"pnginfo": chunks}, "JPEG": {"comment": "The traitor", "xmp": b"The traitor"}}
    for kind, extra in extras.items():
        telling = image_file(flag(), kind, exif=exif, **extra) + b"The traitor"
        assert redrawn(referee, telling) == redrawn(referee, image_file(flag(), kind))
    rubbed_out = [image_file(flag("RGBA", (*colour, 0))) for colour in (RED, BLUE)]
    assert len({redrawn(referee, each) for each in rubbed_out}) == 1


def test_what_is_no_whole_picture_is_refused(referee):
    noise = Image.effect_noise((200, 200), 64)
    halves = [image_file(noise, kind)[:9000] for kind in ("PNG", "JPEG")]
    for content in [b"", b"<svg/>", image_file(flag(), "GIF"), *halves]:
        assert "can't be read as a PNG or a JPEG" in redrawn(referee, content)
    assert "64 million pixels" in redrawn(referee, image_file(Image.new("1", (9000, 9000))))
