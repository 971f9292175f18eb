"""What the routes make of a port: a crossroads, a dead end, or the one road between two groups."""

from collections import defaultdict
from collections.abc import Iterable

from sheets.model.records import Route

_SMALLEST_GROUP = 2


def neighbours_by_route(routes: Iterable[Route]) -> dict[str, list[str]]:
    joined: dict[str, list[str]] = defaultdict(list)
    for route in routes:
        joined[route.start].append(route.end)
        joined[route.end].append(route.start)
    return joined


def bridges(joined: dict[str, list[str]]) -> set[str]:
    """The systems without which two groups of ports would have no route between them."""
    found: set[str] = set()
    depth: dict[str, int] = {}
    for root in joined:
        if root in depth:
            continue
        tree = _depth_first(joined, root, depth)
        size = dict.fromkeys(tree, 1)
        highest = {each: min(depth[other] for other in joined[each]) for each in tree}
        for each, parent in reversed(tree.items()):
            if not parent:
                continue
            size[parent] += size[each]
            highest[parent] = min(highest[parent], highest[each])
            is_cut_off = highest[each] >= depth[parent]
            if is_cut_off and min(size[each], len(tree) - size[each] - 1) >= _SMALLEST_GROUP:
                found.add(parent)
    return found


def _depth_first(joined: dict[str, list[str]], root: str, depth: dict[str, int]) -> dict[str, str]:
    """Each system that can be reached and the one that it was reached from, in that order."""
    tree: dict[str, str] = {}
    waiting = [(root, "")]
    while waiting:
        each, parent = waiting.pop()
        if each not in depth:
            depth[each] = depth.get(parent, -1) + 1
            tree[each] = parent
            waiting += [(other, each) for other in joined[each]]
    return tree
