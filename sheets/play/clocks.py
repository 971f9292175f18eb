"""Threads' clocks."""

from sheets.model.setting import Thread


def next_step(thread: Thread, today: int) -> int | None:
    """Steps fall on the days that the pace divides, so it is the same however days are passed."""
    if thread.pace is None or thread.stopped or thread.clock >= len(thread.steps):
        return None
    return (today // thread.pace + 1) * thread.pace
