"""What can be checked by reading: links, paths, and the names of subcommands and options."""

import re
from collections.abc import Iterator
from pathlib import Path

from manual import Page, Passage, calls_in, pages_of
from usage import APPLICATION, OPTION, Usage, unknown_options

TREE = re.compile(r"(app|core|docs|packaging|resources|tests|ui|\.ci)/")


def broken_links(page: Page) -> Iterator[Passage]:
    for link in page.links():
        if "://" in link.text:
            continue
        name, _, anchor = link.text.partition("#")
        target = page.path.parent / name if name else page.path
        if not target.exists():
            yield Passage(link.line, f"there is no file {name}")
        elif anchor and anchor not in Page(target).anchors():
            yield Passage(link.line, f"{target.name} has no heading #{anchor}")


def problems_of_span(span: str, usage: Usage) -> list[str]:
    first, _, rest = span.partition(" ")
    if TREE.match(first) and not rest:
        # A word in capitals, as in schema-N.sql, is a placeholder. A name without an extension may be that of a module.
        pattern = re.sub(r"\b[A-Z]+\b", "*", first).rstrip("/")
        found = any(usage.source.glob(pattern)) or any(usage.source.glob(pattern + ".*"))
        return [] if found else [f"there is no {first}"]
    if first in usage.subcommands and rest:
        span = "jsongauge " + span
    elif first not in (*APPLICATION, "cmake", "ctest") and not TREE.match(first):
        return []
    return [problem for call in calls_in(span) for problem in usage.problems_of(call)]


def proofread(page: Page, usage: Usage) -> Iterator[Passage]:
    yield from broken_links(page)
    for span in page.spans():
        yield from (Passage(span.line, problem) for problem in problems_of_span(span.text, usage))
    # A table of options is the application's, or that of a script which the page calls.
    scripts = {
        usage.source / call[0] for each in page.commands() for call in calls_in(each.text) if TREE.match(call[0])
    }
    known = " ".join([usage.all_options(), *(script.read_text() for script in scripts if script.is_file())])
    for row in page.option_rows():
        yield from (Passage(row.line, problem) for problem in unknown_options(OPTION.findall(row.text), known))
    for command in page.commands():
        for call in calls_in(command.text):
            yield from (Passage(command.line, problem) for problem in usage.problems_of(call))
    for block in page.blocks("", "text"):
        if re.search(r"(?m)^(\$ |jsongauge [a-z\[-]|packaging/|sudo |cmake )", block.text):
            yield Passage(block.line, "this block holds a command, so mark it as sh")


def omissions(source: Path, usage: Usage) -> Iterator[str]:
    """What the manual as a whole leaves out."""
    readme, *pages = pages_of(source)
    for page in pages:
        if not re.search(rf"(?m)^\| \[.*\]\(docs/{re.escape(page.path.name)}\) \|", readme.prose):
            yield f"the README's tables do not list docs/{page.path.name}"
    code = " ".join(each.text for page in pages for each in [*page.spans(), *page.commands()])
    for name in sorted({*usage.subcommands, *OPTION.findall(usage.all_options())} - set(re.findall(r"[\w-]+", code))):
        yield f"no page mentions {name}"
