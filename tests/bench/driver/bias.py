"""Whether the harness changes the time that it measures by more than linking a plain loop anew does."""

import statistics
from pathlib import Path

from pairing import rounds_of
from rig import GO_PACKAGES, Rig, judged, print_header, print_row

TINY = '{"id":4217,"name":"Widget, large","tags":["new","sale"],"price":19.5,"in_stock":true,"vendor":null}\n'
ENGINES = ["simdjson", "rapidjson", "nlohmann", "go1.26-json", "go1.27-json-v2", "sonic"]
LAYOUTS = 8


def compare(rig: Rig, engine: str, op: str, corpus: Path) -> str:
    # testing.B starts just after a collection, so a shorter loop would miss a part of the collector's work.
    seconds, passes = (0.3, 5) if engine in GO_PACKAGES else (0.02, 15)
    times: list[list[float]] = [[] for _ in range(LAYOUTS)]
    ours = []
    with rounds_of(rig, engine, op, "generic", corpus) as our_round:
        for _ in range(rig.repeats(passes)):
            for place, layout in enumerate(rig.shuffler.sample(range(LAYOUTS), LAYOUTS)):
                times[layout].append(rig.plain_time(engine, op, corpus, seconds, layout))
                if place % 2 == 0:
                    ours.append(our_round())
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
