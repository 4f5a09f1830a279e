"""Builds each language's usual harness from ../peers, around the engines' own calls."""

import json
import re
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

from rig import SOURCE, Rig, output_of

PEERS = SOURCE / "tests/bench/peers"
ENGINES = SOURCE / "resources/engines"

# Times an operation on a model of twitter.json in a fresh process, and gives its nanoseconds.
Peer = Callable[[str, str], float]


def write_types(rig: Rig, engine: str, name: str) -> Path:
    path = rig.scratch / "peers" / engine / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(rig.jsongauge("inspect", rig.twitter, "--engine", engine)["types"])
    return path


def google_benchmark(rig: Rig, engine: str) -> Peer:
    folder, manifests = write_types(rig, engine, "types.h").parent, rig.build / "libexec/jsongauge"
    recipe = json.loads((manifests / f"{engine}.json").read_text())["cpp"]
    flags = [flag for flag in recipe["flags"] if flag not in ("-shared", "-fPIC")]
    includes = [f"-I{each}" for each in (SOURCE, manifests / recipe["include"], folder)]
    sources = [manifests / recipe["shape"], PEERS / "cpp/peer.cpp"]
    libraries = ["-Wl,--as-needed", "-lbenchmark", "-lsimdjson", "-lboost_json"]
    output_of(["c++", *flags, *includes, *sources, *libraries, "-o", "peer"], folder)

    def time(op: str, _: str) -> float:
        options = ["--benchmark_" + each for each in (f"filter={op}", "min_time=0.04", "format=json")]
        return float(
            json.loads(output_of([folder / "peer", *options], CORPUS=rig.twitter))["benchmarks"][0]["cpu_time"]
        )

    return time


def rust_codecs(folder: Path) -> set[tuple[str, str]]:
    packages = tomllib.loads((folder / "Cargo.lock").read_text())["package"]
    names = ("serde", "serde_json", "simd-json", "sonic-rs")
    return {(each["name"], each["version"]) for each in packages if each["name"] in names}


def criterion(rig: Rig, engine: str) -> Peer:
    if rust_codecs(PEERS / "rust") != rust_codecs(ENGINES / "rust"):
        raise SystemExit(f"{PEERS}/rust/Cargo.lock has other versions of the codecs than the engines have")
    target = rig.scratch / "peers/rust"
    if not target.exists():
        # One file serves all Rust engines when it leaves their own value type to the peer.
        types = write_types(rig, engine, "types.rs")
        types.write_text(re.sub(r"\ntype Value = .*", "", types.read_text()))
        build = ["cargo", "build", "--release", "--locked", "--target-dir", target]
        output_of(build, PEERS / "rust", RUSTFLAGS="-C target-cpu=native", JSONGAUGE_TYPES=types)
    # The thresholds that the engines start with.
    malloc = f"glibc.malloc.mmap_threshold={32 << 20}:glibc.malloc.trim_threshold={64 << 20}"

    def time(op: str, model: str) -> float:
        cell, reports = f"{engine} {op} {model}", target / "reports"
        output_of([target / "release/jsongauge-peer", rig.twitter, reports, cell], GLIBC_TUNABLES=malloc)
        return float(json.loads((reports / cell / "new/estimates.json").read_text())["mean"]["point_estimate"])

    return time


def jmh(rig: Rig, engine: str) -> Peer:
    types, sources = write_types(rig, engine, "Document.java"), ENGINES / "java"
    folder = types.parent
    for project in (["-f", PEERS / "java/pom.xml"], ["-f", sources / "pom.xml", "-P", engine]):
        output_of(["mvn", "-B", "-q", "-C", *project, f"-Djars={folder}/jars"])
    path = ["-cp", f"{folder}/classes:{folder}/jars/*"]
    processor = ["-processor", "org.openjdk.jmh.generators.BenchmarkProcessor"]
    files = [PEERS / "java/Peer.java", types, *sources.glob("harness/*.java"), *sources.glob(f"{engine}/*.java")]
    output_of(["javac", "-encoding", "UTF-8", *processor, *path, "-d", folder / "classes", *files])
    # The JIT needs about 12 s for the readers that fastjson2 generates for twitter.json's classes.
    warm_up = 15 if engine == "fastjson2" else 5

    def time(op: str, model: str) -> float:
        parameters = {"engine": engine, "file": rig.twitter, "op": op, "model": model}
        cell = [word for name, value in parameters.items() for word in ("-p", f"{name}={value}")]
        options = ["-foe", "true", "-v", "SILENT", "-wi", warm_up]
        return float(output_of(["java", f"@{sources}/jvm.options", *path, "peer.Peer", *options, *cell]))

    return time


def node_loop(rig: Rig, _: str) -> Peer:
    return lambda op, _: float(output_of(["node", PEERS / "javascript/loop.js", rig.twitter, op]))


def timeit(rig: Rig, engine: str) -> Peer:
    info = rig.engine(engine)
    packages = rig.scratch / "peers/python"
    if not info["standard_library"]:
        wheel = f"{info['library']}=={info['version']}"
        output_of([sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--target", packages, wheel])
    command = [sys.executable, "-B", PEERS / "python/loop.py", rig.twitter, info["library"]]
    return lambda op, _: float(output_of([*command, op], PYTHONPATH=f"{ENGINES}/python:{packages}"))
