"""Stations and habitats."""

from sheets.layout import shapes
from sheets.layout.orbits.pen import Pen
from sheets.layout.orbits.solids import Solid, hoop, on_circle


def wheel(pen: Pen) -> None:
    station = Solid(pen, lean=0.5, roll=-0.25)
    station.lathe([(0.8, -0.07), (0.92, -0.11), (1, -0.035)], "metal")
    station.lathe([(1, -0.035), (1, 0.035)], "gold")
    station.lathe([(1, 0.035), (0.92, 0.11), (0.8, 0.07)], "metal")
    station.lathe([(0.8, 0.07), (0.8, -0.07)], "sea")
    for angle in shapes.angles(pen.dice.pick((3, 4, 6))):
        station.rod(on_circle(0.18, angle), on_circle(0.8, angle), 0.035, "metal")
    hub = [(0, -0.95), (0.05, -0.7), (0.07, -0.25), (0.2, -0.12), (0.2, 0.12), (0.07, 0.25)]
    station.lathe([*hub, (0.07, 0.55)], "metal", sides=10)
    station.lathe([(0.07, 0.55), (0.17, 0.6), (0.17, 0.7), (0.02, 0.78), (0, 1)], "rust", sides=10)
    station.draw()


def cylinder(pen: Pen) -> None:
    station = Solid(pen, lean=0.4, roll=1.1)
    station.lathe([(0, -1.05), (0.08, -1), (0.08, -0.85), (0.24, -0.78), (0.32, -0.62)], "metal")
    for index in range(5):
        low = -0.62 + index * 0.26
        station.lathe([(0.32, low), (0.32, low + 0.16)], ("sea", "grass")[index % 2])
        station.lathe([(0.32, low + 0.16), (0.32, low + 0.26)], "metal")
    station.lathe([(0.32, 0.68), (0.22, 0.84), (0.07, 0.9), (0.07, 1.05), (0, 1.05)], "metal")
    station.lathe(hoop(0.68, 0.07, 0.09, -0.72), "gold")
    for angle in shapes.angles(4):
        station.rod(on_circle(0.26, angle, -0.72), on_circle(0.61, angle, -0.72), 0.02, "metal")
    station.draw()


def pods(pen: Pen) -> None:
    station = Solid(pen, lean=0.4, roll=0.15)
    keel = [(0, -1), (0.06, -0.6), (0.1, -0.3), (0.1, 0), (0.1, 0.25)]
    station.lathe(keel, "metal", sides=8)
    station.lathe([(0.1, 0.25), (0.3, 0.38), (0.3, 0.44)], "metal", sides=12)
    station.lathe([(0.3, 0.44), (0.26, 0.52)], "gold", sides=12)
    station.lathe([(0.26, 0.52), (0.03, 0.62), (0, 0.95)], "metal", sides=12)
    for angle in shapes.angles(pen.dice.pick((3, 5))):
        at = on_circle(0.72, angle, -0.15)
        station.rod(on_circle(0.1, angle, -0.2), on_circle(0.5, angle, -0.2), 0.03, "metal")
        station.lathe([(0, -0.3), (0.1, -0.14), (0.26, -0.05), (0.26, 0)], "metal", at, sides=12)
        station.lathe([(0.26, 0), (0.24, 0.06)], "grass", at, sides=12)
        station.lathe([(0.24, 0.06), (0.2, 0.15), (0.11, 0.22), (0, 0.24)], "ice", at, sides=12)
    station.draw()


STATIONS = (wheel, cylinder, pods)
