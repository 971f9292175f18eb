"""A name can be typed wherever an id can."""

import pytest

from sheets import load
from sheets.actions.edit import Delete
from sheets.actions.reroll import Reroll
from tests.campaigns import (
    NEW_SYSTEM,
    campaign_in_play,
    change,
    copy_of_campaign,
    update,
    with_pictures,
)

WORLD = '[[system.orbit]]\nkind = "water-world"\nname = "Landfall"\n'


def with_notes(folder, notes, world=WORLD):
    system = f'{NEW_SYSTEM}known = "surveyed"\nnotes = "{notes}"\n{world}'
    return campaign_in_play(folder, add=system)


def shown(run, file, audience="players"):
    return run("show", file, "New Hope", "--for", audience).stdout


@pytest.mark.parametrize(
    ("typed", "for_referee", "for_players"),
    [
        ("[[okro]]", "Okro", "Okro"),
        ("[[ s02 ]]", "Okro", "Okro"),
        ("[[Needle]]", "the Needle", "an uncharted place"),
        ("[[Jorune]]", "Jorune", "an uncharted place"),
        ("[[Bede Vant]]", "Bede Vant", "a stranger"),
        ("[[Landfall]]", "Landfall", "Landfall"),
        ("[[Session 3]]", "[[Session 3]]", "[[Session 3]]"),
    ],
)
def test_a_mention_by_name_prints_as_one_by_id(run, tmp_path, typed, for_referee, for_players):
    file = with_notes(tmp_path, f"Ask at {typed}.")
    assert f"Ask at {for_referee}." in shown(run, file, "referee")
    assert f"Ask at {for_players}." in shown(run, file)


def test_the_lines_of_a_world_can_have_mentions_too(run, tmp_path):
    file = with_notes(tmp_path, "", f'{WORLD}people = "Exiles from [[Jorune]] and [[s02]]."\n')
    assert "Exiles from an uncharted place and Okro." in shown(run, file)


def test_a_chapters_file_can_mention_by_name(run, tmp_path):
    file = with_pictures(campaign_in_play(tmp_path))
    file.with_name("welcome.md").write_text("Avoid [[Jorune]].")
    run("blog", file)
    assert "Avoid an uncharted place." in (tmp_path / "blog/index.html").read_text(encoding="utf-8")


def test_a_hidden_namesake_changes_nothing_for_the_players(run, tmp_path):
    file = with_notes(tmp_path, "Ask at [[Okro]].")
    file.write_bytes(file.read_bytes().replace(b'name = "Tessaly"', b'name = "Okro"', 1))
    file.write_bytes(file.read_bytes().replace(b'known = "surveyed"', b'known = "hidden"', 1))
    assert load(file).systems[0].known == "hidden"
    assert "Ask at Okro." in shown(run, file)


def test_a_typed_name_stays_as_typed_until_that_name_changes(run, tmp_path):
    file = with_notes(tmp_path, "From [[Okro]] to [[Landfall]].")
    update(file, "s03", name="Candle")
    assert "From [[Okro]] to [[Landfall]]." in file.read_text(encoding="utf-8")
    update(file, "s02", name="Orko")
    update(file, "new-hope/orbit/1", name="Haven")
    assert "From Orko to Haven." in shown(run, file)


@pytest.mark.parametrize(("request_type", "whom"), [(Delete, "n2"), (Reroll, ["n2"])])
def test_a_hidden_name_is_not_left_to_print_when_it_goes(run, tmp_path, request_type, whom):
    file = with_notes(tmp_path, "Ask [[Bede Vant]].")
    change(file, request_type, whom)
    assert "Ask a stranger." in shown(run, file)


@pytest.mark.parametrize(
    ("name", "typed"), [("Cruz’s Hope", "Cruz's Hope"), ("Itō–Bell 'Two'", "ito-bell ‘two’")]
)
def test_names_match_alike_in_keys_mentions_and_commands(run, tmp_path, name, typed):
    route = f'[[route]]\nfrom = "s01"\nto = "{typed}"\nnotes = "[[{typed}]]"\n'
    file = copy_of_campaign(tmp_path, ('name = "Wick"', f'name = "{name}"'), add=route)
    added = load(file).routes[-1]
    assert (added.end, added.notes) == ("s03", "[[s03]]")
    assert name in run("show", file, typed).stdout
