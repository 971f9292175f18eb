"""A field's marks are all that it needs."""

from typing import Annotated

import msgspec
import pytest

from sheets import load
from sheets.model.fields import Prose
from sheets.model.keys import keys_of
from sheets.model.marks import Bounds, Public
from sheets.model.records import Phenomenon
from sheets.model.tree import headings
from sheets.model.values import WrongValueError, cleaned
from sheets.view.redact import known_to_players
from tests.campaigns import EVERY_KEY


class Storm(Phenomenon, kw_only=True):
    owner: str = ""
    colour: Annotated[str, Public.CHARTED] = ""
    tale: Annotated[Prose, Public.SURVEYED] = ""
    speed: Annotated[int, Bounds(1, 9)] = 1


@pytest.mark.parametrize(("known", "tale"), [("charted", ""), ("surveyed", "It came from Yevna.")])
def test_a_new_field_is_private_unless_it_says_otherwise(known, tale):
    sector = load(EVERY_KEY)
    values = msgspec.structs.asdict(sector.phenomena[0]) | {"known": known}
    sector.phenomena = [Storm(**values, owner="Spies", colour="red", tale="It came from [[s05]].")]
    (storm,) = known_to_players(sector).phenomena
    assert (storm.owner, storm.colour, storm.tale) == ("", "red", tale)


def test_a_new_field_has_its_own_bounds_or_the_usual_ones():
    keys = keys_of(Storm)
    with pytest.raises(WrongValueError, match="from 1 to 9"):
        cleaned(keys["speed"], 10)
    with pytest.raises(WrongValueError, match="limit of 2,000"):
        cleaned(keys["owner"], "x" * 2001)


def test_no_secret_is_marked_public():
    keys = [key for record in headings() for key in keys_of(record).values()]
    secrets = [key for key in keys if key.name in ("secret", "hook", "seed", "rumour", "situation")]
    assert {key.public for key in secrets} == {None}
