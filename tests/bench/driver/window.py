"""Whether the window keeps answering, starts quickly, and leaves a measurement alone."""

import contextlib
import json
import sqlite3
import statistics
from typing import Any

from pairing import described, is_within
from rig import LANGUAGES, Json, Rig, judged, output_of, print_header, print_row


def in_window(rig: Rig, *arguments: Any) -> Json:
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"]
    return dict(json.loads(output_of([*screen, rig.tool("window_bench"), *arguments])))


def run(rig: Rig) -> None:
    print_header("The window's event loop", "during", "longest pause", "at most 100 ms")
    for step, found in in_window(rig, "stalls").items():
        if isinstance(found, dict):
            print_row(
                step.replace("_", " "), f"{found['longest_stall_ms']:.0f} ms", judged(found["longest_stall_ms"] <= 100)
            )

    print_header("Starting", "window", "until", "median", "under 1 s")
    for window, milestones in in_window(rig, "start").items():
        for milestone, times in milestones.items() if isinstance(milestones, dict) else ():
            names = (name.removesuffix("_ms").replace("_", " ") for name in (window, milestone))
            print_row(*names, f"{times['median']:.0f} ms", judged(times["median"] < 1000))


def baseline_in(report: Json) -> int:
    """The window lists engines in the catalogue's order, and the terminal as they were named."""
    return [result["baseline"] for result in report["results"]].index(True)


def quick_sample(rig: Rig, report: Json) -> float:
    """The baseline's tenth percentile, which the machine's slow spells move less than they do the median."""
    query = "SELECT value FROM samples WHERE run = ? AND cell = ? AND metric = 'ns_per_op'"
    with contextlib.closing(sqlite3.connect(rig.scratch / "runs.db")) as database:
        rows = database.execute(query, [report["run"], baseline_in(report)])
        return float(statistics.quantiles([row[0] for row in rows], n=10)[0])


def run_agreement(rig: Rig) -> None:
    plan = ["run", rig.twitter, "--engine", LANGUAGES["C++"], "--engine", "simdjson", "--op", "decode", "--budget", 2]
    pairs = [
        (in_window(rig, *plan, "--db", rig.scratch / "runs.db"), rig.jsongauge(*plan)) for _ in range(rig.repeats(25))
    ]
    print_header("A run in the window against one on the command line", "figure", "difference", "within 3%")
    figures = {
        "the baseline's time": lambda report: report["results"][baseline_in(report)]["ns_per_op"]["median"],
        "its tenth percentile": lambda report: quick_sample(rig, report),
        "the speed-up": lambda report: report["results"][1 - baseline_in(report)]["vs_baseline"]["speedup"],
    }
    for title, figure in figures.items():
        ratios = [figure(window) / figure(terminal) for window, terminal in pairs]
        print_row(title, described(ratios), judged(is_within(ratios, 0.03)))
