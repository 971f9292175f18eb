"""Messages don't tell someone with a mouse to type in the file."""

import re

import pytest

from sheets import SheetsError
from sheets.actions.edit import Delete
from sheets.actions.log import WriteLog
from sheets.actions.mark import Mark
from sheets.actions.reroll import Reroll
from sheets.actions.reveal import RevealRecord
from sheets.actions.travel import Travel
from sheets.support import terms
from sheets.view.entries.phrases import plain
from tests.campaigns import campaign_in_play, change, said, update

TYPING = re.compile(r"\[\[|`|by name|Name one|write it like|quotation marks")


class InForms(terms.Terms):
    def advice(self, typed, in_forms):
        return in_forms


def message(file, request, *arguments):
    try:
        response = change(file, request, *arguments)
    except SheetsError as error:
        return str(error)
    facts = getattr(response.result, "facts", ())
    return said(response) + " ".join(plain(fact.phrase) for fact in facts)


@pytest.mark.parametrize(
    ("edit", "asked"),
    [
        (("s02", {"locked": True}), (Reroll, ["s02"])),
        (("s01", {"locked": False}), (Reroll, ["s01"])),
        (("/party", {"at": None}), (Travel, "s02")),
        (("p2", {"known": "hidden"}), (RevealRecord, "p2", "charted")),
        (("/route/s01/s02", {"known": "hidden"}), (RevealRecord, "s02", "surveyed")),
        (("s01/orbit/1", {"known": "hidden"}), (RevealRecord, "s01", "surveyed")),
        (("s01", {}), (RevealRecord, "s01", "hidden")),
        (("t1", {"stopped": False, "clock": 0}), (Mark, "j1", "failed")),
        (("s01", {}), (WriteLog, " ")),
    ],
)
def test_each_front_end_has_its_own_advice(tmp_path, edit, asked):
    def message_for(front_end):
        file = campaign_in_play(tmp_path / type(front_end).__name__)
        update(file, edit[0], **edit[1])
        token = terms.in_use.set(front_end)
        try:
            return message(file, *asked)
        finally:
            terms.in_use.reset(token)

    assert TYPING.search(message_for(terms.Terms()))
    assert not TYPING.search(message_for(InForms()))


def test_the_last_star_stays(tmp_path):
    file = campaign_in_play(tmp_path)
    assert message(file, Delete, "s05/star/1").endswith("without a star. Add another first.")
