"""The engine for Python's json, orjson and msgspec: `engine.py LIBRARY`. It speaks docs/protocol.md."""

# ruff: noqa: E402
import gc
import importlib
import itertools
import json
import os
import platform
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

# The modules beside this one must load under PYTHONSAFEPATH too, and leave no cache in an installed folder.
sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True

from allocator import settle_allocator
from codec_calls import CALLS, SETTINGS, TYPED_NOTE, define_calls
from neutral_walk import walk
from shape_types import read_type
from step_profile import PERIOD_NS, StepProfile

Message = dict[str, Any]

# Fresh values are made in batches of this much JSON, which keeps the clock's cost out of a tiny document's time.
FRESH_BATCH_BYTES = 100_000


def status_bytes(label: str) -> int:
    return int(Path("/proc/self/status").read_text().split(label + ":")[1].split()[0]) * 1024


def reset_peak() -> "int | None":
    """The resident bytes, from which the peak starts again. None where the kernel cannot reset it."""
    try:
        resident = status_bytes("VmRSS")
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return None
    return resident


def collections() -> int:
    return sum(generation["collections"] for generation in gc.get_stats())


def live_heap(size: int) -> list[Any]:
    """Stands for a service's own data: containers, which each full collection has to trace."""
    if size == 0:
        return []
    record = [None] * 8
    gc.disable()
    records = [record.copy() for _ in range(size // (sys.getsizeof(record) + 8))]
    gc.enable()
    gc.collect()
    return records


class Engine:
    """Each request has a method of its name, which returns the reply's fields."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.library = importlib.import_module(name)
        self.calls = define_calls(name, "generic")
        self.op = "decode"
        self.texts: list[bytes] = []
        self.inputs: list[Any] = []
        self.needs_fresh_values = False
        self.untimed_ns = 0
        self.results: list[Any] = []
        self.held: list[Any] = []
        self.kept_blocks: list[bytes] = []

    def hello(self, _: Message) -> Message:
        python = f"{platform.python_implementation()} {platform.python_version()}"
        version = platform.python_version() if self.name == "json" else self.library.__version__
        heading = f"# {self.name} {version} on {python}\nimport {self.name}\n"
        settings = SETTINGS[self.name]
        return {
            "protocol": 1,
            "language": "Python",
            "library": self.name,
            "standard_library": self.name == "json",
            "version": version,
            "toolchain": python,
            "holds_heap": True,
            "settings": f"{settings}; bytes in and out; the cycle collector is on; strings are encoded once; "
            "freed memory is kept, as in a long-running process",
            "cells": [
                {"op": op, "model": model, "io": "buffer", "code": f"{heading}\n{call}\n"}
                | ({"note": TYPED_NOTE} if model == "typed" else {})
                for model, calls in CALLS[self.name].items()
                for op, call in calls.items()
            ],
        }

    def prepare(self, request: Message) -> Message:
        if request["model"] not in CALLS[self.name] or (request["io"], request["threads"]) != ("buffer", 1):
            raise ValueError(f"only {' and '.join(CALLS[self.name])} buffer cells on one thread are supported")
        document_type = read_type(request["shape"]) if request["model"] == "typed" else None
        self.calls = define_calls(self.name, request["model"], document_type)
        corpus = Path(request["corpus"]).read_bytes()
        spans = [map(int, line.split()) for line in Path(request["documents"]).read_text().splitlines()]
        self.op, self.results = request["op"], []
        self.inputs = self.texts = [corpus[offset : offset + length] for offset, length in spans]
        if self.op == "encode":
            self.inputs = self.decoded()
        # CPython keeps the UTF-8 that an encoder asks a str for, and a program seldom encodes the same str again.
        self.needs_fresh_values = self.op == "encode" and (not corpus.isascii() or b"\\u" in corpus)
        self.held = live_heap(request.get("heap_bytes", 0))
        return {}

    def decoded(self) -> list[Any]:
        return [self.calls["decode"](text) for text in self.texts]

    def batches(self, iterations: int) -> Iterator[Iterable[list[Any]]]:
        """The inputs of each operation. What it takes to make them is added to `untimed_ns`."""
        if not self.needs_fresh_values:
            yield itertools.repeat(self.inputs, iterations)
            return
        size = FRESH_BATCH_BYTES // sum(map(len, self.texts)) + 1
        start = time.process_time_ns()
        for done in range(0, iterations, size):
            # Freed after the decoding, the old values would push the new ones out of the CPU's cache.
            self.inputs = []
            batch = [self.decoded() for _ in range(min(size, iterations - done))]
            self.inputs = batch[-1]
            self.untimed_ns += time.process_time_ns() - start
            yield batch
            start = time.process_time_ns()
            batch.clear()
        self.untimed_ns += time.process_time_ns() - start

    def repeat(self, batch: Iterable[list[Any]]) -> None:
        call, results = self.calls[self.op], self.results
        for inputs in batch:
            results.clear()  # Freeing the previous result is part of the operation.
            results += map(call, inputs)

    def time_each(self, batch: Iterable[list[Any]], clock: Callable[[], int]) -> list[int]:
        call, results = self.calls[self.op], self.results
        readings = [clock()]
        for inputs in batch:
            results.clear()
            results += map(call, inputs)
            readings.append(clock())
        return readings

    def sample(self, request: Message) -> Message:
        by_cpu = request.get("cpu_each")
        clock = time.process_time_ns if by_cpu else time.perf_counter_ns
        elapsed, each, self.untimed_ns = 0, [], 0
        # Not in `prepare`: in the process for memory, pages that are kept would hide a part of the peak.
        if not self.kept_blocks:
            start = time.process_time_ns()
            self.kept_blocks = settle_allocator()
            self.untimed_ns = time.process_time_ns() - start
        for batch in self.batches(request["iterations"]):
            start = time.perf_counter_ns()
            if by_cpu or request.get("time_each"):
                readings = self.time_each(batch, clock)
                elapsed += time.perf_counter_ns() - start if by_cpu else readings[-1] - readings[0]
                each += [after - before for before, after in zip(readings, readings[1:])]
            else:
                self.repeat(batch)
                elapsed += time.perf_counter_ns() - start
        reply: Message = {"elapsed_ns": elapsed, "untimed_ns": self.untimed_ns}
        if each:
            reply["each_cpu_ns" if by_cpu else "each_ns"] = each
            reply["clock_ns"] = min(-clock() + clock() for _ in range(30))
        return reply

    def memory(self, request: Message) -> Message:
        """Python does not count its allocations, so those fields are left out."""
        gc.collect()
        resident = reset_peak()
        self.repeat(itertools.repeat(self.inputs, request["warmup"]))
        before = collections()
        self.repeat(itertools.repeat(self.inputs, request["iterations"]))
        reply = {"gc_cycles": collections() - before}
        if resident is not None:
            reply["peak_rss_bytes"] = max(status_bytes("VmHWM") - resident, 0)
        return reply

    def verify(self, request: Message) -> Message:
        if "values" in request:
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(5000)  # For the walk alone: the codecs keep Python's usual limit.
            try:
                values = self.inputs if self.op == "encode" else self.results
                Path(request["values"]).write_bytes("".join([walk(value) + "\n" for value in values]).encode())
            finally:
                sys.setrecursionlimit(limit)
        if "output" in request:
            Path(request["output"]).write_bytes(b"".join([text + b"\n" for text in self.results]))
        return {}

    def profile(self, request: Message) -> Message:
        iterations, deadline = 0, time.perf_counter_ns() + request["duration_ns"]
        with StepProfile(f"{self.name}.{self.op}", self.calls[self.op], self.results) as steps:
            while iterations == 0 or time.perf_counter_ns() < deadline:
                for batch in self.batches(1):
                    for inputs in batch:
                        steps.operate(inputs)
                iterations += 1
        Path(request["path"]).write_text(steps.folded())
        return {"format": "folded", "period_ns": PERIOD_NS, "iterations": iterations}

    def answer(self, request: Message) -> Message:
        try:
            if request["type"] not in ("hello", "prepare", "sample", "memory", "verify", "profile"):
                raise ValueError(f"unknown request {request['type']}")
            return {"type": request["type"], **getattr(self, request["type"])(request)}
        except Exception as error:  # A codec may raise anything, and the host must hear of it.
            return {"type": "error", "message": f"{type(error).__name__}: {error}"}


def main() -> None:
    engine = Engine(sys.argv[1])
    descriptor = int(os.environ["JSONGAUGE_FD"])
    with open(descriptor, "rb", closefd=False) as requests, open(descriptor, "wb") as replies:
        for line in requests:
            replies.write(json.dumps(engine.answer(json.loads(line))).encode() + b"\n")
            replies.flush()


if __name__ == "__main__":
    main()
