"""Each language's times on twitter.json, beside those of its usual harness."""

from collections.abc import Callable
from dataclasses import dataclass

import peers
from pairing import described, is_surely_beyond, is_within, rounds_of
from rig import Rig, judged, print_header, print_row

TOLERANCE = 0.05


@dataclass
class Harness:
    build: Callable[[Rig, str], peers.Peer]
    engines: list[str]
    models: list[str]
    pairs: int


HARNESSES = [
    Harness(
        peers.google_benchmark, ["simdjson", "simdjson-ondemand", "rapidjson", "nlohmann", "boost-json"], ["typed"], 120
    ),
    Harness(peers.criterion, ["serde-json", "simd-json", "sonic-rs"], ["generic", "typed"], 120),
    # Each JVM warms up for seconds.
    Harness(peers.jmh, ["jackson", "gson", "fastjson2"], ["typed"], 12),
    Harness(peers.node_loop, ["node"], ["generic"], 60),
    Harness(peers.timeit, ["python-json", "orjson", "msgspec"], ["generic"], 120),
]


def compare(rig: Rig, harness: Harness, engine: str) -> None:
    if not rig.engine(engine)["available"]:
        rig.jsongauge("engines", "setup", engine)
    peer = harness.build(rig, engine)
    cells = [(each["model"], each["op"]) for each in rig.engine(engine)["cells"] if each["io"] == "buffer"]
    for model, op in (cell for cell in cells if cell[0] in harness.models):
        with rounds_of(rig, engine, op, model, rig.twitter) as our_round:
            ratios = [our_round() / peer(op, model) for _ in range(rig.repeats(harness.pairs))]
        verdict = judged(is_within(ratios, TOLERANCE)) + (", surely" if is_surely_beyond(ratios, TOLERANCE) else "")
        print_row(f"`{engine}` {model} {op}", described(ratios), verdict)


def run(rig: Rig) -> None:
    print_header("Other languages, by turns with their harnesses", "cell", "our time against the peer's", "within 5%")
    for harness in HARNESSES:
        for engine in harness.engines:
            compare(rig, harness, engine)
