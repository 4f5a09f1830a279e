"""How wide the intervals of ordinary runs are, and whether runs take as long as they say."""

import json
import math
import re
import statistics
from collections.abc import Callable

from noise import beside, speeds
from rig import GO_ENGINES, LANGUAGES, Json, Rig, judged, print_header, print_row

Outcome = tuple[str, bool]


def median_reach(report: Json) -> float:
    ratios = [result["vs_baseline"] for result in report["results"] if "vs_baseline" in result]
    return statistics.median(
        math.sqrt(each["high"] / each["low"]) - 1 if "low" in each else math.inf for each in ratios
    )


def described(report: Json) -> str:
    return f"±{median_reach(report):.1%} in {report['seconds']:.0f} s"


def nine_engines(rig: Rig) -> Outcome:
    report = rig.compare(rig.twitter, GO_ENGINES, 30)
    return described(report), median_reach(report) <= 0.05


def default_run(rig: Rig) -> Outcome:
    report = rig.jsongauge("run", rig.twitter)
    advised = sum(any(each.startswith(f"For {language}: Use") for each in report["findings"]) for language in LANGUAGES)
    met = report["seconds"] < 90 and median_reach(report) <= 0.1 and advised == len(LANGUAGES)
    return f"{described(report)}, advice for {advised}", met


def two_labels(rig: Rig) -> Outcome:
    twins = [word for engine in LANGUAGES.values() for word in ("--engine", engine) * 2]
    results = rig.jsongauge("run", rig.twitter, *twins, "--op", "decode")["results"]
    medians = [result["latency_ns"]["p50"] for result in results]
    gap = max(max(pair) / min(pair) - 1 for pair in (medians[:2], medians[2:]))
    return f"{gap:.1%} apart", gap <= 0.05


def default_load(rig: Rig) -> Outcome:
    report = rig.jsongauge("load", "notes-read")
    return described(report), report["seconds"] <= 120 and median_reach(report) <= 0.05


TARGETS: dict[str, Callable[[Rig], Outcome]] = {
    "nine Go engines: ±5% in 30 s": nine_engines,
    "the default run: ±10% in 90 s, advice for 2 languages": default_run,
    "one engine under two labels: p50s within 5%": two_labels,
    "the default load run: ±5% in 120 s": default_load,
}


def run(rig: Rig) -> None:
    print_header("Sharpness", "target", "machine", "jsongauge", "result")
    for title, measure in TARGETS.items():
        for machine, noise in speeds().items():
            with beside(noise):
                ours, met = measure(rig)
            print_row(title, machine, ours, judged(met))


def forecast_of(report: Json) -> int:
    found = re.search(r"about (?:(\d+) min )?(\d+) s", report["said"])
    assert found, report["said"]
    return 60 * int(found[1] or 0) + int(found[2])


def run_forecasts(rig: Rig) -> None:
    large, folder = rig.scratch / "tweets.json", rig.scratch / "tiny"
    text = rig.twitter.read_text()
    large.write_text("[" + ",".join([text] * (100_000_000 // rig.twitter.stat().st_size)) + "]")
    folder.mkdir(exist_ok=True)
    for number in range(200):
        (folder / f"{number}.json").write_text(json.dumps({"id": number, "name": "Widget", "tags": ["new", "sale"]}))
    one_cell = ["--engine", LANGUAGES["Go"], "--op", "decode"]
    runs = {
        "twitter.json, defaults": [rig.twitter],
        "twitter.json, `--budget 8`": [rig.twitter, "--budget", 8],
        "one lossy Go cell on 100 MB, `--budget 1`": [large, *one_cell, "--budget", 1],
        "one Go cell on each of 200 tiny files, `--budget 5`": [folder, *one_cell, "--budget", 5],
    }
    print_header("Forecasts", "run", "said, took", "within 25%")
    for title, arguments in runs.items():
        report = rig.jsongauge("run", *arguments)
        said, took = forecast_of(report), report["seconds"]
        print_row(title, f"{said} s, {took:.0f} s", judged(abs(took / said - 1) <= 0.25))
