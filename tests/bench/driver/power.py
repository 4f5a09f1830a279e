"""How often, and how soon, a planted slowdown is called."""

import json
import shutil
import statistics

from noise import beside, speeds
from rig import LANGUAGES, Json, Rig, judged, print_header, print_row

# The slowdown in percent, the seconds that it may take, the share that must be called, and the number of comparisons.
TARGETS = [(5, 5, 0.9, 40), (3, 10, 0.8, 20)]
SHIFTS_IN_A_SECOND = [1, 2, 3, 5, 8, 12, 20, 30, 50]


def planted_engine(rig: Rig, language: str, percent: int) -> str:
    folder = rig.scratch / "engines"
    folder.mkdir(exist_ok=True)
    command = [str(rig.tool("planted_worker")), "planted"]
    if language == "Go":
        command = [str(rig.scratch / "planted")]
        rig.go_build(LANGUAGES["Go"], "build", "-o", command[0], "./planted")
    name = f"planted-{LANGUAGES[language]}-{percent}"
    manifest = {"id": name, "command": command, "environment": {"PLANTED_PERCENT": str(percent)}}
    (folder / f"{name}.json").write_text(json.dumps(manifest))
    return name


def comparisons(rig: Rig, engines: list[str], seconds: float, trials: int) -> list[Json]:
    # The budget leaves a little for starting and printing.
    reports = [rig.compare(rig.twitter, engines, seconds - 0.3) for _ in range(trials)]
    return [report["results"][1]["vs_baseline"] | {"seconds": report["seconds"]} for report in reports]


def called(found: list[Json], seconds: float) -> int:
    return sum(each["call"] == "slower" and each["seconds"] <= seconds for each in found)


def run(rig: Rig) -> None:
    print_header("Power", "slowdown", "machine", "called", "measured", "median time", "target")
    for machine, noise in speeds().items():
        for percent, seconds, needed, trials in TARGETS:
            engines = [planted_engine(rig, "Go", each) for each in (0, percent)]
            with beside(noise):
                ours = comparisons(rig, engines, seconds, rig.repeats(trials))
            print_row(
                f"{percent}%",
                machine,
                f"{called(ours, seconds)} of {len(ours)}",
                f"{statistics.median(1 / each['speedup'] - 1 for each in ours):.1%}",
                f"{statistics.median(each['seconds'] for each in ours):.1f} s",
                f"{needed:.0%} in {seconds} s: {judged(called(ours, seconds) >= needed * len(ours))}",
            )

    print_header("The smallest slowdown called 9 times in 10 within 1 s", "language", "slowdown")
    for language in LANGUAGES:
        print_row(language, smallest_shift(rig, language))
    # Later benchmarks would take the planted engines for shipped ones.
    shutil.rmtree(rig.scratch / "engines")


def smallest_shift(rig: Rig, language: str) -> str:
    for percent in SHIFTS_IN_A_SECOND:
        engines = [planted_engine(rig, language, each) for each in (0, percent)]
        trials = rig.repeats(20)
        misses = 0
        for _ in range(trials):
            misses += 1 - called(comparisons(rig, engines, 1, 1), 1)
            if misses > trials / 10:
                break
        else:
            return f"{percent}%"
    return f"over {SHIFTS_IN_A_SECOND[-1]}%"
