"""Measures jsongauge beside its peers, and prints the tables of docs/performance.md."""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import bias
import decision
import false_alarms
import importing
import languages
import power
import scale
import sharpness
import soak
import solo
import verdict
import window
from rig import Rig, output_of


def relay(title: str, program: str) -> Callable[[Rig], None]:
    """A benchmark that is a program of its own."""
    return lambda rig: print(f"\n## {title}\n\n```\n{output_of([rig.tool(program), rig.repeats(9)])}```")


BENCHMARKS = {
    "sharpness": sharpness.run,
    "forecasts": sharpness.run_forecasts,
    "false-alarms": false_alarms.run,
    "power": power.run,
    "verdict": verdict.run,
    "decision": decision.run,
    "languages": languages.run,
    "solo": solo.run,
    "bias": bias.run,
    "scale": scale.run,
    "import": importing.run,
    "window": window.run,
    "agreement": window.run_agreement,
    "soak": soak.run,
    "profile": relay("A large profile", "profile_bench"),
    "generator": relay("The load generator beside wrk", "load_bench"),
}


def main() -> None:
    shared = Path(__file__).resolve().parents[4] / "shared"
    parser = argparse.ArgumentParser(prog="packaging/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help=f"{', '.join(BENCHMARKS)} (default: all)")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--twitter", type=Path, default=shared / "corpus/twitter.json", help="simdjson's twitter.json")
    parser.add_argument("--effort", type=float, default=1, help="scales the number of repeats")
    options = parser.parse_args()
    if unknown := set(options.names) - BENCHMARKS.keys():
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if not options.twitter.is_file():
        parser.error(f"{options.twitter} is missing; name your copy with --twitter")
    with tempfile.TemporaryDirectory(prefix="jsongauge-bench-") as scratch:
        build = options.build.resolve()
        rig = Rig(build, Path(scratch), options.twitter.resolve(), options.effort)
        for name in options.names or BENCHMARKS:
            # An engine that you or another benchmark have set up would join every default plan.
            os.environ["JSONGAUGE_ENGINE_HOME"] = str(rig.scratch / "homes" / name)
            BENCHMARKS[name](rig)


main()
