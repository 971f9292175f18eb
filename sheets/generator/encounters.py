"""What a ship meets on a trip: a row that suits where it is, and that it has not had lately."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from sheets.generator.lore.traits import is_unusual
from sheets.generator.lore.writer import Writer
from sheets.generator.whereabouts import Lookout, Whereabouts
from sheets.model.mentions import mentioned
from sheets.model.records import Sector
from sheets.rules.load import setting_rules
from sheets.rules.phrases import Facts, Phrase, Slot, phrase_of
from sheets.rules.schema import DiceTable, Row, Rules
from sheets.support.dice import Dice

LOG_PREFIX = "Encounter: "  # by which the log's encounters are known again
_REMEMBERED = 120  # encounters
RESTED = 10  # encounters that pass before a thread or job is pointed to again

_FIRST_TABLE = "trip-encounter"
_THROWS = 60
_FEWEST_LETTERS = 12  # of its own, by which a row with placeholders can be known
_PEOPLE = ("@contact", "@patron")


class Encounters:
    def __init__(self, rules: Rules, sector: Sector) -> None:
        self._rules = rules
        self._seed = sector.header.seed
        self._lookout = Lookout(rules, sector)
        self._themed = {person.id.casefold(): person for person in sector.people if person.theme}
        logged = (each.text for each in reversed(sector.log) if each.text.startswith(LOG_PREFIX))
        newest_first = map(str.casefold, islice(logged, _REMEMBERED))
        self._recent = deque(newest_first, maxlen=_REMEMBERED)

    def roll(self, where: Whereabouts, *occasion: int) -> str:
        """A few sentences for the referee, with mentions; or nothing, if no row suits.

        `occasion` tells apart those of one day and cell.
        """
        dice = Dice(self._seed, "encounter", where.day, *where.at, *occasion)
        named = {each for text in islice(self._recent, RESTED) for each in mentioned(text)}
        facts = self._lookout.facts(where, dice, resting=named)
        text = self._deal(dice, facts)
        # Asked only now, since the answer takes loading every theme.
        if self._names_someone_unusual(text):
            text = self._deal(dice, {fact: facts[fact] for fact in facts if fact not in _PEOPLE})
        if text:
            self._recent.appendleft(text.casefold())
        return text

    def _deal(self, dice: Dice, facts: Facts) -> str:
        """The first row that is fresh or, failing that, the one that was had longest ago."""
        writer = Writer(self._rules, dice)
        best, best_age = "", -1
        for table, row in self._suitable_rows(_FIRST_TABLE, dice, facts, set()):
            # To pass over a row would bend the odds of a table that has dice.
            age = _REMEMBERED if table.dice else self._age(phrase_of(row))
            if age > best_age and (text := writer.sentence(row.result, facts)):
                best, best_age = text, age
            if best_age == _REMEMBERED:
                break
        return best

    def _suitable_rows(
        self, table_id: str, dice: Dice, facts: Facts, opened: set[str]
    ) -> Iterator[tuple[DiceTable, Row]]:
        """A row that only names another table stands for all of that table's rows."""
        opened.add(table_id)
        table = self._rules.tables[table_id]
        for row in _in_dealing_order(table, dice):
            phrase = phrase_of(row)
            if not phrase.suits(facts) or _casts_one_thing_twice(phrase, facts):
                continue
            match phrase.parts:
                case [Slot(article=False) as slot] if not slot.is_fact:
                    if slot.name not in opened:
                        yield from self._suitable_rows(slot.name, dice, facts, opened)
                case _:
                    yield table, row

    def _age(self, phrase: Phrase) -> int:
        """How many encounters ago it was had. A row is known by its own words."""
        words = [part.strip().casefold() for part in phrase.parts if isinstance(part, str)]
        if len(phrase.parts) > len(words) and sum(map(len, words)) < _FEWEST_LETTERS:
            return _REMEMBERED  # it is all placeholders, and so is never the same twice
        for age, text in enumerate(self._recent):
            if all(each in text for each in words):
                return age
        return _REMEMBERED

    def _names_someone_unusual(self, text: str) -> bool:
        people = [self._themed[each] for each in mentioned(text) if each in self._themed]
        return any(is_unusual(setting_rules(self._rules), person) for person in people)


def _in_dealing_order(table: DiceTable, dice: Dice) -> Iterator[Row]:
    """By the table's odds, or else shuffled so that the more a row asks, the sooner it comes."""

    def place(row: Row) -> float:
        return dice.between(0, 1) / (1 + len(phrase_of(row).conditions))

    for _ in range(_THROWS if table.dice else 0):
        yield table.row_for(dice.roll(table.dice))
    yield from sorted(table.typed_rows, key=place)


def _casts_one_thing_twice(phrase: Phrase, facts: Facts) -> bool:
    """Such as a ship bound from the nearest port to the crew's destination, when they are one."""
    return len({facts[name] for name in phrase.needs}) < len(phrase.needs)
