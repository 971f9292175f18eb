"""The manual is true: its options exist, its examples run and its links lead somewhere."""

import inspect
import re
import shlex
import shutil
from collections import Counter
from pathlib import Path

import click
import pytest

import sheets
from sheets.cli.main import cli
from sheets.model.keys import keys_of
from sheets.model.tree import headings
from sheets.support import limits

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


def accepted_options():
    context = click.Context(cli)
    commands = {name: cli.get_command(context, name) for name in cli.list_commands(context)}
    return {
        name: {
            flag
            for parameter in command.params
            if isinstance(parameter, click.Option)
            for flag in (*parameter.opts, *parameter.secondary_opts)
        }
        for name, command in commands.items()
    }


def test_the_options_accepted_are_the_options_documented():
    rows = re.finditer(r"^\| \[`sheets (\w+).*", text_of("docs/commands.md"), re.MULTILINE)
    documented = {row[1]: set(re.findall(FLAG, row[0])) for row in rows}
    assert documented == accepted_options()


def test_every_option_is_explained_on_some_page():
    manual = " ".join(text_of(page) for page in PAGES if page.name != "commands.md")
    assert set().union(*accepted_options().values()) <= set(re.findall(FLAG, manual))


def test_every_argument_of_the_api_is_documented():
    for name in ("generate", "load", "save", "build", "map_svg"):
        [documented] = re.findall(rf"`{name}\((.*?)\)`", text_of("docs/api.md"))
        names = [part.partition("=")[0] for part in documented.split(", ") if part != "*"]
        assert names == list(inspect.signature(getattr(sheets, name)).parameters)


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(f"docs/{n}.md" for n in ("getting-started", "printing", "maps", "blog", "play", "cards")),
    ],
)
def test_the_commands_in_the_examples_run(run, page):
    lines = [line for block in examples(page, "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("sheets ")]
    assert commands
    if commands[0][1] != "new":
        shutil.copytree(ROOT / "output/sample", "output/tessaly-reach")
    for command in commands:
        run(*command[1:])


def test_the_api_example_runs(run):
    [example] = examples("docs/api.md", "python")
    exec(example, {})
    assert "The crew owe money here." in Path("my-game/sector.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            assert heading in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles]


@pytest.mark.parametrize("page", ["docs/architecture.md", "docs/books.md"])
def test_the_files_that_a_developer_is_sent_to_exist(page):
    packages = ("", "layout", "layout/book", "generator", "generator/setting", "importers")
    homes = [ROOT, *(ROOT / "sheets" / package for package in packages)]
    paths = re.findall(r"`([\w/]+(?:/|\.py|\.md))`", text_of(page))
    assert len(paths) > 10
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []


def without_ids(svg):
    """They come from a hash of unrounded numbers, whose last digits differ between platforms."""
    return svg.replace(re.search(r' id="(\w+)-paper"', svg)[1], "")


def test_the_sample_is_current():
    """If this fails, run docs/make_gallery.py."""
    sample = ROOT / "output/sample"
    saved = sheets.load(sample)
    rolled = sheets.generate(saved.header.seed, name=saved.header.name, systems=len(saved.systems))
    assert rolled == saved
    assert without_ids(sheets.map_svg(saved)) == without_ids(text_of(sample / "players/map.svg"))


def test_every_attribute_that_is_not_named_as_its_key_is_documented():
    keys = (key for record in headings() for key in keys_of(record).values())
    renamed = {key.attribute for key in keys if key.attribute != key.name}
    assert renamed <= set(re.findall(r"`(\w+)`", text_of("docs/api.md")))


def test_every_limit_is_stated():
    stated = re.findall(r"\| ([\d,]+)( MB)? \|$", text_of("docs/commands.md"), re.MULTILINE)
    numbers = Counter(int(n.replace(",", "")) * (2**20 if mb else 1) for n, mb in stated)
    in_other_places = ("FEWEST_FACTIONS", "FACTIONS_IN_A_REGION", "STANCES")
    held = {name: most for name, most in vars(limits).items() if name.isupper()}
    assert Counter(held[name] for name in held if name not in in_other_places) <= numbers
