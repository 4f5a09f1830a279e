"""How often, and how soon, a planted slowdown is called."""

import json
import statistics

from rig import LANGUAGES, Rig, judged, print_header, print_row

# The slowdown in percent, the budget in seconds, the share that must be called, and the number of comparisons.
TARGETS = [(5, 5, 0.9, 40), (3, 30, 0.8, 20)]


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


def run(rig: Rig) -> None:
    print_header("Power", "slowdown", "called slower", "called same", "measured", "median time", "target")
    for percent, budget, needed, trials in TARGETS:
        for language in LANGUAGES:
            engines = [planted_engine(rig, language, each) for each in (0, percent)]
            # The budget leaves a little for starting and printing.
            reports = [rig.compare(rig.twitter, engines, budget - 0.3) for _ in range(rig.repeats(trials))]
            comparisons = [report["results"][1]["vs_baseline"] | {"seconds": report["seconds"]} for report in reports]
            slower = sum(each["call"] == "slower" and each["seconds"] <= budget for each in comparisons)
            same = sum(each["call"] == "same" for each in comparisons)
            met = slower >= needed * len(reports) and (percent != 5 or same <= 0.05 * len(reports))
            print_row(
                f"{percent}%, {language}",
                f"{slower} of {len(reports)}",
                same,
                f"{statistics.median(1 / each['speedup'] - 1 for each in comparisons):.1%}",
                f"{statistics.median(each['seconds'] for each in comparisons):.1f} s",
                f"{needed:.0%} in {budget} s: {judged(met)}",
            )
