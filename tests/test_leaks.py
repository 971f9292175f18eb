"""Whatever the players may not know can change or go, and their files stay byte for byte the same.

What is secret is written out here, apart from the code that decides it.
"""

import copy
import random
import re
import shlex
import tempfile
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sheets.cli.main import cli
from sheets.store.serialise import plain_data
from sheets.store.toml.text import table_text
from tests.campaigns import NEWEST, data_in
from tests.sectors import rolled

# To cover another output, add its command. What it writes under players/ is compared or, if it
# writes nothing there, what it prints. {surveyed} and {charted} are the names of two systems.
QUICK_OUTPUTS = [
    "show sector.toml --for players",
    "show sector.toml --for players --json",
    "show sector.toml {surveyed} --for players",
    "show sector.toml {charted} --for players",
    "show sector.toml {surveyed} --for players --json",
    "route sector.toml {surveyed} {charted} --for players",
]
# These are tried on the campaign that uses every key.
SLOW_OUTPUTS = [
    "build sector.toml",
    "build sector.toml --paper a5 --theme night --fold --press",
    "build sector.toml --near {surveyed} --within 9",
    "build sector.toml --only {charted} --only {surveyed}",
    "map sector.toml -o players/map.svg --near {charted} --within 6",
    "map sector.toml -o players/map.pdf",
    "map sector.toml -o players/poster.pdf --poster",
    "map sector.toml -o players/map.png",
    "map sector.toml -o players/tabletop.png --vtt 20",
    "map sector.toml -o players/orbits.svg --system {surveyed}",
    "blog sector.toml --out players/blog",
]

STATES = ["hidden", "charted", "surveyed"]
REFEREES_KEYS = ["secret", "hook", "rerolls", "locked"]
# All that a chart shows of each sort of thing.
ON_A_CHART = {
    "system": ["id", "name", "at", "known", "star"],
    "orbit": ["zone", "kind", "name", "known", "distance", "size", "moons", "rings", "count"],
    "feature": ["name", "kind", "known"],
    "phenomenon": ["id", "kind", "name", "at", "known", "radius", "ends", "xray", "damage"],
}


def outputs_of(data, commands, names):
    outputs = {}
    for command in commands:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            Path("sector.toml").write_bytes(table_text(data).encode())
            arguments = [word.format(**names) for word in shlex.split(command)]
            result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            files = {path: path.read_bytes() for path in Path().glob("players/**/*.*")}
            outputs[command] = files or result.stdout
            assert outputs[command], f"{command} made nothing"
    return outputs


def things_in(table):
    for sort in ON_A_CHART:
        for thing in table.get(sort, []):
            yield sort, thing
            yield from things_in(thing)


def campaign(seed, **options):
    """A small sector, months into play: with notes and secrets, and known in patches."""
    dice = random.Random(seed)
    data = plain_data(rolled(seed, size=(18, 16), systems=7, min_settled=4, phenomena=4, **options))
    for system in data["system"]:
        for owner in [system, *system.get("orbit", [])[:1]]:
            owner["feature"] = [{"name": f"Station {dice.random():.3}", "kind": "station"}]
    for _, thing in things_in(data):
        thing["known"] = dice.choice([*STATES, "surveyed"])
        thing["notes"] = f"Note {dice.random()} on [[{dice.choice(data['system'])['id']}]]"
        thing["secret"] = f"Secret {dice.random()}"
    for route in data["route"]:
        route["known"] = dice.choice([*STATES, "charted"])
    for system, known in zip(dice.sample(data["system"], 3), STATES, strict=True):
        system["known"] = known
    return data


def without_secrets(data):
    """The least file that tells the players the same."""
    data = copy.deepcopy(data)
    data["sector"] |= {"seed": "another", "secret": "", "imported": False}
    data["sector"].pop("situation", None)
    data["format"] = 1
    data.pop("rumour", None)
    _strip(data)
    ids = {system["id"] for system in data["system"]}
    data["route"] = [
        route
        for route in data["route"]
        if route["known"] != "hidden" and {route["from"], route["to"]} <= ids
    ]
    return data


def _strip(owner):
    for sort in ON_A_CHART.keys() & owner.keys():
        owner[sort] = [thing for thing in owner[sort] if thing.get("known") != "hidden"]
        for thing in owner[sort]:
            charted = thing.get("known") == "charted"
            for key in list(thing):
                if key in REFEREES_KEYS or (charted and key not in ON_A_CHART[sort]):
                    del thing[key]
            _strip(thing)


def with_other_secrets(data, seed):
    """The same to the players; to the referee, another sector, in another order."""
    dice = random.Random(seed)
    data = without_secrets(data)
    other = campaign(f"other {seed}", rules="pulp")
    data["sector"] |= {"seed": f"other {seed}", "secret": "Ъ, another plot", "imported": True}
    data["sector"]["situation"] = "Another war."
    data["rumour"] = [{"text": "There is more than the charts show.", "true": True}]
    strange_world = {"label": "Doom world", "symbol": "cinder", "text": "It is waiting."}
    data.setdefault("house", {}).setdefault("body", {})["doom-world"] = strange_world

    for sort, thing in list(things_in(data)):
        donor = dice.choice([each for its_sort, each in things_in(other) if its_sort == sort])
        if thing.get("known") == "charted":
            thing |= {
                key: copy.deepcopy(donor[key]) for key in donor if key not in ON_A_CHART[sort]
            }
        elif sort == "system":
            world = {"kind": dice.choice(["doom-world", "verdant-world"]), "known": "hidden"}
            orbits = thing.setdefault("orbit", [])
            orbits.insert(dice.randint(0, len(orbits)), world | {"distance": dice.randint(1, 99)})
            thing |= {"locked": True, "rerolls": 7, "hook": "Another hook."}
        thing["secret"] = "A longer secret. " * dice.randrange(60)

    other["system"][0]["name"] = dice.choice(data["system"])["name"]
    ends = [system["id"] for system in data["system"]]
    data["route"].append({"from": ends[0], "to": ends[-1], "known": "hidden"})
    for sort in ("system", "phenomenon"):
        data[sort] += [each | {"id": f"x{each['id']}", "known": "hidden"} for each in other[sort]]
    data["route"] += [
        {"from": f"x{each['id']}", "to": dice.choice(ends)} for each in other["system"]
    ]
    return _reordered(data, dice)


def _reordered(data, dice):
    places = data["system"] + data["phenomenon"]
    dice.shuffle(places)
    ids = {place["id"]: f"id{number}" for number, place in enumerate(places)}
    for place in places:
        place["id"] = ids[place["id"]]
    for thing in [data["sector"], *(thing for _, thing in things_in(data))]:
        notes = thing.get("notes", "")
        thing["notes"] = re.sub(r"(?<=\[\[)\w+", lambda old: ids.get(old[0], old[0]), notes)
    for route in data["route"]:
        route["from"], route["to"] = dice.sample([ids[route["from"]], ids[route["to"]]], 2)
    for sort in ("system", "phenomenon", "route"):
        dice.shuffle(data[sort])
    return data


def two_names(data):
    return {system["known"]: system["name"] for system in data["system"]}


def assert_no_leak(data, commands, seed):
    names = two_names(data)
    expected = outputs_of(data, commands, names)
    for changed in (without_secrets(data), with_other_secrets(data, seed)):
        outputs = outputs_of(changed, commands, names)
        assert [command for command in commands if outputs[command] != expected[command]] == []


@settings(max_examples=10, phases=[Phase.generate])
@given(st.integers(), st.sampled_from(["frontier", "pulp"]), st.sampled_from(["square", "hex"]))
def test_nothing_that_players_may_not_know_changes_what_they_are_shown(seed, rules, grid):
    assert_no_leak(campaign(seed, rules=rules, grid=grid), QUICK_OUTPUTS, seed)


@pytest.mark.parametrize(("rules", "grid"), [("frontier", "hex"), ("pulp", "square")])
def test_nothing_that_players_may_not_know_changes_their_folder(rules, grid):
    assert_no_leak(campaign(rules, rules=rules, grid=grid), ["build sector.toml"], seed=grid)


@pytest.mark.parametrize("command", QUICK_OUTPUTS + SLOW_OUTPUTS)
def test_no_key_of_the_file_leaks_into_any_output(command):
    assert_no_leak(data_in(NEWEST), [command], seed=1)


def test_what_they_may_know_does_change_their_files():
    """Or the tests above could pass on outputs that say nothing."""
    data, commands = data_in(NEWEST), [*QUICK_OUTPUTS, "build sector.toml"]
    names = two_names(data)
    before = outputs_of(data, commands, names)
    for system in data["system"]:
        system["at"][1] += 1
    after = outputs_of(data, commands, names)
    assert all(before[command] != after[command] for command in commands)
