"""Sectors that differ only in secrets. What is secret is written out here, apart from the code."""

import copy
import random
import re
import shlex
import shutil
import tempfile
from contextlib import chdir
from itertools import product
from pathlib import Path
from typing import get_args

from click.testing import CliRunner
from PIL import Image

from sheets.cli.main import cli
from sheets.model.setting import FactionColour
from sheets.store.serialise import plain_data
from sheets.store.toml.text import table_text
from tests.campaigns import NEWEST, data_in
from tests.sectors import rolled

STATES = ["hidden", "charted", "surveyed"]
REFEREES_KEYS = ["secret", "hook", "rerolls", "locked", "themes", "situation", "encounters"]
# All that a chart shows of each sort of thing.
ON_A_CHART = {
    "system": [
        *("id", "name", "at", "known", "revealed", "star"),
        *("faction", "claim", "travel_zone", "bases", "starport", "gas_giant"),
    ],
    "orbit": [
        *("id", "zone", "kind", "name", "known", "revealed"),
        *("distance", "size", "moons", "rings", "count"),
    ],
    "feature": ["name", "kind", "known", "revealed"],
    "location": ["name", "known", "revealed", "notes"],
    "phenomenon": [
        *("id", "kind", "name", "at", "known", "revealed", "hidden_mouth"),
        *("radius", "ends", "xray", "damage", "description"),
    ],
}
# All that the players may know of the setting, unless it is hidden.
IN_THE_OPEN = {
    "faction": [
        *("id", "name", "known", "kind", "capital", "colour", "shield", "emblem"),
        *("description", "notes", "stance", "revealed"),
        *("code", "scattered", "name_at", "border"),
    ],
    "person": [
        *("id", "name", "known", "revealed", "role", "system", "faction"),
        *("manner", "notes", "picture"),
    ],
    "job": [
        *("id", "name", "known", "revealed", "outcome"),
        *("system", "patron", "pay", "offer", "notes"),
    ],
    "event": ["years_ago", "known", "revealed", "text"],
}
ON_MEETING = ["manner", "picture"]  # not of someone whom they have only heard of
OWN_WORDS = ["label", "chapter", "log"]  # all in the open, unless they are hidden
PICTURES = ["cover.jpg", "dusk.jpg", "oriel.png", "bede.png"]
FILES = ["welcome.md", *(f"pictures/{name}" for name in PICTURES)]
OTHER_PICTURE = "pictures/traitor.png"
OTHER_SECRETS = {
    "faction": ["aim", "means", "secret"],
    "person": ["theme", "want", "tie", "secret"],
    "job": ["theme", "truth", "trouble", "if_done", "if_ignored", "secret"],
}
WITH_IDS = {"system": "s", "phenomenon": "p", "faction": "f", "person": "n", "job": "j"}
REFERENCES = ["faction", "capital", "towards", "system", "patron", "from", "to"]


def outputs_of(data, commands, names):
    outputs = {}
    for command in commands:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            Path("sector.toml").write_bytes(table_text(data).encode())
            _add_files(data)
            arguments = [word.format(**names) for word in shlex.split(command)]
            result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
            assert result.exit_code == 0, result.output
            files = {path: path.read_bytes() for path in Path().glob("players/**/*.*")}
            outputs[command] = files or result.stdout
            assert outputs[command], f"{command} made nothing"
    return outputs


def _add_files(data):
    """Those that the newest fixture names, and one of them again with a telling name and label."""
    Path("pictures").mkdir()
    for name in FILES:
        shutil.copy(NEWEST.parent / name, name)
    # The chapter's mentions must follow the ids of what the players know.
    known = [each for sort in WITH_IDS for each in data[sort] if each.get("known") != "hidden"]
    ids = {each["name"]: each["id"] for each in known}
    new_ids = {each["id"]: ids.get(each["name"], each["id"]) for each in _places_and_people()}
    welcome = Path("welcome.md")
    welcome.write_text(_with_ids(welcome.read_text(encoding="utf-8"), new_ids), encoding="utf-8")
    exif = Image.Exif()
    exif[0x010E] = "She is the traitor."
    with Image.open("pictures/oriel.png") as portrait:
        portrait.save(OTHER_PICTURE, exif=exif)


def _places_and_people():
    fixture = data_in(NEWEST)
    return [*fixture["system"], *fixture["person"]]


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
    data["log"] = [{"day": 0, "text": f"Word from [[{each['id']}]]."} for each in data["system"]]
    for entry in data["log"]:
        entry |= {"known": dice.choice(STATES), "news": dice.random() < 0.5}
    for route in data["route"]:
        route["known"] = dice.choice([*STATES, "charted"])
    for system, known in zip(dice.sample(data["system"], 3), STATES, strict=True):
        system["known"] = known
    for sort in IN_THE_OPEN:
        for number, thing in enumerate(data[sort]):
            thing["known"] = dice.choice(STATES) if number else "charted"
    for faction in data["faction"][::2]:
        del faction["colour"], faction["shield"], faction["emblem"]
    data["label"] = [{"text": f"Drift {n}", "at": [9, 8], "known": STATES[n]} for n in range(3)]
    everyone = ", ".join(f"**[[{each['id']}]]**" for sort in WITH_IDS for each in data[sort])
    data["chapter"] = [{"title": known, "known": known, "text": everyone} for known in STATES]
    return data


def without_secrets(data):
    """The least file that tells the players the same."""
    data = copy.deepcopy(data)
    data["sector"] |= {"seed": "another", "secret": "", "imported": False}
    for key in ("situation", "first_night"):
        data["sector"].pop(key, None)
    data["format"] = 1
    for sort in ("rumour", "thread", "region"):
        data.pop(sort, None)
    _strip(data)
    _strip_setting(data)
    for sort in OWN_WORDS:
        data[sort] = [each for each in data.get(sort, []) if each.get("known") != "hidden"]
    ids = {system["id"] for system in data["system"]}
    data["party"] = {
        key: value for key, value in data.get("party", {}).items() if key in ("at", "under_way")
    }
    data["route"] = [
        route | {"secret": ""}
        for route in data["route"]
        if route["known"] != "hidden" and {route["from"], route["to"]} <= ids
    ]
    return data


def _strip(owner):
    for sort in ON_A_CHART.keys() & owner.keys():
        owner[sort] = [thing for thing in owner[sort] if thing.get("known") != "hidden"]
        for thing in owner[sort]:
            charted = thing.get("known") == "charted"
            alone = _revealed_alone(thing) if sort == "system" and charted else {}
            for key in list(thing):
                if key in REFEREES_KEYS or (charted and key not in ON_A_CHART[sort]):
                    del thing[key]
            thing |= alone
            if mouth := thing.get("hidden_mouth"):
                thing |= {"at": thing["at" if mouth == "ends" else "ends"], "hidden_mouth": "ends"}
                thing.pop("ends", None)
            _strip(thing)


def _revealed_alone(system):
    return {
        sort: [part for part in system.get(sort, []) if "revealed" in part]
        for sort in ("orbit", "feature", "location")
    }


def _strip_setting(data):
    for sort, keys in IN_THE_OPEN.items():
        known = [thing for thing in data[sort] if thing["known"] != "hidden"]
        data[sort] = [{key: thing[key] for key in keys if key in thing} for thing in known]
    for person, key in product(data["person"], ON_MEETING):
        if person["known"] == "charted":
            person.pop(key, None)
    things = [thing for sort in WITH_IDS for thing in data[sort]]
    ids = {thing["id"] for thing in things}
    for thing in things:
        for key in REFERENCES:
            if thing.get(key) not in ids:
                thing.pop(key, None)
    for system in data["system"]:
        system["claim"] = [claim for claim in system.get("claim", []) if claim["faction"] in ids]
    for faction in data["faction"]:
        stances = [each for each in faction.get("stance", []) if each["towards"] in ids]
        faction["stance"] = [
            {key: each[key] for key in ("towards", "attitude")} for each in stances
        ]


def with_other_secrets(data, seed):
    """The same to the players; to the referee, another sector, in another order."""
    dice = random.Random(seed)
    data = without_secrets(data)
    other = campaign(f"other {seed}", rules="pulp")
    data["sector"] |= {"seed": f"other {seed}", "secret": "Ъ, another plot", "imported": True}
    data["sector"] |= {"situation": "Another war.", "first_night": "Another night."}
    data["rumour"] = [{"text": "There is more than the charts show.", "true": True}]
    strange_world = {"label": "Doom world", "symbol": "cinder", "text": "It is waiting."}
    data.setdefault("house", {}).setdefault("body", {})["doom-world"] = strange_world

    for sort, thing in list(things_in(data)):
        donor = dice.choice([each for its_sort, each in things_in(other) if its_sort == sort])
        if "hidden_mouth" in thing:
            thing |= {"at": [1, 1], "ends": thing["at"], "hidden_mouth": "at"}
        if thing.get("known") == "charted":
            alone = _revealed_alone(thing) if sort == "system" else {}
            unseen = {
                key: copy.deepcopy(donor[key]) for key in donor if key not in ON_A_CHART[sort]
            }
            thing |= unseen | {key: unseen.get(key, []) + parts for key, parts in alone.items()}
        elif sort == "system":
            world = {"kind": dice.choice(["doom-world", "verdant-world"]), "known": "hidden"}
            world |= {"population": 10**15, "government": "a hidden hand"}
            world |= {"picture": "pictures/bede.png"}
            orbits = thing.setdefault("orbit", [])
            orbits.insert(dice.randint(0, len(orbits)), world | {"distance": dice.randint(1, 99)})
            thing |= {"locked": True, "rerolls": 7, "hook": "Another hook."}
            thing |= {
                "themes": ["another"],
                "situation": "Another.",
                "encounters": ["Another meeting."],
            }
            thing.setdefault("location", []).insert(0, {"name": "The Den", "known": "hidden"})
        if sort == "orbit":
            thing["hook"] = "Another hook."
        thing["secret"] = "A longer secret. " * dice.randrange(60)

    other["system"][0]["name"] = dice.choice(data["system"])["name"]
    ends = [system["id"] for system in data["system"]]
    data["route"].append({"from": ends[0], "to": ends[-1], "known": "hidden"})
    for system in other["system"]:
        system |= {"faction": data["faction"][0]["id"], "claim": []}
    for sort in ("system", "phenomenon"):
        data[sort] += [each | {"id": f"x{each['id']}", "known": "hidden"} for each in other[sort]]
    data["route"] += [
        {"from": f"x{each['id']}", "to": dice.choice(ends)} for each in other["system"]
    ]
    _add_private_keys(data, dice)
    _add_hidden_setting(data, dice)
    _add_unknown_markets(data)
    _add_hidden_pages(data)
    return _reordered(data, dice)


def _add_private_keys(data, dice):
    data["region"] = [{"id": "r900", "name": "Elsewhere", "situation": "Another feud."}]
    clues = [{"system": system["id"], "text": "Another clue."} for system in data["system"]]
    data["thread"] = [{"id": "t900", "name": "Another plot", "steps": ["Doom."], "clue": clues}]
    for sort, keys in OTHER_SECRETS.items():
        for thing in data[sort]:
            thing |= {key: f"Another {key}" for key in keys} | {"locked": True, "rerolls": 3}
    for thing in (*data["faction"][::2], *data["event"][::2]):
        thing["region"] = "r900"
    for thing in (*data["person"], *data["job"], *data["event"]):
        thing["thread"] = "t900"
    for route in data["route"]:
        route["secret"] = "Another toll."
    data["party"] |= {"sight": 9, "from": [1, 1], "to": [2, 9], "flown": 3, "direct": True}
    for job in data["job"]:
        job["to"] = dice.choice(data["system"])["id"]


def _add_hidden_setting(data, dice):
    def any_id(sort):
        return dice.choice(data[sort])["id"]

    for faction in data["faction"]:
        faction["stance"].insert(0, {"towards": "f900", "attitude": "hostile"})
        for stance in faction["stance"]:
            stance["text"] = "Another grudge."
    for system in data["system"]:
        system.setdefault("faction", "f900")
        system["claim"].insert(0, {"faction": "f901"})
    hidden = {"known": "hidden"}
    # Enough of them to take every colour, with and without choosing it.
    for number, colour in enumerate(get_args(FactionColour)):
        data["faction"].append(hidden | {"id": f"f90{number}", "name": f"A {number}"})
        data["faction"].append(hidden | {"id": f"f91{number}", "name": colour, "colour": colour})
    for number, system in enumerate(data["system"]):
        here = hidden | {"name": f"A{number}", "system": system["id"]}
        data["person"].append(here | {"id": f"n90{number}", "faction": any_id("faction")})
        data["job"].append(here | {"id": f"j90{number}", "patron": any_id("person")})
    data["event"].insert(0, hidden | {"years_ago": 5, "text": "Another betrayal."})


def _add_hidden_pages(data):
    text = f"# Another truth\n\n![A face]({OTHER_PICTURE})"
    data["chapter"].insert(0, {"title": "Another chapter", "known": "hidden", "text": text})
    data["label"].insert(0, {"text": "Another lair", "at": [9, 9], "known": "hidden"})
    detour = {"day": data["sector"].get("day", 0), "course": [[1, 1], [9, 9]]}
    data["log"].insert(0, detour | {"known": "hidden", "news": True, "text": "Another trip."})
    for person in data["person"]:
        if person["known"] == "hidden" or "picture" in person:
            person["picture"] = OTHER_PICTURE
    for system in data["system"]:
        for orbit in system.get("orbit", []):
            is_seen = system["known"] == "surveyed" or "revealed" in orbit
            if not is_seen or orbit.get("known") == "charted":
                orbit["picture"] = "pictures/bede.png"


def _add_unknown_markets(data):
    """They have the best prices for everything."""
    names = sorted({good["name"] for system in data["system"] for good in system.get("good", [])})
    prices = {"sells": 1, "buys": 999_999}
    for system in data["system"]:
        if system["known"] != "surveyed":
            trades = product(names, prices)
            system["good"] = [
                {"name": n, "side": side, "price": prices[side]} for n, side in trades
            ]


def _reordered(data, dice):
    ids = {}
    for sort, letter in WITH_IDS.items():
        dice.shuffle(data[sort])
        ids |= {each["id"]: f"{letter}{number}" for number, each in enumerate(data[sort], 5000)}
    dice.shuffle(data["route"])
    data["label"].reverse()
    for route in data["route"][::2]:
        route |= {"from": route["to"], "to": route["from"], "via": route.get("via", [])[::-1]}
    return _with_ids(data, ids)


def _with_ids(value, ids, key=""):
    if isinstance(value, dict):
        return {key: _with_ids(each, ids, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_ids(each, ids) for each in value]
    if not isinstance(value, str):
        return value
    if key in ("id", *REFERENCES):
        return ids.get(value, value)
    return re.sub(r"(?<=\[\[)\w+", lambda old: ids.get(old[0], old[0]), value)


def names_in(data):
    names = {system["known"]: system["name"] for system in data["system"]}
    return names | {sort: data[sort][0]["name"] for sort in ("person", "job", "faction")}


def assert_no_leak(data, commands, seed):
    names = names_in(data)
    expected = outputs_of(data, commands, names)
    for changed in (without_secrets(data), with_other_secrets(data, seed)):
        outputs = outputs_of(changed, commands, names)
        assert [command for command in commands if outputs[command] != expected[command]] == []
