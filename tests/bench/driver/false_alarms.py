"""How often an engine is called faster or slower than itself."""

import contextlib
import itertools
import math
import multiprocessing
import os
import random
import statistics
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from rig import LANGUAGES, Json, Rig, judged, print_header, print_row

# Short, since there are 800 comparisons. A Go one then does not always reach the seven rounds of an interval.
BUDGET_S = {"C++": 0.8, "Go": 1.8}
CALLS = ("faster", "slower")


def hog(seed: int) -> None:
    """Busy and asleep by turns, for 0.2 s on average."""
    source = random.Random(seed)
    parent = os.getppid()
    memory = bytearray(16_000_000)
    while os.getppid() == parent:
        end = time.monotonic() + source.expovariate(5)
        while time.monotonic() < end:
            memory.count(1)
        time.sleep(source.expovariate(5))


@contextlib.contextmanager
def hogs(count: int) -> Iterator[None]:
    processes = [multiprocessing.Process(target=hog, args=(seed,), daemon=True) for seed in range(count)]
    for process in processes:
        process.start()
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.join()


@cache
def orders_with_wins(wins: int, first: int, second: int) -> int:
    if wins < 0 or first == 0 or second == 0:
        return int(wins == 0)
    return orders_with_wins(wins - second, first - 1, second) + orders_with_wins(wins, first, second - 1)


def mann_whitney(first: list[float], second: list[float]) -> float:
    """The exact two-sided p-value."""
    wins = sum((a > b) + (a == b) / 2 for a, b in itertools.product(first, second))
    fewer = int(min(wins, len(first) * len(second) - wins))
    tail = sum(orders_with_wins(count, len(first), len(second)) for count in range(fewer + 1))
    return min(1.0, 2 * tail / math.comb(len(first) + len(second), len(first)))


def sequential_alarm(rig: Rig, engine: str, corpus: Path) -> bool:
    """Ten samples of one side and then ten of the other, in about the time of one of our comparisons."""
    first, second = (rig.plain_times(engine, "decode", corpus, 0.03, count=10) for _ in range(2))
    return mann_whitney(first, second) < 0.05


def has_call(report: Json) -> bool:
    comparisons = (result.get(key, {}) for result in report["results"] for key in ("vs_baseline", "vs_next"))
    return any(comparison.get("call") in CALLS for comparison in comparisons)


def print_alarms(title: str, reports: list[Json], peer: str) -> None:
    alarms = sum(map(has_call, reports))
    rounds = statistics.median(report["results"][0]["samples"] for report in reports)
    # A run without an interval could not have made a call, so it would prove nothing.
    able = sum("low" in report["results"][1]["vs_baseline"] for report in reports)
    # A true rate of 5% gives over 15 of 200 less than once in twenty.
    print_row(title, f"{alarms} of {able}", rounds, peer, judged(able > 0 and alarms <= 0.075 * able))


def run(rig: Rig) -> None:
    print_header("False alarms", "comparison", "jsongauge", "rounds", "sequential method", "at most 5%")
    corpus = rig.records(100_000)
    for busy in (False, True):
        for language, engine in LANGUAGES.items():
            reports, peer = [], []
            with hogs(len(os.sched_getaffinity(0)) if busy else 0):
                for trial in range(rig.repeats(200)):
                    reports.append(rig.compare(corpus, [engine] * 2, BUDGET_S[language]))
                    if trial % 5 == 0:
                        peer.append(sequential_alarm(rig, engine, corpus))
            print_alarms(f"{language}, {'with hogs' if busy else 'idle'}", reports, f"{sum(peer)} of {len(peer)}")


def run_fifteen(rig: Rig) -> None:
    print_header("False alarms in a whole run", "run", "runs with any call", "rounds", "sequential", "at most 5%")
    reports = [rig.compare(rig.records(100_000), [LANGUAGES["C++"]] * 15, 9) for _ in range(rig.repeats(20))]
    print_alarms("15 copies of one engine", reports, "–")
