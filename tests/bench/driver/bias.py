"""Whether the harness changes the time that it measures."""

import contextlib
import math
import os
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import PIPE, Popen

from rig import GO_PACKAGES, Rig, judged, print_header, print_row

TINY = '{"id":4217,"name":"Widget, large","tags":["new","sale"],"price":19.5,"in_stock":true,"vendor":null}\n'
ENGINES = ["simdjson", "rapidjson", "nlohmann", "go1.26-json", "go1.27-json-v2", "sonic"]
AT_100_MB = ["simdjson", "rapidjson", "go1.26-json", "sonic"]


def paired_ratios(rig: Rig, subject: Callable[[], float], peer: Callable[[], float], pairs: int) -> list[float]:
    ratios = []
    for _ in range(rig.repeats(pairs)):
        times = {each: each() for each in rig.shuffler.sample([subject, peer], 2)}
        ratios.append(times[subject] / times[peer])
    return sorted(ratios)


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


def compare(rig: Rig, engine: str, op: str, corpus: Path, seconds: float, pairs: int) -> str:
    """`seconds` is the length of the peer's loop."""
    command = [str(rig.tool("round_bench")), engine, op, str(corpus)]
    with on_one_cpu(), Popen(command, stdin=PIPE, stdout=PIPE, text=True) as rounds:

        def ours() -> float:
            assert rounds.stdin and rounds.stdout
            print(file=rounds.stdin, flush=True)
            return float(rounds.stdout.readline())

        ratios = paired_ratios(rig, ours, lambda: rig.plain_times(engine, op, corpus, seconds)[0], pairs)
    return described(ratios) + ("" if is_close(ratios) else " " + judged(False))


def run(rig: Rig) -> None:
    tiny = rig.scratch / "tiny.json"
    tiny.write_text(TINY)
    print_header("Harness bias: our time against a plain loop's", "cell", "100 B", "twitter.json")
    for engine in ENGINES:
        # testing.B starts just after a collection, so a shorter loop would miss a part of the collector's work.
        effort = (0.2, 45) if engine in GO_PACKAGES else (0.02, 81)
        for op in ("decode", "encode"):
            print_row(f"`{engine}` {op}", *(compare(rig, engine, op, file, *effort) for file in (tiny, rig.twitter)))


def run_large(rig: Rig) -> None:
    print_header("Harness bias at 100 MB", "cell", "100 MB")
    for engine in AT_100_MB:
        effort = (2.5, 9) if engine in GO_PACKAGES else (0.3, 21)
        print_row(f"`{engine}` decode", compare(rig, engine, "decode", rig.records(100_000_000), *effort))
