"""What every benchmark needs: the application, its peers, corpora and a table to fill."""

import json
import os
import random
import re
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[3]
GO_MODULE = SOURCE / "tests/bench/go"
GO_PACKAGES = {
    "go1.26-json": "json",
    "go1.27-json": "json",
    "go1.27-json-legacy": "json",
    "go1.27-json-v2": "jsonv2",
    "sonic": "sonic",
}
# The engine that stands for each language.
LANGUAGES = {"C++": "rapidjson", "Go": "go1.26-json"}

GO_ENGINES = [*GO_PACKAGES, "sonic-fastest", "goccy", "jsoniter", "segmentio"]

Json = dict[str, Any]


def finished(command: list[Any], cwd: Path | None = None, **environment: Any) -> subprocess.CompletedProcess[str]:
    variables = os.environ | {name: str(value) for name, value in environment.items()}
    done = subprocess.run([str(part) for part in command], cwd=cwd, env=variables, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command} exited with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done


def output_of(command: list[Any], cwd: Path | None = None, **environment: Any) -> str:
    return finished(command, cwd, **environment).stdout


def go_times(text: str) -> list[float]:
    return [float(figure) for figure in re.findall(r"([\d.]+) ns/op", text)]


def print_header(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_row(*cells: Any) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def judged(met: bool) -> str:
    return "met" if met else "**missed**"


@dataclass
class Rig:
    build: Path
    scratch: Path
    twitter: Path
    effort: float
    shuffler: random.Random = field(default_factory=lambda: random.Random(1))

    def repeats(self, usual: int) -> int:
        return max(1, round(usual * self.effort))

    @property
    def application(self) -> Path:
        return self.build / "bin/jsongauge"

    def tool(self, name: str) -> Path:
        return self.build / "tests/bin" / name

    def jsongauge(self, *arguments: Any) -> Json:
        """The reply of a subcommand, with its wall time as `seconds` and its standard error as `said`."""
        start = time.monotonic()
        command = [self.application, *arguments, "--json", "--db", self.scratch / "runs.db"]
        done = finished(command, JSONGAUGE_ENGINE_PATH=self.scratch / "engines")
        reply: Json = json.loads(done.stdout)
        return reply | {"seconds": time.monotonic() - start, "said": done.stderr}

    def engine(self, name: str) -> Json:
        return next(each for each in self.jsongauge("engines")["engines"] if each["id"] == name)

    def compare(self, corpus: Path, engines: list[str], budget: float, op: str = "decode", *more: Any) -> Json:
        named = [word for engine in engines for word in ("--engine", engine)]
        report = self.jsongauge("run", corpus, *named, "--op", op, "--budget", budget, "--throughput-only", *more)
        for result in report["results"]:
            if "ns_per_op" not in result:
                raise SystemExit(f"{result['label']} has no figure: {result.get('reason')}")
        return report

    def go_build(self, engine: str, *arguments: Any) -> None:
        """With the toolchain and settings of a shipped engine."""
        recipe = json.loads((self.build / f"libexec/jsongauge/{engine}.json").read_text())["go"]
        settings = {"GOTOOLCHAIN": recipe["toolchain"], "GOEXPERIMENT": recipe["experiment"] or ","}
        output_of(["go", *arguments], GO_MODULE, CGO_ENABLED=0, GOFLAGS="-trimpath -buildvcs=false", **settings)

    def go_loops(self, engine: str, layout: int = 0) -> Path:
        """A `layout` above 0 seeds a shuffle of the functions."""
        program = self.scratch / f"{engine}-{layout}.test"
        if not program.exists():
            options = ["-c", "-vet=off", f"-ldflags=-randlayout={layout}", "-o", program]
            self.go_build(engine, "test", *options, "./" + GO_PACKAGES[engine])
        return program

    def cpp_loops(self, layout: int = 0) -> Path:
        if layout == 0:
            return self.tool("plain_loops")
        program, code = self.scratch / f"plain_loops-{layout}", self.scratch / "plain"
        if not code.exists():
            code.mkdir()
            flags = ["-std=c++20", "-O3", "-DNDEBUG", "-DRAPIDJSON_SSE2", "-ffunction-sections"]
            output_of(["c++", *flags, "-c", *(SOURCE / "tests/bench/plain").glob("*.cpp")], code)
        if not program.exists():
            shuffle = ["-fuse-ld=lld", f"-Wl,--shuffle-sections=.text*={layout}"]
            output_of(["c++", *shuffle, *code.iterdir(), "-lbenchmark", "-lsimdjson", "-o", program])
        return program

    def plain_time(self, engine: str, op: str, corpus: Path, seconds: float, layout: int = 0) -> float:
        """Nanoseconds an operation, by testing.B or Google Benchmark."""
        if engine in GO_PACKAGES:
            options = [f"-test.bench={op.title()}", f"-test.benchtime={seconds}s"]
            return go_times(output_of([self.go_loops(engine, layout), *options], CORPUS=corpus, GOMAXPROCS=1))[0]
        options = [f"filter=^{engine}/{op}", f"min_time={seconds}", "format=json"]
        text = output_of([self.cpp_loops(layout), *("--benchmark_" + each for each in options)], CORPUS=corpus)
        return float(json.loads(text)["benchmarks"][0]["real_time"])

    def records(self, size: int) -> Path:
        """An array of about `size` bytes of seeded orders, which every engine reads exactly."""
        path = self.scratch / f"records-{size}.json"
        if path.exists():
            return path
        source = random.Random(1)
        words = ["alpha", "bravo", "charlie", "delta", "écho", "foxtrot", "golf", "hôtel", "india", "juliett"]
        orders = [
            {
                "id": number,
                "customer": {"name": " ".join(source.choices(words, k=2)), "active": source.random() < 0.8},
                "note": " ".join(source.choices(words, k=source.randint(5, 30))),
                "total": source.randint(4, 40_000) / 4,
                "tags": source.choices(words, k=3),
                "coupon": None,
            }
            for number in range(400)
        ]
        block = json.dumps(orders, ensure_ascii=False, separators=(",", ":"))[1:-1].encode()
        with path.open("wb") as file:
            for index in range(max(1, size // len(block))):
                file.write((b"," if index else b"[") + block)
            file.write(b"]")
        return path
