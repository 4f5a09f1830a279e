"""How the host's time and memory grow with the corpus."""

import os
import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rig import Rig, judged, print_header, print_row

SIZES = [10_000_000, 100_000_000, 1_000_000_000]


@dataclass
class Cost:
    wall_s: float
    cpu_s: float
    peak_bytes: float


def cost_of(rig: Rig, *arguments: Any) -> Cost:
    """The CPU time and memory are the host's alone, without its engines'."""
    start = time.monotonic()
    command = [str(part) for part in (rig.application, *arguments, "--db", rig.scratch / "runs.db")]
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as host:
        process = Path(f"/proc/{host.pid}")
        while os.waitid(os.P_PID, host.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
            found = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())
            peak = int(found[1]) * 1024 if found else peak
            time.sleep(0.002)
        wall = time.monotonic() - start
        # User and system time of all its threads; the fields after the name begin with the third.
        fields = (process / "stat").read_text().rpartition(")")[2].split()
        cpu = max(int(fields[11]) + int(fields[12]), 1) / os.sysconf("SC_CLK_TCK")
    if host.returncode != 0:
        raise SystemExit(f"{command} exited with {host.returncode}")
    return Cost(wall, cpu, peak)


def median_cost(rig: Rig, *arguments: Any) -> Cost:
    return sorted((cost_of(rig, *arguments) for _ in range(3)), key=lambda cost: cost.cpu_s)[1]


def print_loading(rig: Rig) -> None:
    print_header("Loading 100 MB", "corpus", "`jsongauge inspect`", "simdjson's parse", "ratio", "at most 3×")
    tweets = rig.scratch / "tweets.json"
    document = rig.twitter.read_bytes()
    tweets.write_bytes(b"[" + b",".join([document] * round(SIZES[1] / len(document))) + b"]")
    for title, corpus in (("generated records", rig.records(SIZES[1])), ("copies of twitter.json", tweets)):
        pairs = [
            (cost_of(rig, "inspect", corpus).wall_s, rig.plain_time("simdjson", "first-decode", corpus, 0) / 1e9)
            for _ in range(rig.repeats(9))
        ]
        ratio = statistics.median(ours / peer for ours, peer in pairs)
        times = (f"{statistics.median(column):.2f} s" for column in zip(*pairs, strict=True))
        print_row(title, *times, f"{ratio:.1f}×", judged(ratio <= 3))


def run(rig: Rig) -> None:
    print_loading(rig)
    print_header("Growth of the host's CPU time and memory", "command", "10 MB", "100 MB", "1 GB", "linear")
    one_round = ["--engine", "simdjson", "--op", "decode", "--budget", 0.001, "--throughput-only"]
    for command, options in (("inspect", []), ("run", one_round)):
        costs = [median_cost(rig, command, rig.records(size), *options) for size in SIZES]
        # Ten times the size may cost eleven times as much, for noise.
        steps = zip(costs, costs[1:], strict=False)
        linear = all(b.cpu_s <= 11 * a.cpu_s and b.peak_bytes <= 11 * a.peak_bytes for a, b in steps)
        cells = (f"{cost.cpu_s:.2f} s, {cost.peak_bytes / 1e6:,.0f} MB" for cost in costs)
        print_row(f"`{command}`", *cells, judged(linear))
