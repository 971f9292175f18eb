"""One sentence that is true of a system. It is made from the view alone, so it cannot leak."""

from sheets.rules.facts import FLARING_BELOW
from sheets.support.prose import say
from sheets.support.words import capitalised, with_article
from sheets.view.types import BodyView, SystemView

SUMMARY_LENGTH = 100
_WORDINGS_TRIED = 4
_CROSSROADS = 3

# Most remarkable first.
_SIGHTS = (
    *("mega-structure", "mega-planet", "ruins", "abandoned-world", "wilderness", "living-world"),
    *("derelict-ark", "clockwork-world", "world-tree", "cube-world", "torus-world"),
    *("phantom-planet", "mirror-sphere", "giant-crystal", "crystal-planetoid", "hollow-moon"),
    *("antimatter-asteroid", "carbon-monoxide-planet", "rogue-planet"),
)
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
)
_AWKWARD_LABELS = {
    "ruins": "a world of ruins",
    "contra-worlds": "a pair of contra-worlds",
    "mesoplanets": "a string of mesoplanets",
    "pangaea": "a world of one continent",
}

Subject = tuple[str, dict[str, str]]  # the macro that words it, and the facts that it needs


def summary_of(system: SystemView) -> str:
    """The first wording that fits, with a word on its setting if there is room for one."""
    macro, facts = _subject(system)
    # Stepping through the wordings by place gives neighbours in the booklet different ones.
    column, row = system.at
    first = 5 * column + row // 3
    name = _inside(system.name)
    if facts.get("world") == name:  # an imported system often goes by its main world's name
        name = "this system"
    wordings = []
    for turn in range(first, first + _WORDINGS_TRIED):
        wording = say("summary", macro, turn=turn, name=name, **facts)
        if len(wording) < SUMMARY_LENGTH:
            return _with_setting(system, wording)
        wordings.append(wording)
    return capitalised(min(wordings, key=len)) + "."


def _with_setting(system: SystemView, wording: str) -> str:
    around = [
        hazard.phenomenon.name
        for hazard in system.hazards
        if hazard.distance == 0 and hazard.phenomenon.radius is not None
    ]
    routes = sum(neighbour.by_route for neighbour in system.neighbours)
    setting = say(
        "summary",
        "setting",
        inside=_inside(around[0]) if around else "",
        flaring=system.weather is not None and system.weather.stability < FLARING_BELOW,
        routes=_spelt(routes) if routes >= _CROSSROADS else "",
    )
    fuller = f"{wording}; {setting}"
    return capitalised(fuller if setting and len(fuller) < SUMMARY_LENGTH else wording) + "."


def _subject(system: SystemView) -> Subject:
    """What is most worth saying."""
    if inhabitants := _inhabitants(system):
        return inhabitants
    worlds = [body for body in system.bodies if body.planet]
    if sights := [body for body in worlds if body.kind in _SIGHTS]:
        return "sight", _described(min(sights, key=lambda body: _SIGHTS.index(body.kind)))
    if outposts := [body for body in system.bodies if body.outpost]:
        return "outpost", _described(outposts[0])
    if len(worlds) > 1:
        return "worlds", _described(worlds[0]) | _described(worlds[-1], prefix="last_")
    if worlds:
        return "lone", _described(worlds[0])
    if system.has_habitats or system.features:
        return "built", {"stars": _stars(system)}
    return ("rubble" if system.bodies else "barren"), {"stars": _stars(system)}


def _inhabitants(system: SystemView) -> Subject | None:
    settled = [body for body in system.bodies if body.settled]
    if len(settled) > 1:
        count = len(settled) + sum(body.kind == "contra-worlds" for body in settled)
        return "crowded", _described(settled[0]) | {"count": _spelt(count)}
    if settled and settled[0].people:
        return "peopled", _described(settled[0]) | {"people": settled[0].people}
    chief = settled or [body for body in system.bodies if _may_be_inhabited(body)]
    return ("chief", _described(chief[0])) if chief else None


def _may_be_inhabited(body: BodyView) -> bool:
    """An imported or edited world can have people, whatever its kind and zone."""
    has_profile = any(heading in ("UWP", "Port") for heading, _ in body.details)
    return has_profile or bool(body.people or body.features)


def _described(body: BodyView, prefix: str = "") -> dict[str, str]:
    kind = _AWKWARD_LABELS.get(body.kind) or with_article(_uncapitalised(body.label))
    if not body.planet:
        kind = "a belt of debris"
    return {f"{prefix}world": _inside(body.name), f"{prefix}kind": kind}


def _stars(system: SystemView) -> str:
    """Such as `a yellow sun`, `a pulsar` or `three stars`."""
    if len(system.stars) > 1:
        return f"{_spelt(len(system.stars))} stars"
    star = system.stars[0]
    noun = "sun" if star.label == "Main sequence" else _uncapitalised(star.label)
    return with_article(f"{star.colour_name} {noun}".strip())


def _spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _uncapitalised(label: str) -> str:
    """A label with a second capital, such as `Wolf-Rayet star`, is somebody's name."""
    return label.lower() if label[1:].islower() else label


def _inside(name: str) -> str:
    """A name as it is written inside a sentence."""
    return "the " + name.removeprefix("The ") if name.startswith("The ") else name
