from typing import NamedTuple

from sheets.support.memory import Memory, remembered


class Thing(NamedTuple):
    identity: object
    likeness: str


@remembered
def made(*arguments, **options):
    return object()


def test_a_result_is_recalled_by_the_likeness_of_the_arguments():
    with Memory(rounds=1).round():
        first = made([Thing(object(), "round")], size=1)
        assert made([Thing(object(), "round")], size=1) is first
        assert made([Thing(object(), "square")], size=1) is not first
        assert made([Thing(object(), "round")], size=2) is not first


def test_nothing_is_stored_outside_a_round():
    with Memory(rounds=2).round():
        first = made(1)
    assert len({first, made(1), made(1)}) == 3


def test_only_what_the_last_rounds_used_is_kept():
    memory, results = Memory(rounds=3), set()
    for number in range(50):
        with memory.round():
            results.add(made("always"))
            made(number)
    assert (len(results), len(memory)) == (1, 4)
