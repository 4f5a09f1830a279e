"""How long `jsongauge import` takes on 100 MB, in each format that grows that large."""

import random
import statistics
import time
from pathlib import Path

from rig import Rig, output_of, print_header, print_row

SIZE = 100_000_000
BENCHMARKS = 1000

GO_LINE = "Benchmark%s-8 100 %d ns/op %.2f MB/s 2076688 B/op 32125 allocs/op"
# A head, a row that takes a name, a time and a rate, and a tail.
FORMATS = {
    "`go test -bench`": ("goos: linux\n", GO_LINE + "\n", ""),
    "`go test -json`": ("", '{"Action":"output","Package":"example.org/x","Output":"' + GO_LINE + '\\n"}\n', ""),
    "Google Benchmark": (
        '{"benchmarks":[\n',
        '{"name":"%s","run_type":"iteration","iterations":100,'
        '"real_time":%d,"bytes_per_second":%.2fe6,"time_unit":"ns"},\n',
        '{"name":"last","real_time":1000}]}\n',
    ),
}


def write_results(path: Path, head: str, row: str, tail: str) -> int:
    """Repeats the benchmarks until the file is full, and returns how many lines it has."""
    source = random.Random(1)
    rows = size = 0
    with path.open("w") as file:
        file.write(head)
        while size < SIZE:
            nanoseconds = 1e6 * (1 + source.random())
            name = f"Decode/file=f{rows % BENCHMARKS // 5}/lib=l{rows % 5}"
            size += file.write(row % (name, nanoseconds, 1e9 / nanoseconds))
            rows += 1
        file.write(tail)
    return rows + (head + tail).count("\n")


def seconds_to_import(rig: Rig, results: Path) -> float:
    database = rig.scratch / "import.db"
    start = time.monotonic()
    output_of([rig.application, "import", results, "--db", database])
    seconds = time.monotonic() - start
    database.unlink()
    return seconds


def run(rig: Rig) -> None:
    print_header(f"Importing 100 MB of {BENCHMARKS:,} benchmarks", "format", "lines", "time")
    results = rig.scratch / "results"
    for title, parts in FORMATS.items():
        lines = write_results(results, *parts)
        seconds = statistics.median(seconds_to_import(rig, results) for _ in range(rig.repeats(3)))
        print_row(title, f"{lines:,}", f"{seconds:.1f} s")
