"""How often an engine is called faster or slower than itself, or wins against itself."""

from noise import beside, hog
from rig import LANGUAGES, Json, Rig, judged, print_header, print_row

# Enough for some rounds beyond the first interval.
BUDGET_S = {"C++": 0.7, "Go": 1.6}
CALLS = ("faster", "slower")


def is_false(report: Json) -> bool:
    comparisons = (result.get(key, {}) for result in report["results"] for key in ("vs_baseline", "vs_next"))
    return any(comparison.get("call") in CALLS for comparison in comparisons) or "fastest" in report["findings"][0]


def with_intervals(rig: Rig, engines: list[str], budget: float, count: int) -> list[Json]:
    """A run without an interval could not have made a call, so it would prove nothing."""
    reports: list[Json] = []
    while len(reports) < count:
        report = rig.compare(rig.records(100_000), engines, budget)
        if "low" in report["results"][1]["vs_baseline"]:
            reports.append(report)
        else:
            budget *= 1.05
    return reports


def print_alarms(rig: Rig, title: str, engines: list[str], budget: float, count: int) -> None:
    reports = with_intervals(rig, engines, budget, rig.repeats(count))
    false = sum(map(is_false, reports))
    print_row(title, f"{false} of {len(reports)}", judged(false <= 0.05 * len(reports)))


def run(rig: Rig) -> None:
    print_header("False calls and wrong winners", "copies of one engine", "false", "at most 5%")
    for condition, noise in {"idle": None, "with hogs": hog}.items():
        for language, engine in LANGUAGES.items():
            with beside(noise):
                print_alarms(rig, f"2, {language}, {condition}", [engine] * 2, BUDGET_S[language], 200)
    print_alarms(rig, "15, C++, idle", [LANGUAGES["C++"]] * 15, 6, 20)
