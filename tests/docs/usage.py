"""Checks a call without running it, against what its program says it takes."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from itertools import takewhile
from pathlib import Path

APPLICATION = ("jsongauge", "packaging/run", "build/release/bin/jsongauge")
OPTION = re.compile(r"(?<![\w-])--?[A-Za-z][\w-]*")


@cache
def help_of(*command: str) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False).stdout


def unknown_options(words: list[str], help_text: str) -> list[str]:
    known = OPTION.findall(help_text)
    named = [OPTION.match(word.lstrip("[")) for word in takewhile(lambda word: word != "--", words)]
    return [f"there is no option {option[0]}" for option in named if option and option[0] not in known]


class Usage:
    def __init__(self, source: Path, build: Path) -> None:
        self.source, self.build = source, build
        self.program = str(build / "bin/jsongauge")
        listed = help_of(self.program, "--help").partition("Commands:\n")[2].partition("\n\n")[0]
        self.subcommands = re.findall(r"(?m)^  (\w+)", listed)

    def options_of(self, *subcommand: str) -> str:
        """Only the names, since an option's description may mention another."""
        listed = help_of(self.program, *subcommand, "--help").partition("Options:\n")[2]
        return " ".join(re.findall(r"(?m)^  ((?:-\w, )?--[a-z0-9-]+)", listed))

    def all_options(self) -> str:
        return " ".join([self.options_of(), *map(self.options_of, self.subcommands)])

    def problems_of(self, call: list[str]) -> list[str]:
        program, *words = call
        if program == "sudo" and words:
            return self.problems_of(words[1:] if words[0] == "-E" else words)
        if program in APPLICATION or program.endswith("/bin/jsongauge"):
            return self._application(words)
        if program in ("cmake", "ctest"):
            return self._cmake(program, words)
        if program.startswith(("packaging/", "tests/", ".ci/")):
            return self._script(program, words)
        return []

    def _application(self, words: list[str]) -> list[str]:
        if not words or words[0] not in self.subcommands:
            if words and re.fullmatch(r"[a-z]+", words[0]):
                return [f"there is no subcommand {words[0]}"]
            # The help leaves out what only the completion scripts call.
            return unknown_options(words, self.options_of() + " --complete")
        problems = unknown_options(words, self.options_of(words[0]))
        action = re.match(r"engines ([a-z]+)", " ".join(words))
        if action and f"\n  {action[1]} " not in help_of(self.program, "engines", "--help").partition("Actions:")[2]:
            problems.append(f"engines has no action {action[1]}")
        return problems

    def _cmake(self, program: str, words: list[str]) -> list[str]:
        # Without a folder, these two print their own usage.
        mode = words[0] if words and words[0] in ("--build", "--install") else "--help"
        problems = unknown_options([each for each in words if not each.startswith("-D")], help_of(program, mode))
        presets = json.loads((self.source / "CMakePresets.json").read_text())["configurePresets"]
        targets = (self.build / "CMakeFiles/TargetDirectories.txt").read_text()
        for option, value in zip(words, words[1:]):
            if option == "--preset" and value not in [preset["name"] for preset in presets]:
                problems.append(f"there is no preset {value}")
            if option == "--target" and f"/{value}.dir\n" not in targets:
                problems.append(f"there is no target {value}")
        return problems

    def _script(self, name: str, words: list[str]) -> list[str]:
        """No script is started, even for its help: each installs packages and builds first."""
        script = self.source / name
        if not script.is_file() or not os.access(script, os.X_OK):
            return [f"{name} is not an executable file"]
        if name in ("packaging/test", "packaging/test-sanitized"):
            return unknown_options(words, help_of("ctest", "--help"))
        if name != "packaging/bench":
            return unknown_options(words, script.read_text())
        text = help_of(sys.executable, "-B", str(self.source / "tests/bench/driver"), "--help")
        known = re.findall(r"[a-z-]+", re.sub(r"-\n *", "-", text))
        names = [word for before, word in zip(["", *words], words) if "-" not in (before[:1], word[:1])]
        return unknown_options(words, text) + [f"there is no benchmark {name}" for name in names if name not in known]
