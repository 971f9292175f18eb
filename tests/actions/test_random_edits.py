"""Any run of edits, commands, hand edits, undos and redos, beside a plain list of versions."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec.structs import replace

from sheets import SheetsError, load
from sheets.actions.advance import Advance
from sheets.actions.edit import Add, Delete, Move
from sheets.actions.fill import Fill
from sheets.actions.reroll import Reroll
from sheets.actions.reveal import Reveal
from sheets.actions.undo import Redo, Undo
from sheets.model.keys import table_keys
from sheets.model.records import Route
from sheets.model.setting import Claim, Stance
from sheets.model.tree import branches, children, records_in
from sheets.store.toml.outline import comments_in
from tests.campaigns import NEW_SYSTEM, NEWEST, change, update

DICE = st.randoms(use_true_random=True)
TEXTS = st.text(max_size=8) | st.text("\"'\\\n\r#[]= x", max_size=8)
NEW_TABLES = {
    "system": {"name": "Newcomer", "at": [2, 2], "star": [{"class": "K1"}]},
    "phenomenon": {"name": "The Pall", "kind": "dust-cloud", "at": [6, 6], "radius": 2},
    "star": {"kind": "pulsar"},
    "orbit": {"kind": "grit", "zone": "debris"},
    "feature": {"name": "Dock"},
    "rumour": {"text": "It is all true.", "true": False},
    "faction": {"name": "The Iron League"},
    "person": {"name": "Ada Quill"},
    "event": {"years_ago": 9, "text": "The beacons fail."},
    "location": {"name": "The Long Bar"},
    "label": {"text": "The Shallows", "at": [3, 3]},
    "chapter": {"title": "House rules", "text": "# Dice\n\nRoll *in the open*."},
}
# What goes with the entity that it refers to, and what merely loses the reference.
DEPENDENTS = {Route: ("start", "end"), Claim: ("faction",), Stance: ("towards",)}
REFERENCES = ("faction", "capital", "region", "thread", "system", "patron", "to", "job")


def own_values(sector):
    """What each record holds, without the records under it, in an order that ignores moves."""
    return sorted(
        repr(replace(record, **{key.attribute: None for key in table_keys(type(record))}))
        for record in records_in(sector)
    )


class Campaign(RuleBasedStateMachine):
    @initialize(newline=st.sampled_from(["\n", "\r\n"]), mark=st.sampled_from(["", "\ufeff"]))
    def start(self, newline, mark):
        self.file = Path(tempfile.mkdtemp(), "sector.toml")
        self.newline = newline
        text = NEWEST.read_text(encoding="utf-8") + NEW_SYSTEM
        text = text.replace("\n[[", "\n# above\n[[").replace("]]\n", "]]  # beside\n")
        self.file.write_bytes((mark + text.replace("\n", newline)).encode())
        self.versions, self.position = [self.file.read_bytes()], 0
        self.typed = []  # the files that hand edits made
        self.is_unseen = True  # no command has saved since the last of them

    def teardown(self):
        shutil.rmtree(self.file.parent)

    def comments(self):
        return comments_in(self.file.read_text(encoding="utf-8-sig"))

    def listed(self, dice):
        return dice.choice([each for each in branches(load(self.file)) if each.key.item])

    def push(self):
        self.versions[self.position + 1 :] = [self.file.read_bytes()]
        self.position += 1

    def step(self, act, *arguments, **options):
        comments = self.comments()
        response = act(self.file, *arguments, **options)
        if response.change:
            self.push()
            self.is_unseen = False
        left = iter(sorted(self.comments()))
        assert all(comment in left for comment in sorted(comments))
        return response.result

    def record(self, record_id):
        return next(each.record for each in branches(load(self.file)) if each.id == record_id)

    @rule(dice=DICE, text=TEXTS)
    def change_a_text(self, dice, text):
        expected = load(self.file)
        branch = dice.choice([each for each in branches(expected) if hasattr(each.record, "notes")])
        branch.record.notes = text
        self.step(update, branch.id, notes=text)
        assert load(self.file) == expected

    @rule(dice=DICE)
    def add(self, dice):
        sibling, before = self.listed(dice), own_values(load(self.file))
        if values := NEW_TABLES.get(sibling.key.name):
            new_id = self.step(
                change, Add, sibling.key.name, values, sibling.owner_id, sibling.number
            )
            added = own_values(self.record(new_id))
            assert own_values(load(self.file)) == sorted(before + added)

    @rule(dice=DICE)
    def move(self, dice):
        moved, sector = self.listed(dice), load(self.file)
        to = dice.choice([each for each in branches(sector) if each.key.name == moved.key.name])
        if moved.key.name != "star" or len(moved.owner.stars) > 1:
            new_id = self.step(change, Move, moved.id, to.owner_id, to.number)
            assert self.record(new_id) == moved.record
            assert own_values(load(self.file)) == own_values(sector)

    @rule(dice=DICE)
    def delete(self, dice):
        doomed, sector = self.listed(dice), load(self.file)
        if doomed.key.name in ("star", "system") and len(children(doomed.owner, doomed.key)) == 1:
            return
        gone = own_values(doomed.record)
        for record in records_in(sector):
            if any(getattr(record, key) == doomed.id for key in DEPENDENTS.get(type(record), ())):
                gone += own_values(record)
                continue
            for key in REFERENCES:
                if getattr(record, key, None) == doomed.id:
                    setattr(record, key, "")
        self.step(change, Delete, doomed.id)
        assert sorted(own_values(load(self.file)) + gone) == own_values(sector)

    @rule(dice=DICE)
    def play(self, dice):
        system = dice.choice(load(self.file).systems)
        commands = [(Advance, 1), (Reveal, [system.id], "hidden")]
        if not system.locked:
            commands.append((Reroll, [system.id]))
        self.step(change, *dice.choice(commands))

    @rule(dice=DICE)
    def reroll_part_of_the_setting(self, dice):
        sector = load(self.file)
        offered = [job for job in sector.jobs if job.system]
        free = [each for each in (*sector.people, *offered, *sector.factions) if not each.locked]
        if free:
            chosen = dice.choice(free)
            self.step(change, Reroll, [chosen.id])
            assert self.record(chosen.id).rerolls == chosen.rerolls + 1

    @rule(dice=DICE, whole=st.booleans())
    def fill(self, dice, whole):
        systems = [] if whole else [dice.choice(load(self.file).systems).id]
        self.step(change, Fill, systems)
        assert not change(self.file, Fill, systems).change

    @rule()
    def edit_by_hand(self):
        if self.is_unseen and self.typed:
            self.typed.pop()  # it is part of this one
        line = f"# typed {len(self.versions)} {len(self.typed)} {self.position}{self.newline}"
        self.file.write_bytes(self.file.read_bytes() + line.encode())
        if self.is_unseen:
            self.versions[self.position] = self.file.read_bytes()
        else:
            self.push()
        self.typed.append(self.file.read_bytes())
        self.is_unseen = True

    @rule(steps=st.integers(1, 3), request=st.sampled_from([Undo, Undo, Redo]))
    def undo_or_redo(self, steps, request):
        for _ in range(steps):
            position = self.position + (-1 if request is Undo else 1)
            if 0 <= position < len(self.versions):
                change(self.file, request)
                self.position, self.is_unseen = position, False
            else:
                with pytest.raises(SheetsError, match=r"nothing to|edited by hand"):
                    change(self.file, request)

    @invariant()
    def the_file_is_the_version_that_it_should_be(self):
        assert self.file.read_bytes() == self.versions[self.position]

    @invariant()
    def every_hand_edit_is_a_version_or_is_kept_beside_the_file(self):
        if not self.is_unseen:
            kept = [path.read_bytes() for path in self.file.parent.glob("*.old-*")]
            assert set(self.typed) <= {*self.versions, *kept}


TestCampaign = Campaign.TestCase
TestCampaign.settings = settings(max_examples=8, stateful_step_count=25)
