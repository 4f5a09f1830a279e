"""Whether the harness changes the time that it measures by more than linking a plain loop anew does."""

import contextlib
import math
import os
import statistics
from collections.abc import Iterator
from pathlib import Path
from subprocess import PIPE, Popen

from rig import GO_PACKAGES, Rig, judged, print_header, print_row

TINY = '{"id":4217,"name":"Widget, large","tags":["new","sale"],"price":19.5,"in_stock":true,"vendor":null}\n'
ENGINES = ["simdjson", "rapidjson", "nlohmann", "go1.26-json", "go1.27-json-v2", "sonic"]
LAYOUTS = 8


def described(ratios: list[float]) -> str:
    """The median difference, with the sign test's 95% interval where there is one."""
    count = len(ratios)
    tails = [2 * sum(math.comb(count, below) for below in range(end + 1)) / 2**count for end in range(count // 2)]
    outside = sum(tail <= 0.05 for tail in tails) - 1
    interval = f" ({ratios[outside] - 1:+.1%} to {ratios[-1 - outside] - 1:+.1%})" if outside >= 0 else ""
    return f"{statistics.median(ratios) - 1:+.1%}{interval}"


def is_close(ratios: list[float]) -> bool:
    return abs(statistics.median(ratios) - 1) <= 0.03


@contextlib.contextmanager
def on_one_cpu() -> Iterator[None]:
    """Each virtual CPU has a speed of its own, so both sides must use the same one."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(allowed)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def compare(rig: Rig, engine: str, op: str, corpus: Path) -> str:
    # testing.B starts just after a collection, so a shorter loop would miss a part of the collector's work.
    seconds, passes = (0.3, 5) if engine in GO_PACKAGES else (0.02, 15)
    times: list[list[float]] = [[] for _ in range(LAYOUTS)]
    ours = []
    command = [str(rig.tool("round_bench")), engine, op, str(corpus)]
    with on_one_cpu(), Popen(command, stdin=PIPE, stdout=PIPE, text=True) as rounds:
        assert rounds.stdin and rounds.stdout
        # Its start greets every engine, which would crowd out the first loop.
        print(file=rounds.stdin, flush=True)
        rounds.stdout.readline()
        for _ in range(rig.repeats(passes)):
            for place, layout in enumerate(rig.shuffler.sample(range(LAYOUTS), LAYOUTS)):
                times[layout].append(rig.plain_time(engine, op, corpus, seconds, layout))
                if place % 2 == 0:
                    print(file=rounds.stdin, flush=True)
                    ours.append(float(rounds.stdout.readline()))
    medians = sorted(map(statistics.median, times))
    own, low, high = (
        each / statistics.median(medians) - 1 for each in (statistics.median(ours), *medians[:: LAYOUTS - 1])
    )
    return f"{own:+.0%} ({low:+.0%} to {high:+.0%})" + ("" if low - 0.03 <= own <= high + 0.03 else " " + judged(False))


def run(rig: Rig) -> None:
    tiny = rig.scratch / "tiny.json"
    tiny.write_text(TINY)
    print_header("Our time against a plain loop's median layout (and its extremes)", "cell", "100 B", "twitter.json")
    for engine in ENGINES:
        for op in ("decode", "encode"):
            print_row(f"`{engine}` {op}", *(compare(rig, engine, op, file) for file in (tiny, rig.twitter)))
