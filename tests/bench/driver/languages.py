"""Each language's times on twitter.json, beside those of its usual harness."""

import os
import re
from pathlib import Path

from rig import SOURCE, Rig, judged, output_of, print_header, print_row

PEERS = SOURCE / "tests/bench/peers"


def types_of(rig: Rig, engine: str, name: str) -> Path:
    path = rig.scratch / name
    path.parent.mkdir(parents=True, exist_ok=True)
    # One file serves all Rust engines when it leaves their own value type to the peer.
    path.write_text(
        re.sub(r"\ntype Value = .*", "", rig.jsongauge("inspect", rig.twitter, "--engine", engine)["types"])
    )
    return path


def compare(rig: Rig, peer: str, budget: int, *arguments: Path, pinned: bool = False, **settings: str) -> None:
    """The host charges a runtime's helper threads to the one CPU that it gives, so their peers get one too."""
    pin = ["taskset", "-c", min(os.sched_getaffinity(0))] if pinned else []
    command = [*pin, PEERS / peer / "run.sh", rig.twitter, *arguments]
    rows = [line.split() for line in output_of(command, None, **settings).splitlines()]
    engines, models = (list(dict.fromkeys(row[column] for row in rows)) for column in (0, 2))
    options = ["--engine", ",".join(engines), "--model", ",".join(models), "--budget", budget, "--throughput-only"]
    results = rig.jsongauge("run", rig.twitter, *options)["results"]
    ours = {(each["engine"], each["op"], each["model"]): each.get("ns_per_op") for each in results}
    for engine, op, model, *figures in rows:
        median, low, high = map(float, figures)
        time = ours[engine, op, model]["median"]
        gaps = [f"{each / median - 1:+.0%}" for each in (time, low, high)]
        met = abs(time / median - 1) <= 0.05 or low <= time <= high
        print_row(
            f"`{engine}` {model} {op}", f"{median / 1000:,.0f} µs", f"{gaps[1]} to {gaps[2]}", gaps[0], judged(met)
        )


def run(rig: Rig) -> None:
    print_header("Other languages beside their harnesses", "cell", "peer", "its spread", "jsongauge", "within 5%")
    compare(rig, "cpp", 12, types_of(rig, "nlohmann", "cpp/types.h").parent, rig.build / "libexec/jsongauge")
    compare(rig, "rust", 20, types_of(rig, "serde-json", "types.rs"))
    for engine in ("jackson", "gson", "fastjson2"):
        types_of(rig, engine, f"java/{engine}/Document.java")
        # One JVM differs from the next by more than 5%, which a single fork would hide.
        compare(
            rig, "java", 90 if engine == "fastjson2" else 30, rig.scratch / "java", ENGINES=engine, JMH_OPTIONS="-f 3"
        )
    compare(rig, "javascript", 12, pinned=True)
    compare(rig, "python", 12, pinned=True)
