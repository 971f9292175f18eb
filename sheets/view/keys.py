"""Names for links and ornament, made from what the audience knows."""

from collections import Counter


class Keys:
    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def new(self, kind: str, label: str) -> str:
        """Such as `system-0405`, and then `system-0405-2`."""
        key = f"{kind}-{label}"
        self._used[key] += 1
        return key if self._used[key] == 1 else f"{key}-{self._used[key]}"

    def numbered(self, kind: str) -> str:
        """For what has no coordinate: `person-1`, and then `person-2`."""
        self._used[kind] += 1
        return f"{kind}-{self._used[kind]}"
