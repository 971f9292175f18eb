"""Sectors with settings that the tests share. They are cached, so tests must not change them."""

import random
from functools import cache

from sheets.model.mentions import mentioned
from sheets.rules.facts import chief_world
from sheets.rules.load import rules_of
from tests.sectors import rolled

CLOSED = {"nature-preserve", "restricted-world", "reservation-world", "enclave-world"}


@cache
def sector_number(seed):
    """Of every sort, and mostly small, so that there can be many."""
    return rolled(f"setting {seed}", **_options(random.Random(seed)))


def _options(dice):
    rules = dice.choice(["frontier", "frontier", "pulp"])
    return {
        "rules": rules,
        "systems": dice.choice([6, 15, 25] if rules == "pulp" else [4, 12, 30, 55]),
        "grid": dice.choice(["square", "hex"]),
        "tone": dice.choice([None, None, "sober", "pulp"]),
        "spread": dice.choice(["even", "even", "clusters", "frontier"]),
    }


def ports_of(sector):
    return [system for system in sector.systems if system.arrival]


def chief_of(sector, system):
    return chief_world(rules_of(sector), system)


def at(things, system):
    return [each for each in things if each.system == system.id]


def assert_is_a_nights_play(sector, port):
    assert port.arrival
    assert port.law
    assert len(port.locations) >= 3
    assert len(set(port.encounters)) == 6
    people = at(sector.people, port)
    assert len(people) >= 3
    everyone = {person.id for person in sector.people}
    for person in people:
        assert all((person.name, person.manner, person.want, person.secret))
        assert (everyone - {person.id}) & set(mentioned(person.tie))
    jobs = at(sector.jobs, port)
    assert jobs
    for job in jobs:
        assert all((job.name, job.pay, job.offer, job.truth, job.trouble))
        assert all((job.if_done, job.if_ignored))
        assert job.patron in {person.id for person in people}


def assert_trade_pays(sector):
    ports = [system for system in sector.systems if system.goods]
    for port in ports if len(ports) > 1 else ():
        assert len({good.name for good in port.goods}) == len(port.goods)
        for wanted in (good for good in port.goods if good.side == "buys"):
            assert any(
                (good.name, good.side) == (wanted.name, "sells") and good.price < wanted.price
                for other in ports
                for good in other.goods
            ), f"{port.name} buys {wanted.name}"
