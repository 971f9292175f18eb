"""What the steps of rolled threads do to the sector."""

from collections import Counter

from msgspec import to_builtins

from sheets.model.mentions import mentioned
from sheets.rules.load import standard_setting
from tests.sectors import rolled


def handovers(thread):
    return [each for each in thread.effects if each.system]


def test_news_names_only_places_and_powers_that_the_players_know(sectors):
    for sector in sectors:
        known = {each.id for each in (*sector.places, *sector.factions) if each.known != "hidden"}
        for thread in sector.threads:
            news = [each.news for each in thread.effects if each.news]
            assert len(news) >= 3
            assert set(mentioned(" ".join(news))) <= known


def test_a_handover_is_told_in_its_step_and_in_the_news(sectors):
    for thread in (thread for sector in sectors for thread in sector.threads):
        for effect in handovers(thread):
            news = " ".join(each.news for each in thread.effects if each.step == effect.step)
            for text in (thread.steps[effect.step - 1], news):
                named = mentioned(text)
                assert effect.system in named
                assert not effect.faction or effect.faction in named


def test_most_sectors_have_a_border_that_can_move(sectors):
    moving = [each for each in sectors if any(map(handovers, each.threads))]
    assert len(moving) > 0.6 * len(sectors)


def test_no_capital_changes_hands_and_no_system_in_two_threads(sectors):
    for sector in sectors:
        at_stake = Counter(
            system for each in sector.threads for system in {e.system for e in handovers(each)}
        )
        assert set(at_stake.values()) <= {1}
        assert at_stake.keys().isdisjoint(faction.capital for faction in sector.factions)


def test_a_house_plot_may_ask_for_a_capital_to_fall():
    plot = to_builtins(standard_setting().plots["no-mole"]) | {"home": "{if capital}"}
    sector = rolled(systems=55, house={"plot": {"no-mole": plot}})
    [fall] = handovers(sector.threads[0])
    [loser] = [each for each in sector.factions if each.capital == fall.system]
    assert fall.faction not in ("", loser.id)
