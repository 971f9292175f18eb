"""Outposts that serve as ports, where too little is settled to hang a story on."""

from sheets.generator.setting.context import Context
from sheets.model.records import System

_FEWEST_PORTS = 3
_APART = 6  # cells


def add_stations(context: Context, region: list[System]) -> None:
    ports = [system for system in region if context.is_port(system)]
    # One system stays wild, for jobs and threads to lead to.
    for _ in range(max(1, min(_FEWEST_PORTS, len(region) - 1)) - len(ports)):
        wilds = [system for system in region if not context.is_port(system)]
        chosen = max(context.dice.shuffled(wilds), key=lambda each: _promise(context, each, ports))
        ports.append(chosen)
        context.add_station(chosen)


def _promise(context: Context, system: System, ports: list[System]) -> tuple[bool, ...]:
    is_apart = all(context.distance(system, port) > _APART for port in ports)
    return system.known != "hidden", not system.hook, is_apart, bool(system.orbits)
