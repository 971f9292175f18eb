"""Whatever the players may not know can change or go, and their files stay just the same."""

from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sheets.store.toml.text import table_text
from tests.campaigns import NEWEST, data_in
from tests.leaks import assert_no_leak, campaign, names_in, outputs_of, without_secrets

# To cover another output, add its command. What it writes under players/ is compared or, if it
# writes nothing there, what it prints. {surveyed} and {charted} are the names of two systems,
# and {person}, {job} and {faction} are those of others that the players know.
QUICK_OUTPUTS = [
    "show sector.toml --for players",
    "show sector.toml --for players --json",
    "show sector.toml {surveyed} --for players",
    "show sector.toml {charted} --for players",
    "show sector.toml {surveyed} --for players --json",
    "show sector.toml {person} --for players",
    "show sector.toml {job} --for players --json",
    "show sector.toml {faction} --for players",
    "route sector.toml {surveyed} {charted} --for players",
    "route sector.toml 0202 --for players",
    "log sector.toml --for players",
]
# These are tried on the campaign that uses every key.
MORE_OUTPUTS = [
    "build sector.toml",
    pytest.param(
        "build sector.toml --paper a5 --theme night --fold --press", marks=pytest.mark.slow
    ),
    pytest.param("build sector.toml --bound --detail brief", marks=pytest.mark.slow),
    "build sector.toml --near {surveyed} --within 9",
    "build sector.toml --near Keyhole --within 9",
    "build sector.toml --only {charted} --only {surveyed}",
    "map sector.toml -o players/map.svg --near {charted} --within 6",
    "map sector.toml -o players/map.pdf",
    "map sector.toml -o players/poster.pdf --poster",
    "map sector.toml -o players/map.png",
    "map sector.toml -o players/tabletop.png --vtt 20",
    "map sector.toml -o players/orbits.svg --system {surveyed}",
    "blog sector.toml --out players/blog",
    "blog sector.toml --out players/blog --since 0",
    "build sector.toml --since 0",
    "card sector.toml {surveyed} {charted} {person} {job} {faction} Taper -o players/cards.pdf",
    "card sector.toml {surveyed} {person} Keyhole -o players/cards.svg",
    "card sector.toml {job} -o players/card.png",
]


@pytest.mark.slow
@settings(max_examples=10, phases=[Phase.generate])
@given(st.integers(), st.sampled_from(["frontier", "pulp"]), st.sampled_from(["square", "hex"]))
def test_nothing_that_players_may_not_know_changes_what_they_are_shown(seed, rules, grid):
    assert_no_leak(campaign(seed, rules=rules, grid=grid), QUICK_OUTPUTS, seed)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "grid"), [("frontier", "hex"), ("pulp", "square")])
def test_nothing_that_players_may_not_know_changes_their_folder(rules, grid):
    assert_no_leak(campaign(rules, rules=rules, grid=grid), ["build sector.toml"], seed=grid)


@pytest.mark.parametrize("command", QUICK_OUTPUTS + MORE_OUTPUTS)
def test_no_key_of_the_file_leaks_into_any_output(command):
    assert_no_leak(data_in(NEWEST), [command], seed=1)


@pytest.mark.parametrize(
    "wanted", ["Bede Vant", "Bede Van", "n2", "A quiet word", "Surveyors", "The pilots' strike"]
)
def test_a_failed_search_hints_at_nothing_hidden(run, wanted):
    said = set()
    for data in (data_in(NEWEST), without_secrets(data_in(NEWEST))):
        Path("sector.toml").write_bytes(table_text(data).encode())
        said.add(run("show", "sector.toml", wanted, "--for", "players", status=1).output)
    assert len(said) == 1


def test_what_they_may_know_does_change_their_files():
    """Or the tests above could pass on outputs that say nothing."""
    data, commands = data_in(NEWEST), [*QUICK_OUTPUTS, "build sector.toml"]
    names = names_in(data)
    before = outputs_of(data, commands, names)
    for system in data["system"]:
        system["at"][1] += 1
    for sort in ("person", "job", "faction"):
        data[sort][0]["notes"] = "News."
    after = outputs_of(data, commands, names)
    assert all(before[command] != after[command] for command in commands)
