"""Dealing each port two themes that suit it, and each other."""

from collections.abc import Iterable
from functools import lru_cache

from sheets.generator.lore.worlds import draw_fact
from sheets.generator.setting.context import Context, suits
from sheets.generator.setting.factions import govern
from sheets.model.records import System
from sheets.rules.phrases import parsed
from sheets.rules.setting import Theme
from sheets.rules.traits import MOODS

_THEMES_TO_A_PORT = 2
_TERRAIN_CHANCE = 55  # that an open world's first theme is about its kind of world
_WHIMSY_CHANCE = 45  # that the first is pulp, where the tone is


def themes_of(context: Context, port: System) -> dict[str, Theme]:
    themes = context.rules.themes
    return {name: themes[name] for name in port.themes if name in themes}


def count_as_used(context: Context, names: Iterable[str]) -> None:
    themes = context.rules.themes
    context.uses.update(themes[name].motif or name for name in names if name in themes)


def deal_themes(context: Context, port: System) -> None:
    govern(context, port)
    while len(themes_of(context, port)) < _THEMES_TO_A_PORT and (name := _next(context, port)):
        count_as_used(context, [name])
        port.themes = [*port.themes, name]
        _settle_government(context, port, context.rules.themes[name])
    _settle_government(context, port, None)


def spare_themes(context: Context, system: System) -> dict[str, Theme]:
    """Any that would do there, for a place whose own themes have no more to give."""
    facts = context.facts(system)
    return {
        name: theme
        for name, theme in context.rules.themes.items()
        if not (theme.rule or theme.people) and suits(theme.where, facts)
    }


def _next(context: Context, port: System) -> str:
    themes, dice, facts = context.rules.themes, context.dice, context.facts(port)
    world, dealt = context.chief(port), themes_of(context, port)
    topics = {theme.topic for theme in dealt.values()}
    wants_terrain = not dealt and ("open" not in facts or dice.chance(_TERRAIN_CHANCE))
    wants_whimsy = not dealt and "sober" not in facts and dice.chance(_WHIMSY_CHANCE)
    kind = world.kind if world else "station"
    is_governed = port.government or (world and (world.government or world.uwp))

    conditions = {theme.where for theme in themes.values()}  # which many themes share
    met = {each for each in conditions if suits(each, facts)}

    def fits(theme: Theme) -> bool:
        return (
            theme.where in met
            and theme.topic not in topics
            and not (theme.rule and is_governed)
            and not (theme.people and world and world.people)
            and not any(MOODS[trait] in facts for trait in theme.traits)
            and not (dealt and _asks_for(theme.where, kind))  # a world has one lie of the land
        )

    def order(name: str) -> tuple[int, ...]:
        theme = themes[name]
        is_about_the_world = _asks_for(theme.where, kind if wants_terrain else "open")
        is_off_the_point = not dealt and not is_about_the_world
        is_too_sober = wants_whimsy and suits(theme.where, {**facts, "sober": ""})
        # Only a theme of its own kind can say why a world is closed.
        is_unexplained = is_off_the_point and "closed" in facts
        uses, is_ours = context.uses[theme.motif or name], name not in context.house
        return is_unexplained, uses, is_ours, is_off_the_point, is_too_sober

    names = [name for name, theme in themes.items() if fits(theme)]
    return min(dice.shuffled(names), key=order, default="")


@lru_cache(maxsize=4096)
def _asks_for(conditions: str, trait: str) -> bool:
    return any(each.wanted and trait in each.any_of for each in parsed(conditions).conditions)


def _settle_government(context: Context, port: System, theme: Theme | None) -> None:
    """As the theme has them or, once there is no theme left to say, from the tables."""
    writer, world, facts = context.writer, context.chief(port), context.facts(port)
    if world and world.uwp:
        return
    if world and world.population and world.atmosphere and not world.people:
        world.people = theme.people if theme else draw_fact(writer, facts, "people")
    if port.government or (world and world.government):
        return
    rule = writer.wording(theme.rule, facts) if theme else draw_fact(writer, facts, "government")
    if world:
        world.government = rule
    else:
        port.government = rule
