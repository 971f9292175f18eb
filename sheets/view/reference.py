"""The rules that a reader looks up, as the sector's own tables have them."""

from sheets.rules.schema import Rules
from sheets.support.words import one_line
from sheets.view.types import ActivityView, BandView, ClassView, Reference, XrayView
from sheets.view.weather import damage_text, weather_view


def reference_of(rules: Rules) -> Reference:
    bands = sorted(rules.bands.values(), key=lambda band: band.stability, reverse=True)
    return Reference(
        classes=[
            ClassView(letter=letter, ecosphere=each.ecosphere)
            for letter, each in rules.classes.items()
        ],
        bands=[
            BandView(
                stability=band.stability,
                xray=band.xray,
                weather=weather_view(rules, band.stability[0]),
            )
            for band in bands
        ],
        activities=[
            ActivityView(
                label=one_line(each.label), text=one_line(each.text), damage=damage_text(each)
            )
            for each in rules.activities.values()
        ],
        xrays=[
            XrayView(level=level, label=one_line(each.label), text=one_line(each.text))
            for level, each in rules.xrays.items()
        ],
    )
