"""How long it takes to rank Go's four standard-library engines."""

import itertools
import statistics
import time

from rig import Json, Rig, go_times, judged, output_of, print_header, print_row

ENGINES = ["go1.26-json", "go1.27-json", "go1.27-json-legacy", "go1.27-json-v2"]


def is_ranked(report: Json) -> bool:
    """Whether every gap over 10% is resolved, by a call or a chain of them."""
    times = {result["label"]: result["ns_per_op"]["median"] for result in report["results"]}
    baseline = report["results"][0]["label"]
    beats = set()
    for result in report["results"]:
        for key in {"vs_baseline", "vs_next"} & result.keys():
            pair = (result["label"], result[key].get("label", baseline))
            if result[key]["call"] in ("faster", "slower"):
                beats.add(pair if result[key]["call"] == "faster" else pair[::-1])
    for middle, first, last in itertools.product(times, repeat=3):
        if {(first, middle), (middle, last)} <= beats:
            beats.add((first, last))
    return all(pair in beats for pair in itertools.permutations(times, 2) if times[pair[1]] > 1.1 * times[pair[0]])


def run(rig: Rig) -> None:
    programs = [rig.go_loops(engine) for engine in ENGINES]
    start = time.monotonic()
    texts = [output_of([program, "-test.bench=Decode", "-test.count=10"], CORPUS=rig.twitter) for program in programs]
    peer = time.monotonic() - start

    print_header("Time to a verdict", "tool", "time", "of go test's", "ranked", "at most a fifth")
    print_row("`go test -bench -count=10`, less compiling", f"{peer:.1f} s", "", "", "")
    reports = [rig.compare(rig.twitter, ENGINES, peer * 0.19) for _ in range(rig.repeats(5))]
    longest = max(report["seconds"] for report in reports)
    ranked = sum(map(is_ranked, reports))
    met = ranked == len(reports) and longest <= peer / 5
    print_row("jsongauge", f"{longest:.1f} s", f"{longest / peer:.2f}", f"{ranked} of {len(reports)}", judged(met))

    print_header("Their speed-ups over the first", "engine", "`go test`, on all cores", "jsongauge, on one")
    medians = [statistics.median(go_times(text)) for text in texts]
    for engine, median, result in list(zip(ENGINES, medians, reports[-1]["results"], strict=True))[1:]:
        print_row(f"`{engine}`", f"{medians[0] / median:.2f}", f"{result['vs_baseline']['speedup']:.2f}")
