"""Plants one mistake at a time in a page, which must then fail for that cause: planted_test.py SOURCE BUILD"""

import io
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import check

MISTAKES = {
    "```sh\njsongauge run orders.json --bugdet 1\n```": "there is no option --bugdet",
    "```sh\njsongauge inspect \\\n  absent.json\n```": "exit status 2",
    "```sh\njsongauge run orders.json --op parse\n```": "exit status 2",
    "```sh\njsongauge absent.json --json\n```": "the window did not stay open",
    "```sh\njsongauge study e\n```": "the study did not measure",
    "```sh\ntrue\n```": "NOT_RUN lacks it",
    "```sh\npackaging/bench speed\n```": "there is no benchmark speed",
    "```sh\ncmake --build build/release --target absent\n```": "there is no target absent",
    "```\njsongauge runs\n```": "mark it as sh",
    "Use `jsongauge measure FILE`.": "there is no subcommand measure",
    "Use `jsongauge engines\nlist`.": "engines has no action list",
    "Use `runs --budget 1`.": "there is no option --budget",
    "| `--fast` | an option |": "there is no option --fast",
    "See `core/absent.cpp`.": "there is no core/absent.cpp",
    "See [this](absent.md).": "there is no file absent.md",
    "# One\n\nSee [this](#two).": "has no heading #two",
}


def main(source: str, build: str) -> int:
    status = 0
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.md"
        for text, cause in MISTAKES.items():
            page.write_text(text + "\n")
            with redirect_stdout(io.StringIO()) as said:
                outcome = check.main(source, build, str(page))
            if outcome == check.SKIPPED:
                status = status or outcome
            elif outcome != 1 or cause not in said.getvalue():
                print(f"{text}\nwas to fail with '{cause}', but gave {outcome}:\n{said.getvalue()}")
                status = 1
    return status


sys.exit(main(*sys.argv[1:]))
