import copy
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.store.toml.outline import Outline, comments_in
from sheets.store.toml.patch import TomlDocument
from sheets.store.toml.text import inline_text, is_table_array, table_text
from tests.sampling import sample

# Text that looks like TOML must not be taken for it.
TRICKY = ['"', '"""', "'''", "\\", "\n", "\r\n", "#", "[[system]]\n", "]", "{", " = ", "\x00", "é"]
TEXTS = st.lists(st.sampled_from(TRICKY) | st.text(max_size=3), max_size=5).map("".join)
SCALARS = TEXTS | st.integers(2, 99) | st.booleans() | st.lists(st.integers(2, 9), min_size=1)


def tables(**inner):
    arrays = {key: st.lists(table, min_size=1, max_size=3) for key, table in inner.items()}
    return st.fixed_dictionaries(
        {}, optional={"name": TEXTS, "a b": SCALARS, "c": SCALARS} | arrays
    )


DOCUMENTS = st.fixed_dictionaries(
    {
        "sector": tables().map(lambda table: table | {"width": 2}),
        "system": st.lists(
            tables(star=tables(), orbit=tables(feature=tables())), min_size=1, max_size=3
        ),
    }
)


def with_headings(data):
    return table_text(data)


def with_comments(data):
    text = table_text(data)
    outline = Outline(text)
    ends = [pair.value_end for each in outline.sections.values() for pair in each.pairs.values()]
    for number, end in enumerate(sorted(ends, reverse=True)):
        text = f"{text[:end]}  # after \"{number} [\n# below '{number}{text[end:]}"
    return text


def with_crlf_and_no_last_newline(data):
    return with_comments(data).rstrip("\n").replace("\n", "\r\n")


def with_inline_and_dotted_keys(data):
    dotted = "".join(f'sector . "{key}"={inline_text(v)}\n' for key, v in data["sector"].items())
    rows = "".join(f"  {inline_text(each)}, # row {n}\n" for n, each in enumerate(data["system"]))
    return f"{dotted}system = [\n{rows}]\n"


def with_inline_stars(data):
    text = f"sector = {inline_text(data['sector'])}\n"
    for system in data["system"]:
        text += "  [[ 'system' ]] # indented\n"
        text += "".join(f'  "{key}" = {inline_text(value)}\n' for key, value in system.items())
    return text


every_style = pytest.mark.parametrize(
    "style",
    sample(
        [
            with_comments,
            with_inline_and_dotted_keys,
            with_headings,
            with_crlf_and_no_last_newline,
            with_inline_stars,
        ],
        few=2,
    ),
)


def changed(text, change):
    document = TomlDocument(text, tomllib.loads(text))
    change(document.data)
    return document.text()


def users_comments(text):
    return sorted(each for each in comments_in(text) if not each.startswith("# From the "))


def become(table, wanted):
    """Changes the tables that are there, by position, rather than replace them."""
    for key in table.keys() - wanted.keys():
        del table[key]
    for key, value in wanted.items():
        if isinstance(value, dict) and key in table:
            become(table[key], value)
        elif is_table_array(value) and key in table:
            for old, new in zip(table[key], value, strict=False):
                become(old, new)
            table[key] = table[key][: len(value)] + copy.deepcopy(value[len(table[key]) :])
        else:
            table[key] = copy.deepcopy(value)


@every_style
@settings(max_examples=60)
@given(old=DOCUMENTS, new=DOCUMENTS)
def test_any_change_to_any_style_says_what_is_wanted_and_keeps_every_comment(style, old, new):
    text = style(old)
    assert tomllib.loads(text) == old
    result = changed(text, lambda data: become(data, new))
    assert tomllib.loads(result) == new
    assert users_comments(result) == sorted(comments_in(text))
    if style is with_crlf_and_no_last_newline:
        assert not re.search("(?<!\r)\n", result)


def arrays_in(table):
    for key, value in table.items():
        if is_table_array(value):
            yield table, key
            for each in value:
                yield from arrays_in(each)


def rearrange(data, random):
    """Moves, deletes or changes a few tables, at any depth."""
    for _ in range(random.randint(1, 4)):
        owner, key = random.choice(list(arrays_in(data)))
        homes = [each for each, heading in arrays_in(data) if heading == key]
        table = random.choice(owner[key])
        if random.random() < 0.3:
            table["c"] = random.randint(2, 9)
        if owner is data and len(owner[key]) == 1:
            continue
        owner[key] = [each for each in owner[key] if each is not table]
        if random.random() < 0.7:
            home = random.choice(homes)[key]
            home.insert(random.randint(0, len(home)), table)
        if not owner[key]:
            del owner[key]


@every_style
@settings(max_examples=60)
@given(data=DOCUMENTS, random=st.randoms(use_true_random=True))
def test_tables_can_be_rearranged_in_any_style_and_every_comment_is_kept(style, data, random):
    text = style(data)
    document = TomlDocument(text, tomllib.loads(text))
    rearrange(document.data, random)
    assert tomllib.loads(document.text()) == document.data
    assert users_comments(document.text()) == sorted(comments_in(text))


def test_twins_that_change_places_take_their_comments_along():
    first, second = "\n# near\n[[orbit]]\nmoons = 1\n", "\n# far\n[[orbit]]\nmoons = 1\n"
    result = changed(f"format = 1\n{first}{second}", lambda data: data["orbit"].reverse())
    assert result == f"format = 1\n{second}{first}"


def test_rows_of_an_inline_array_take_their_comments_along():
    text = "system = [\n  # home\n  {name='A'}, # first\n  {name='B'}, # second\n]\n"
    result = changed(text, lambda data: data["system"].reverse())
    rows = "    {name='B'},  # second\n    # home\n    {name='A'},  # first\n"
    assert result == f"system = [\n{rows}]\n"


def test_only_the_value_changes():
    text = "[[system]]\n  known   =   'charted'\t# since May\nwhen = 2001-02-03 04:05:06 # then\n"
    result = changed(text, lambda data: data["system"][0].update(known="hidden", when=1))
    assert result == '[[system]]\n  known   =   "hidden"\t# since May\nwhen = 1 # then\n'


def test_a_change_in_an_inline_table_leaves_its_neighbours_as_typed():
    text = "system = [\n  {name='A',known='charted'}, # first\n  {name='B'},\n]\n"
    result = changed(text, lambda data: data["system"][0].update(known="hidden"))
    assert result == text.replace("'charted'", '"hidden"')


def test_a_new_table_goes_above_the_comment_that_introduces_the_next_system():
    text = "[[system]]\nid = 1\n\n# The capital\n[[system]]\nid = 2\n"
    result = changed(text, lambda data: data["system"][0].update(orbit=[{"moons": 2}]))
    assert result == text.replace("id = 1\n", "id = 1\n\n[[system.orbit]]\nmoons = 2\n")


def test_a_system_may_have_its_tables_apart():
    text = "[[system]]\n[[route]]\nto = 1\n[[system.orbit]]\nmoons = 1\n[[route]]\nto = 2\n"
    result = changed(text, lambda data: data["system"][0].pop("orbit"))
    assert result == "[[system]]\n[[route]]\nto = 1\n[[route]]\nto = 2\n"
