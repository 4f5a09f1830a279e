"""Reads the Markdown of the manual: its code blocks, code spans, links and anchors."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SHELLS = ("sh", "bash", "shell", "console")
FENCED = re.compile(r"^ *```(\w*).*\n((?:.*\n)*?) *```$", re.MULTILINE)
SPAN = re.compile(r"`([^`]+)`")


@dataclass(frozen=True)
class Passage:
    """A piece of a page, with the line that it starts on."""

    line: int
    text: str


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.prose = FENCED.sub(lambda block: "\n" * block[0].count("\n"), self.text)

    def blocks(self, *languages: str) -> list[Passage]:
        return [
            Passage(self.text.count("\n", 0, block.start(2)) + 1, block[2])
            for block in FENCED.finditer(self.text)
            if block[1] in languages
        ]

    def commands(self) -> Iterator[Passage]:
        """The lines of the shell blocks, with continued lines joined, and without comments that stand alone."""
        for block in self.blocks(*SHELLS):
            for line in re.finditer(r"(?:\\\n|.)+", block.text):
                text = line[0].replace("\\\n", " ").strip().removeprefix("$ ")
                if text and not text.startswith("#"):
                    yield Passage(block.line + block.text.count("\n", 0, line.start()), text)

    def spans(self) -> list[Passage]:
        return [Passage(span.line, " ".join(span.text.split())) for span in find(SPAN, self.prose)]

    def option_rows(self) -> list[Passage]:
        """The first cell of each table row that describes an option."""
        return find(r"(?m)^\| (`--?[a-z].*?) \|", self.prose)

    def links(self) -> list[Passage]:
        return find(r"\]\(([^)\s]+)\)", SPAN.sub(lambda span: "\n" * span[0].count("\n"), self.prose))

    def anchors(self) -> set[str]:
        """As GitHub derives them from the headings."""
        names = [re.sub(r"[^\w\- ]", "", each.text.lower()) for each in find(r"(?m)^#+ (.+)", self.prose)]
        repeats = [f"{name}-{names[:place].count(name)}" for place, name in enumerate(names) if name in names[:place]]
        return {name.replace(" ", "-") for name in names + repeats}


def find(pattern: "str | re.Pattern[str]", text: str) -> list[Passage]:
    return [Passage(text.count("\n", 0, match.start()) + 1, match[1]) for match in re.finditer(pattern, text)]


def pages_of(source: Path) -> list[Page]:
    return [Page(path) for path in [source / "README.md", *sorted(source.glob("docs/*.md"))]]


def calls_in(command: str) -> list[list[str]]:
    """The words of each program that a command line starts, without the variables that are set for it."""
    lexer = shlex.shlex(command, posix=True, punctuation_chars="|&;()")
    lexer.whitespace_split = True
    calls: list[list[str]] = [[]]
    for word in lexer:
        if word and not word.strip("|&;()"):
            calls.append([])
        elif calls[-1] or not re.match(r"\w+=|\$$", word):
            calls[-1].append(word)
    return [call for call in calls if call]
