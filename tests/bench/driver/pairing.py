"""Puts our samples and a peer's side by side in time, so that the machine's changes of speed meet both."""

import contextlib
import math
import os
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import PIPE, Popen

from rig import Rig


@contextlib.contextmanager
def on_one_cpu() -> Iterator[None]:
    """Each virtual CPU has a speed of its own, so both sides must use the same one."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(allowed)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


@contextlib.contextmanager
def rounds_of(rig: Rig, engine: str, op: str, model: str, corpus: Path) -> Iterator[Callable[[], float]]:
    """Each call measures one of our rounds, and gives the nanoseconds of an operation."""
    command = [rig.tool("round_bench"), engine, op, model, corpus]
    with on_one_cpu(), Popen(command, stdin=PIPE, stdout=PIPE, text=True) as rounds:

        def measure() -> float:
            assert rounds.stdin and rounds.stdout
            print(file=rounds.stdin, flush=True)
            return float(rounds.stdout.readline())

        # Its start greets every engine, which would crowd out the peer's first loop.
        measure()
        yield measure


def interval(ratios: list[float]) -> tuple[float, float] | None:
    """The sign test's, at 95%, for the median. It needs six ratios."""
    count, ordered = len(ratios), sorted(ratios)
    tails = [2 * sum(math.comb(count, below) for below in range(end + 1)) / 2**count for end in range(count // 2)]
    outside = sum(tail <= 0.05 for tail in tails) - 1
    return (ordered[outside], ordered[-1 - outside]) if outside >= 0 else None


def described(ratios: list[float]) -> str:
    ends = interval(ratios)
    return f"{statistics.median(ratios) - 1:+.1%}" + (f" ({ends[0] - 1:+.1%} to {ends[1] - 1:+.1%})" if ends else "")


def is_within(ratios: list[float], tolerance: float) -> bool:
    return abs(statistics.median(ratios) - 1) <= tolerance


def is_surely_beyond(ratios: list[float], tolerance: float) -> bool:
    """Whether the machine's noise cannot explain a miss."""
    ends = interval(ratios)
    return ends is not None and (ends[0] > 1 + tolerance or ends[1] < 1 - tolerance)
