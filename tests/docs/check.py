"""Tests the manual against the built program: check.py SOURCE BUILD [PAGE]

A page is proofread, and then its shell blocks are run in order. Without one, the manual is checked for omissions.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from manual import Page, Passage, calls_in
from proofread import omissions, proofread
from stage import PROGRAMS, open_stage
from usage import Usage

SKIPPED = 77

# The calls that are only proofread. Any other must run.
NOT_RUN = {
    r"(packaging/test|ctest)\b": "it runs this test",
    r"packaging/bench\b": "it takes over an hour, on an idle machine",
    r"packaging/deb\b": "it builds the whole project again",
    r"cmake ": "it builds, or copies the whole build",
    r"build/other/": "it needs a second build",
    r"sudo packaging/prove-clean-install\b": "it installs and builds in two new Debian systems",
    r"(k6 run|\S+ serve|\S+ import v2.json)\b": "it is for two machines, and tests/app/k6_test.cpp does the like",
    r"\S+ (choose \S+ --language rust|engines setup jackson)\b": "it takes minutes, and the languages have tests",
    r"sudo apt(-get)? ": "it changes the system",
}


def lacks_go_engines(usage: Usage, environment: dict[str, str]) -> bool:
    engines = json.loads(subprocess.check_output([usage.program, "engines", "--json"], env=environment))["engines"]
    return not {"go1.26-json", "go1.27-json", "goccy", "sonic"} <= {each["id"] for each in engines if each["available"]}


def commands_to_run(page: Page) -> tuple[list[Passage], list[Passage]]:
    """The commands, and the problems."""
    commands, problems = [], []
    for command in page.commands():
        calls = calls_in(command.text)
        reasons = [[why for pattern, why in NOT_RUN.items() if re.match(pattern, " ".join(call))] for call in calls]
        if all(reasons):
            print(f"not run, because {reasons[0][0]}: {command.text}")
        elif all(call[0] in PROGRAMS for call in calls):
            commands.append(command)
        else:
            problems.append(Passage(command.line, f"the test cannot run this, and NOT_RUN lacks it: {command.text}"))
    return commands, problems


def run_commands(commands: list[Passage], usage: Usage) -> tuple[list[Passage], bool]:
    """The problems, and whether a command was skipped."""
    may_skip, skipped = "JSONGAUGE_REQUIRE_ALL_ENGINES" not in os.environ, False
    with open_stage(usage.source, usage.build) as stage:
        if may_skip and commands and lacks_go_engines(usage, stage.environment):
            print("skipped, because the Go engines are not built")
            return [], True
        for command in commands:
            print(f"$ {command.text}", flush=True)
            status, output = stage.run(command.text)
            if status == 0 and re.search(r"\bgo .*-bench [^|]*$", command.text) and "\nBenchmark" not in output:
                status, output = 1, "no benchmark has that name"
            if status == 0:
                continue
            lacks_tool = not all(stage.has(call[0]) for call in calls_in(command.text))
            lacks_network = re.search(r"(building \S+@\S+|setting up \S+) failed", output)
            if not may_skip or not (lacks_tool or lacks_network):
                return [Passage(command.line, f"exit status {status}: {command.text}\n{output}")], skipped
            print(f"skipped, because a tool could not be had:\n{output}")
            skipped = True
    return [], skipped


def check_page(page: Page, usage: Usage) -> int:
    commands, problems = commands_to_run(page)
    problems += proofread(page, usage)
    skipped = False
    if not problems:
        problems, skipped = run_commands(commands, usage)
    for problem in problems:
        print(f"{page.path}:{problem.line}: {problem.text}")
    return 1 if problems else SKIPPED if skipped else 0


def main(source: str, build: str, page: str = "") -> int:
    usage = Usage(Path(source).resolve(), Path(build).resolve())
    if page:
        return check_page(Page(Path(page)), usage)
    problems = list(omissions(usage.source, usage))
    print("\n".join(problems))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
