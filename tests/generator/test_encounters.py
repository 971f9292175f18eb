"""What a ship meets on a trip."""

import copy
import re
from functools import cache
from itertools import pairwise

import pytest

from sheets.generator import encounters
from sheets.generator.encounters import LOG_PREFIX, RESTED, Encounters
from sheets.generator.lore.traits import is_unusual
from sheets.generator.options import RollOptions
from sheets.generator.whereabouts import Lookout, Whereabouts
from sheets.model.mentions import mentioned, names_in, with_names
from sheets.model.play import LogEntry
from sheets.model.records import Orbit, Phenomenon, Star, System
from sheets.model.setting import Claim, Clue, Faction, Good, Job, Person, Stance, Thread
from sheets.rules.load import rules_with, setting_rules, standard_rules
from sheets.rules.phrases import phrase_of
from sheets.support.dice import Dice
from sheets.support.errors import SheetsError
from tests.generator.lore.test_prose import SLIPS, is_pulp_only
from tests.sectors import rolled

RULES = standard_rules()
ROWS = {
    phrase_of(row): table_id
    for table_id, table in RULES.tables.items()
    if table_id.startswith("trip-") and table_id != "trip-encounter"
    for row in table.typed_rows
}
PORT, WILD, FAR = (5, 5), (9, 5), (30, 30)


def row_of(text):
    """Fails unless just one row could have given it."""
    [row] = [row for row in ROWS if all(p in text for p in row.parts if isinstance(p, str))]
    return row


def scene_of(row):
    """Without what is quoted after it."""
    text = "".join(part if isinstance(part, str) else "Name" for part in row.parts)
    return text.partition(" (")[0]


def suitable(sector, at, **where):
    facts = facts_at(sector, at, **where)
    return " ".join(scene_of(row) for row in ROWS if row.suits(facts))


def typed_sector():
    """A port of a church that hates its neighbour, and an empty star."""
    sector = RollOptions(seed="typed").empty_sector()
    stars = [Star(kind="main-sequence", spectral_class="G2")]
    goods = [Good(name="tea", side="sells", price=9), Good(name="salt", side="buys", price=9)]
    sector.systems = [
        System(id="port", name="Port", at=PORT, stars=stars, faction="church", goods=goods),
        System(id="wild", name="Wild", at=WILD, stars=stars),
    ]
    hatred = Stance(towards="bank", attitude="hostile")
    sector.factions = [
        Faction(id="church", name="The Synod", kind="Church", capital="port", stances=[hatred]),
        Faction(id="bank", name="The Bank", kind="a kind of the referee’s own"),
    ]
    return sector


def plotted_sector():
    sector = typed_sector()
    clues = [Clue(system="wild", text="The urns at [[wild]] hold sand.")]
    sector.threads = [Thread(id="T1", name="It", steps=["Past.", "War."], clock=1, clues=clues)]
    sector.people = [Person(id="n1", name="Ann", system="port", thread="T1", secret="She\nspies.")]
    texts = {"offer": "Fetch it.", "truth": "It bites.", "trouble": "It is gone."}
    sector.jobs = [Job(id="j1", name="It", system="port", to="wild", patron="n1", **texts)]
    return sector


def facts_at(sector, at, **where):
    return Lookout(RULES, sector).facts(Whereabouts(1, at, **where), Dice("facts"))


def tour(sector):
    """Every star and phenomenon and a cell beside each, under every sort of circumstance."""
    dice, grid = Dice("tour"), sector.grid
    holders = ["", *(faction.id for faction in sector.factions)]
    cells = [cell for place in sector.places for cell in (place.at, grid.adjacent(place.at)[0])]
    for day, cell in enumerate(dice.shuffled(cells)):
        flags = dice.chance(50), dice.chance(20)
        yield Whereabouts(day, cell, dice.pick(holders), *flags, dice.pick(sector.systems).id)


@cache
def toured(**options):
    sector = rolled(systems=40, phenomena=12, **options)
    return sector, list(map(Encounters(RULES, sector).roll, tour(sector)))


def rolls(sector, count, where, rules=RULES):
    roller = Encounters(rules, sector)
    return [roller.roll(where._replace(day=day)) for day in range(count)]


def house(rows, **keys):
    return rules_with({"table": {"trip-encounter": {"rows": rows, **keys}}})


@pytest.mark.parametrize(
    "options", [{}, {"tone": "pulp"}, {"rules": "pulp", "grid": "hex"}, {"setting": False}]
)
def test_every_encounter_is_a_tidy_text_about_real_things_and_none_comes_twice(options):
    sector, texts = toured(**options)
    names = names_in(sector)
    assert {each for text in texts for each in mentioned(text)} <= names.keys()
    assert [text for text in texts if SLIPS.search(with_names(text, names))] == []
    rows = list(map(row_of, texts))
    assert len(set(rows)) == len(rows) > 100
    is_sober = not {"tone", "rules"} & options.keys()
    assert any(map(is_pulp_only, rows)) != is_sober


def test_every_row_is_short_and_tidy_and_is_known_by_its_own_words():
    assert len(ROWS) > 400
    for row in ROWS:
        text = "".join(part if isinstance(part, str) else "Name" for part in row.parts)
        assert row_of(text) == row
        assert not SLIPS.search(text), text
        scene = scene_of(row)
        assert len(scene) <= 280, scene
        assert re.fullmatch(r"[A-Z].*\.", scene), scene


@pytest.mark.parametrize(
    "fault",
    [
        r"\b(clue|thread|the clock|piece of the truth|today’s damage)\b",  # words of the game
        r"A flare|about to flare|flare due|by a flare",  # the day's weather is rolled elsewhere
        r"\bsound (shield|grain)|\blighter\b|\b[Hh]er (own )?hands?\b",  # easily misread
    ],
)
def test_no_scene_has_a_known_fault(fault):
    assert [scene for scene in map(scene_of, ROWS) if re.search(fault, scene)] == []


def test_nobody_unusual_is_named():
    sector = copy.deepcopy(toured()[0])
    rules = setting_rules(RULES)
    theme, role = next(
        (name, character.role)
        for name, theme in rules.themes.items()
        for character in theme.characters
        if character.unusual
    )
    for person in sector.people[::2]:
        if not person.thread:
            person.theme, person.role = theme, role
    named = {
        each
        for text in map(Encounters(house(["{@contact} calls."]), sector).roll, tour(sector))
        for each in mentioned(text)
    }
    assert named
    assert not any(is_unusual(rules, person) for person in sector.people if person.id in named)


def test_the_themes_are_not_loaded_for_a_sector_without_them(monkeypatch):
    monkeypatch.delattr(encounters, "setting_rules")
    assert all(rolls(typed_sector(), 40, Whereabouts(0, PORT, "church")))


def test_a_sector_with_nothing_in_it_has_encounters():
    assert all(rolls(RollOptions(seed="empty").empty_sector(), 80, Whereabouts(0, FAR)))


def test_the_log_remembers_just_as_one_trip_does():
    sector, where = typed_sector(), Whereabouts(0, PORT, "church")
    in_one_trip = rolls(sector, 130, where)
    for day, text in enumerate(in_one_trip):
        assert Encounters(RULES, sector).roll(where._replace(day=day)) == text
        sector.log.append(LogEntry(day=day, known="hidden", text=f"{LOG_PREFIX}{text} We ran."))
        sector.log.append(LogEntry(day=day, text="Something else."))


def test_another_seed_gives_other_encounters():
    sector, other = typed_sector(), typed_sector()
    other.header.seed = "other"
    assert rolls(sector, 5, Whereabouts(0, FAR)) != rolls(other, 5, Whereabouts(0, FAR))


@pytest.mark.parametrize(
    ("table_id", "where"),
    [
        ("trip-border", Whereabouts(0, (7, 7), "church", crossed_border=True)),
        ("trip-mouth", Whereabouts(0, FAR)),
    ],
)
def test_a_border_or_a_mouth_decides_most_encounters_there(table_id, where):
    sector = typed_sector()
    sector.phenomena = [Phenomenon(id="p1", kind="wormhole", name="Gate", at=FAR, ends=(20, 20))]
    firsts = [Encounters(RULES, sector).roll(where._replace(day=day)) for day in range(60)]
    assert [ROWS[row_of(text)] for text in firsts].count(table_id) > 30


def test_a_port_lends_its_goods_and_plays_no_other_part_at_home():
    sector = typed_sector()
    home, nearby = facts_at(sector, PORT, bound_for="port"), facts_at(sector, (7, 5))
    assert (home["@here"], home["@export"], home["@import"]) == ("[[port]]", "tea", "salt")
    assert home.keys() >= {"at-port", "capital"}
    assert home.keys().isdisjoint({"@port", "@bound", "@capital", "wild"})
    assert nearby["@port"] == "[[port]]"
    assert "near-port" in nearby
    assert "near-port" not in facts_at(sector, FAR)
    assert facts_at(sector, WILD, bound_for="port")["@wanted"] == "salt"


def test_nobody_is_sent_to_a_port_in_a_red_zone():
    sector = typed_sector()
    sector.systems[0].travel_zone = "red"
    assert "@port" not in facts_at(sector, WILD)
    assert facts_at(sector, PORT).keys() & {"red-zone", "at-port", "wild"} == {"red-zone"}


def test_a_power_has_the_traits_of_its_kind_and_a_rival_only_if_it_dislikes_one():
    sector = typed_sector()
    facts = facts_at(sector, WILD, holder="church")
    assert facts["@rival"] == "[[bank]]"
    assert facts.keys() & {"faith", "hostile", "near-rival", "free"} == {"faith", "hostile"}
    assert facts_at(sector, WILD).keys() & {"faith", "free", "@power"} == {"free", "@power"}
    assert "trade" not in facts_at(sector, WILD, holder="bank")
    sector.systems[1].faction = "bank"
    assert "near-rival" in facts_at(sector, PORT, holder="church")
    sector.factions[0].stances[0].attitude = "friendly"
    assert "@rival" not in facts_at(sector, PORT, holder="church")


def test_a_contested_system_is_heard_of_only_nearby():
    sector = typed_sector()
    sector.systems[1].claims = [Claim(faction="church"), Claim(faction="bank")]
    facts = facts_at(sector, PORT)
    assert facts["@disputed"] == "[[wild]]"
    assert {facts["@claimant"], facts["@challenger"]} == {"[[church]]", "[[bank]]"}
    assert "@claimant" not in facts_at(sector, FAR)


@pytest.mark.parametrize(
    ("keys", "at", "expected"),
    [
        ({"kind": "space-storm", "radius": 2}, (22, 20), {"inside", "harmful"}),
        ({"kind": "dark-nebula", "radius": 2}, (23, 20), {"beside"}),
        ({"kind": "dark-nebula", "radius": 2}, (25, 20), set()),
        ({"kind": "dark-nebula", "radius": 2, "known": "hidden"}, (23, 20), {"@uncharted"}),
        ({"kind": "vortex", "ends": FAR}, (20, 20), {"mouth", "harmful"}),
        ({"kind": "vortex", "ends": FAR}, FAR, {"mouth", "far-mouth", "harmful"}),
    ],
)
def test_where_the_ship_is_in_a_phenomenon(keys, at, expected):
    sector = typed_sector()
    sector.phenomena = [Phenomenon(id="p1", name="It", at=(20, 20), **keys)]
    asked = {"inside", "beside", "mouth", "far-mouth", "harmful", "@uncharted"}
    assert facts_at(sector, at).keys() & asked == expected


def test_a_belt_is_not_taken_for_the_phenomenon_of_the_same_name():
    sector = typed_sector()
    sector.systems[1].orbits = [Orbit(zone="outer", kind="oort-cloud")]
    assert facts_at(sector, WILD).keys() & {"oort-cloud", "comets"} == {"comets"}


def test_only_a_running_thread_nearby_is_pointed_to():
    sector = typed_sector()
    thread = Thread(id="t1", name="It", steps=["One."], clues=[Clue(system="wild", text="A clue.")])
    sector.threads, sector.people = [thread], [Person(id="n1", name="Ann", thread="t1")]
    facts = facts_at(sector, PORT)
    assert (facts["@thread"], facts["@clue"], facts["@insider"]) == ("[[t1]]", "[[wild]]", "[[n1]]")
    assert "@thread" not in facts_at(sector, FAR)
    for thread.clock, thread.stopped in ((1, False), (0, True)):
        assert "@thread" not in facts_at(sector, PORT)


def test_a_job_is_heard_of_near_its_port_and_then_near_its_goal_until_it_is_over():
    sector = typed_sector()
    job = Job(id="j1", name="It", system="port", to="wild")
    sector.jobs = [job]

    def heard():
        return ["@job" in facts_at(sector, at) for at in ((1, 5), (14, 5))]

    assert heard() == [True, False]
    job.known = "charted"
    assert heard() == [False, True]
    job.outcome = "done"
    assert heard() == [False, False]


def test_a_pointer_quotes_what_it_relies_on():
    sector, rules = plotted_sector(), house(["{trip-thread}", "{trip-job}"])
    sector.jobs[0].known = "charted"
    texts = [Encounters(rules, sector).roll(Whereabouts(day, (7, 5))) for day in range(150)]
    assert {text.partition(" (")[2] for text in texts} == {
        "Thread: “[[T1]]”. Clue at [[wild]]: The urns at [[wild]] hold sand.)",
        "Thread: “[[T1]]”. Secret of [[n1]]: She spies.)",
        "Thread: “[[T1]]”. Next step: War.)",
        "Job: “[[j1]]”. Fetch it.)",
        "Job: “[[j1]]”. Fetch it. Truth: It bites.)",
        "Job: “[[j1]]”. Fetch it. Trouble: It is gone.)",
    }


@pytest.mark.parametrize("secret", [" ", "Long. " * 1000], ids=["blank", "long"])
def test_a_text_that_cannot_be_quoted_is_not_relied_on(secret):
    sector, rules = plotted_sector(), house(["{trip-thread}"])
    sector.people[0].secret = secret
    texts = [Encounters(rules, sector).roll(Whereabouts(day, (7, 5))) for day in range(30)]
    assert all(text and "Secret of" not in text for text in texts)


@pytest.mark.parametrize("pointer", ["[[T1]]", "[[j1]]"])
def test_a_thread_or_job_rests_after_it_is_pointed_to(pointer):
    rules = house(["{trip-thread}", "{trip-job}", "{trip-deep}"])
    texts = rolls(plotted_sector(), 60, Whereabouts(0, (7, 5)), rules)
    days = [day for day, text in enumerate(texts) if pointer in text]
    assert len(days) > 2
    assert all(later - earlier > RESTED for earlier, later in pairwise(days))


def test_only_a_ship_that_is_bound_for_a_port_is_met_as_an_arrival():
    sector = typed_sector()
    for words in ("A pilot comes out", "Dockers from"):
        assert words in suitable(sector, (6, 5), bound_for="port")
        assert words not in suitable(sector, (6, 5), bound_for="wild")
    for bound_for, is_met in (("port", True), ("wild", False)):
        texts = rolls(sector, 30, Whereabouts(0, PORT, bound_for=bound_for))
        assert any(ROWS[row_of(text)] == "trip-port" for text in texts) == is_met


def test_the_next_cell_is_far_off_to_a_ship_that_is_slow_or_jumps():
    sector = typed_sector()
    sector.phenomena = [
        Phenomenon(id="p1", kind="wormhole", name="Gate", at=FAR, ends=(20, 20)),
        Phenomenon(id="p2", kind="dark-nebula", name="Murk", at=(12, 12), radius=1),
    ]

    def met():
        facts = [facts_at(sector, at) for at in ((6, 5), (21, 20), (14, 12))]
        return set().union(*facts) & {"near-port", "mouth", "beside", "jumps"}

    assert met() == {"near-port", "mouth", "beside"}
    sector.header.pace = 7
    assert met() == {"mouth", "beside"}
    sector.header.pace, sector.header.jump = 1, 2
    assert met() == {"jumps"}
    assert "mouth" in facts_at(sector, FAR)


def test_a_scout_trespasses_only_in_another_powers_territory():
    sector = typed_sector()
    sector.systems[1].faction = "bank"
    assert "A scout of" in suitable(sector, (6, 5), holder="church")
    assert "A scout of" not in suitable(sector, (6, 5))


def test_house_rows_replace_ours_and_come_round_in_turn():
    rules = house(["pirates!", "A comet.", "{if lane}A toll.", "A ship from {@port}."])
    texts = rolls(typed_sector(), 9, Whereabouts(0, FAR), rules)
    assert set(texts) == {"Pirates!", "A comet.", "A ship from [[port]]."}
    assert texts == texts[:3] * 3


def test_a_house_row_of_placeholders_alone_keeps_coming_up():
    rules = house(["A comet passes.", "{Ship-name} and {ship-name}."])
    texts = rolls(typed_sector(), 20, Whereabouts(0, FAR), rules)
    assert len(set(texts)) > 10


def test_a_house_table_with_dice_keeps_its_odds():
    rows = [{"roll": "1-9", "result": "Nothing much."}, {"roll": 10, "result": "Pirates."}]
    texts = rolls(typed_sector(), 200, Whereabouts(0, FAR), house(rows, dice="d10"))
    assert 8 < texts.count("Pirates.") < 35


def test_there_is_no_encounter_if_no_row_suits():
    rules = house(["{if lane}A toll.", "A ship from {@port} is bound for {@bound}."])
    assert rolls(typed_sector(), 2, Whereabouts(0, FAR, bound_for="port"), rules) == ["", ""]


def test_a_fact_that_no_trip_knows_is_an_error():
    with pytest.raises(SheetsError, match=r"`trip-encounter`, row 1: .*`\{world\}`.* not known"):
        house(["A ship from {world}."])
