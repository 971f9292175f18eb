import copy
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.store.toml.outline import Outline, comments_in
from sheets.store.toml.patch import patched
from sheets.store.toml.text import inline_text, table_text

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


@pytest.mark.parametrize(
    "style",
    [
        with_headings,
        with_comments,
        with_crlf_and_no_last_newline,
        with_inline_and_dotted_keys,
        with_inline_stars,
    ],
)
@settings(max_examples=60)
@given(old=DOCUMENTS, new=DOCUMENTS)
def test_any_change_to_any_style_says_what_is_wanted_and_keeps_every_comment(style, old, new):
    text = style(old)
    assert tomllib.loads(text) == old
    result = patched(text, old, new)
    assert tomllib.loads(result) == new
    assert sorted(comments_in(result)) == sorted(comments_in(text))
    if style is with_crlf_and_no_last_newline:
        assert not re.search("(?<!\r)\n", result)


def changed(text, change):
    old = tomllib.loads(text)
    new = copy.deepcopy(old)
    change(new)
    return patched(text, old, new)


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
