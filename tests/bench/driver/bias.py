"""Whether the harness changes the time that it measures."""

import math
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rig import Rig, judged, print_header, print_row

TINY = '{"id":4217,"name":"Widget, large","tags":["new","sale"],"price":19.5,"in_stock":true,"vendor":null}\n'
ENGINES = ["simdjson", "rapidjson", "nlohmann", "go1.26-json", "go1.27-json", "go1.27-json-v2", "sonic"]
AT_100_MB = ["simdjson", "rapidjson", "go1.26-json", "sonic"]
SECONDS = 0.2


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


def our_time(rig: Rig, engine: str, op: str, corpus: Path) -> float:
    return float(rig.compare(corpus, [engine], SECONDS, op)["results"][0]["ns_per_op"]["median"])


def plain_time(rig: Rig, engine: str, op: str, corpus: Path) -> float:
    # One operation on 100 MB is too short for a whole number of collections.
    seconds = 1.5 if corpus.stat().st_size > 10_000_000 else SECONDS / 2
    return rig.plain_times(engine, op, corpus, seconds)[0]


def compare(rig: Rig, engine: str, op: str, corpus: Path, pairs: int) -> str:
    ours, plain = (partial(measure, rig, engine, op, corpus) for measure in (our_time, plain_time))
    ratios = paired_ratios(rig, ours, plain, pairs)
    return described(ratios) + ("" if is_close(ratios) else " " + judged(False))


def run(rig: Rig) -> None:
    tiny = rig.scratch / "tiny.json"
    tiny.write_text(TINY)
    print_header("Harness bias: our time against a plain loop's", "cell", "100 B", "twitter.json")
    for engine in ENGINES:
        for op in ("decode", "encode"):
            print_row(f"`{engine}` {op}", *(compare(rig, engine, op, corpus, 15) for corpus in (tiny, rig.twitter)))


def run_large(rig: Rig) -> None:
    print_header("Harness bias at 100 MB", "cell", "100 MB")
    for engine in AT_100_MB:
        print_row(f"`{engine}` decode", compare(rig, engine, "decode", rig.records(100_000_000), 9))
