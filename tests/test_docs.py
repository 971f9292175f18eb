"""The manual is true: its buttons and options exist, its examples run and its links work."""

import inspect
import re
import shlex
import shutil
from collections import Counter
from pathlib import Path

import click
import pytest

import sheets
from sheets.actions.new import New
from sheets.actions.request import perform
from sheets.cli.main import cli
from sheets.model.keys import keys_of
from sheets.model.tree import headings
from sheets.support import limits
from sheets.web.new_sector import NewChoices

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"

WORDS_OF_THE_APP = [
    "templates/app/**/*.html",
    "templates/site/*.html",
    "sheets/web/forms/labels.toml",
    "sheets/actions/route.py",
]
MADE_FROM_A_NOUN = ("+ Add a", "Choose a")


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)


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


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["rolling", "terminal", "printing", "maps", "blog", "play", "cards"]
)
def test_the_commands_in_the_examples_run(run, name):
    lines = [line for block in examples(f"docs/{name}.md", "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("sheets ")]
    assert commands
    if commands[0][1] != "new":
        shutil.copytree(ROOT / "output/sample", "output/tessaly-reach")
    for command in commands:
        run(*command[1:])


def comparable(words):
    return words.casefold().replace("’", "'")


def test_what_a_guide_names_in_bold_is_in_the_app():
    guides = text_of("README.md").partition("### Guides")[2].partition("###")[0]
    pages = ["docs/first-campaign.md", *re.findall(r"docs/[\w-]+\.md", guides)]
    prose = " ".join(map(prose_of, pages))
    names = set(re.findall(r"\*\*(.+?)\*\*", prose))
    files = [path for pattern in WORDS_OF_THE_APP for path in ROOT.glob(pattern)]
    app = comparable(" ".join(map(text_of, files)))
    fixed_names = [name for name in names if not name.startswith(MADE_FROM_A_NOUN)]
    assert len(fixed_names) > 100
    assert [name for name in fixed_names if comparable(name) not in app] == []


def test_the_first_campaign_is_the_one_that_its_seed_rolls():
    """If this fails, run docs/make_tutorial.py and rewrite the page to match."""
    tutorial = " ".join(text_of("docs/first-campaign.md").split())
    [seed] = re.findall(r"`(\S+)` under \*\*Seed", tutorial)
    sector = perform(New(NewChoices(size="small").roll(seed))).result.sector
    thread, job = sector.threads[0], sector.jobs[0]
    names = {each.id: each.name for each in (*sector.systems, *sector.people)}
    cast = [names[each.id] for each in sector.people if each.thread == thread.id]
    expected = [thread.name, job.name, names[job.system], names[job.to], *cast]
    assert [name for name in expected if name not in tutorial] == []
    assert f"due on day {thread.pace}," in tutorial


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", text_of("README.md")))
    assert linked == {page.name for page in ROOT.glob("docs/*.md")}


def test_the_api_example_runs(run):
    [example] = examples("docs/api.md", "python")
    exec(example, {})
    assert "The crew owe money here." in Path("my-game/sector.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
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
