"""Whether sharing a CPU changes a ratio: our runs against long loops of the same executables, each alone."""

import json
import math
import os
import socket
import statistics
from pathlib import Path
from subprocess import Popen

from pairing import is_surely_beyond, on_one_cpu
from rig import GO_ENGINES, Json, Rig, judged, print_header, print_row

ENGINES = {"Go": GO_ENGINES, "C++": ["rapidjson", "simdjson", "rapidjson-strict", "nlohmann", "boost-json"]}
LOOP_NS = {"Go": 4e8, "C++": 1e8}
TOLERANCE = 0.03


def solo_time(rig: Rig, engine: str, op: str, corpus: Path, loop_ns: float) -> float:
    folder = rig.build / "libexec/jsongauge"
    command = json.loads((folder / f"{engine}.json").read_text())["command"]
    index = rig.scratch / "documents"
    index.write_text(f"0 {corpus.stat().st_size}\n")
    ours, theirs = socket.socketpair()
    variables = os.environ | {"JSONGAUGE_FD": str(theirs.fileno())}
    with (
        theirs,
        Popen(command, cwd=folder, env=variables, pass_fds=[theirs.fileno()]),
        ours,
        ours.makefile() as replies,
    ):

        def ask(**request: object) -> Json:
            ours.sendall(json.dumps(request).encode() + b"\n")
            return dict(json.loads(replies.readline()))

        ask(type="prepare", op=op, model="generic", io="buffer", threads=1, corpus=str(corpus), documents=str(index))
        iterations = 1
        # These loops are the warm-up.
        while (elapsed := ask(type="sample", iterations=iterations)["elapsed_ns"]) < loop_ns / 4:
            iterations *= 2
        iterations = math.ceil(iterations * loop_ns / elapsed)
        return float(ask(type="sample", iterations=iterations)["elapsed_ns"] / iterations)


def deviations(rig: Rig, language: str, op: str, corpus: Path) -> tuple[dict[str, float], int]:
    """For each engine but the first, how far our ratio to the first lies from that of the loops; and how many of those
    gaps are misses that the loops' own spread cannot explain."""
    engines = ENGINES[language]
    ours: list[list[float]] = []
    solo: list[list[float]] = []
    for _ in range(rig.repeats(3)):
        report = rig.compare(corpus, engines, 15 if language == "Go" else 3, op, "--precision", 1)
        ours.append([result["ns_per_op"]["median"] for result in report["results"]])
        with on_one_cpu():
            for _ in range(6):
                order = rig.shuffler.sample(engines, len(engines))
                times = {engine: solo_time(rig, engine, op, corpus, LOOP_NS[language]) for engine in order}
                solo.append([times[engine] for engine in engines])

    def ratio(rows: list[list[float]], place: int) -> float:
        # Each row is first taken relative to its own mean, so that one engine's noise does not enter every ratio.
        typical = [statistics.median(row[each] / statistics.geometric_mean(row) for row in rows) for each in (place, 0)]
        return typical[0] / typical[1]

    places = range(1, len(engines))
    by_pass = [[ratio(ours, place) / ratio([row], place) for row in solo] for place in places]
    gaps = {engines[place]: ratio(ours, place) / ratio(solo, place) - 1 for place in places}
    return gaps, sum(is_surely_beyond(each, TOLERANCE) for each in by_pass)


def run(rig: Rig) -> None:
    small = rig.scratch / "1kB.json"
    small.write_text(json.dumps(json.loads(rig.records(1).read_text())[:5], ensure_ascii=False))
    columns = ("cells", "median gap", "largest", "within 3%", "surely outside")
    print_header("Our ratios against those of long solo loops", *columns)
    for language in ENGINES:
        for size, corpus in {"1 kB": small, "twitter.json": rig.twitter}.items():
            for op in ("decode", "encode"):
                gaps, sure = deviations(rig, language, op, corpus)
                worst = max(gaps, key=lambda engine: abs(gaps[engine]))
                within = sum(abs(gap) <= TOLERANCE for gap in gaps.values())
                print_row(
                    f"{language}, {size}, {op}",
                    f"{statistics.median(map(abs, gaps.values())):.1%}",
                    f"{gaps[worst]:+.1%} (`{worst}`)",
                    f"{within} of {len(gaps)}: {judged(within == len(gaps))}",
                    sure,
                )
