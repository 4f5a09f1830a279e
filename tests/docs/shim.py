"""`jsongauge` for the manual's commands: shim.py PROGRAM PORT [WORD...]

It gives the real program the words as written, adds options that end a measurement soon, and checks what was left
behind. A URL is pointed at the test's own service on PORT.
"""

import json
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional

PROGRAM, PORT, *WORDS = sys.argv[1:]
# Too short for an interval, so that noise cannot fail a gate.
BUDGET = {"--budget": 0.01}
PACE = {"--rounds": 1, "--warmup": 0.01, "--duration": 0.1}
CAPS = {"run": BUDGET, "repeat": BUDGET, "continue": BUDGET, "doctor": {"--budget": 0.5}, "load": PACE}
FEW_ENGINES = {"run": "go1.26-json,simdjson", "load": "go1.27-json"}
MEASURING = ("run", "load", "repeat", "continue")
BAD_VERDICTS = ("wrong", "failed", "crashed", "implausible")


def values_of(*options: str) -> list[str]:
    return [value for option, value in zip(WORDS, WORDS[1:]) if option in options]


def ask(*words: str) -> dict[str, Any]:
    database = [f"--db={path}" for path in values_of("--db")]
    return json.loads(subprocess.run([PROGRAM, *words, *database, "--json"], capture_output=True, check=False).stdout)


def on_loopback(option: str, word: str) -> str:
    if word.startswith(("--url=", "--pprof=", "--metrics=")):
        sys.exit(f"write {word} with a space")
    if option == "--metrics":
        return "0" if word.isdigit() else word
    if option not in ("--url", "--pprof"):
        return word
    url = re.fullmatch(r"(http://)?(?:localhost|127\.0\.0\.1):\d+(/.*)?", word)
    if not url:
        sys.exit(f"{word}: an example's URL must be localhost:PORT")
    # The port that was written stays in the path, so that two services still differ.
    return f"{url[1] or ''}127.0.0.1:{PORT}/{word.removeprefix('http://')}"


def bounded(subcommand: str) -> list[str]:
    """The last of a repeated option counts."""
    words = [on_loopback(option, word) for option, word in zip(["", *WORDS], WORDS)]
    for option, cap in CAPS.get(subcommand, {}).items():
        words += [option, f"{min([cap, *map(float, values_of(option))]):g}"]
    if subcommand in FEW_ENGINES and not values_of("--engine", "--plan", "--url"):
        words += ["--engine", FEW_ENGINES[subcommand]]
    return words


def stop_when(has_started: Callable[[int], bool], stop: signal.Signals, *more: str) -> Optional[int]:
    """For what takes no budget. The exit status after the signal, or None if the program had ended by itself."""
    with subprocess.Popen([PROGRAM, *WORDS, *more]) as process:
        while not has_started(process.pid):
            if process.poll() is not None:
                return None
            time.sleep(0.3)
        process.send_signal(stop)
    return process.returncode


def check_study() -> None:
    """Ctrl-C after its first sample."""
    earlier = ask("show", "last").get("run")

    def has_sample(_: int) -> bool:
        report = ask("show", "last")
        return report.get("run") != earlier and any(each.get("samples") for each in report["results"])

    if stop_when(has_sample, signal.SIGINT) != 130:
        sys.exit("the study did not measure until it was interrupted")


def check_window() -> None:
    """Closed once it has opened its database, and stored a run of any files. The page's own runs are left alone."""
    database = Path("window.db").resolve()
    earlier = len(ask_window(database))

    def is_open(pid: int) -> bool:
        if any(not word.startswith("-") and word not in values_of("--db") for word in WORDS):
            return len(ask_window(database)) > earlier
        return "libqoffscreen" in Path(f"/proc/{pid}/maps").read_text()

    if stop_when(is_open, signal.SIGTERM, "--db", str(database)) not in (0, -signal.SIGTERM):
        sys.exit("the window did not stay open")


def ask_window(database: Path) -> list[Any]:
    return json.loads(subprocess.check_output([PROGRAM, "runs", "--json", "--db", database]))["runs"]


def check_subcommand(subcommand: str) -> None:
    outputs = [Path(name) for name in values_of("-o", "--output", "--save-plan")]
    for output in outputs:
        output.unlink(missing_ok=True)
    if status := subprocess.run([PROGRAM, *bounded(subcommand)], check=False).returncode:
        sys.exit(status)
    for output in outputs:
        if not output.is_file() or output.stat().st_size == 0:
            sys.exit(f"{output} was not written")
    # The exit status is 0 as long as one engine works.
    if subcommand in MEASURING and not outputs:
        for result in ask("show", "last")["results"]:
            if result["verdict"] in BAD_VERDICTS:
                sys.exit(f"{result['label']} is {result['verdict']}: {result.get('reason')}")


def main() -> None:
    first = WORDS[0] if WORDS else ""
    if {"--help", "--version"} & set(WORDS):
        check_subcommand("")
    elif first == "study":
        check_study()
    elif re.fullmatch("[a-z]+", first):
        check_subcommand(first)
    else:
        check_window()


main()
