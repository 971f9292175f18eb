"""Named people, from a theme's or a plot's characters."""

from sheets.generator.lore.traits import is_unusual
from sheets.generator.setting.context import Context
from sheets.model.mentions import mention
from sheets.model.records import System
from sheets.model.setting import Person
from sheets.rules.phrases import Facts
from sheets.rules.setting import Character

_MOST_CONSIDERED = 20  # of one system's people
_PRONOUNS = ("she", "he")


def cast(context: Context, character: Character, port: System) -> Person:
    """A name and a role. The rest waits until everyone whom it may mention has an id."""
    # A reroll leaves a person nameless, so that the next takes over their id and their ties.
    person = next((each for each in context.people[port.id] if not each.name), None)
    if person is None:
        person = Person(id=context.new_id("person"), name="", system=port.id)
        context.sector.people.append(person)
        context.people[port.id].append(person)
    person.name = new_name(context, character.pronoun, port.id)
    person.role = character.role
    return person


def describe(context: Context, person: Person, character: Character, facts: Facts) -> None:
    sentence = context.writer.sentence
    person.manner = sentence(character.manner, facts)
    person.want = sentence(character.want, facts)
    person.secret = sentence(character.secret, facts)
    person.tie = sentence(character.tie, facts)


def complete(context: Context, person: Person) -> None:
    """Whatever a person lacks, from lines that would suit anyone."""
    facts = dict(context.tone)
    if other := tie_for(context, person, at_home=True):
        facts["@other"] = mention(other.id)
    for key in ("manner", "want", "secret", "tie"):
        if not getattr(person, key):
            setattr(person, key, context.writer.phrase(f"person-{key}", facts))


def tie_for(context: Context, person: Person, at_home: bool) -> Person | None:
    """Someone from another story, at their port or the next, with no tie to them."""
    home = context.systems.get(person.system)
    neighbours = context.people[person.system][:_MOST_CONSIDERED]
    abroad = [
        each
        for port in (context.nearest_ports(home, 1) if home else ())
        for each in context.people[port.id][:_MOST_CONSIDERED]
    ]
    ties = " ".join(each.tie for each in (*neighbours, *abroad))

    def awkwardness(other: Person) -> tuple[int, ...]:
        is_colleague = other.system == person.system and other.theme == person.theme
        is_mutual = mention(person.id) in other.tie
        is_misplaced = (other.system == person.system) != at_home
        tied = ties.count(mention(other.id))
        return is_unusual(context.rules, other), is_misplaced, is_colleague, is_mutual, tied

    others = [each for each in (*neighbours, *abroad) if each is not person]
    return min(context.dice.shuffled(others), key=awkwardness, default=None)


def new_name(context: Context, pronoun: str, system_id: str) -> str:
    """With an initial of its own at that port, since players mix up a Rina and a Rana."""
    writer, tone = context.writer, context.tone
    initials = {each.name[:1] for each in context.people[system_id][:_MOST_CONSIDERED]}

    def name() -> str:
        given = writer.unrepeated(f"given-name-{pronoun}", tone, lambda n: n[:1] not in initials)
        return f"{given} {writer.phrase('family-name', tone)}"

    return context.unique_name(name)


def pronoun_of(context: Context, name: str) -> str:
    """Going by the tables, so that a new name suits the `she` or `he` of older texts."""
    given = name.partition(" ")[0]
    for pronoun in _PRONOUNS:
        if given in context.rules.tables[f"given-name-{pronoun}"].rows:
            return pronoun
    return context.dice.pick(_PRONOUNS)
