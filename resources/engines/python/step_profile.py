"""A CPU profile from timing the steps of each operation.

Python's own profilers see a call into C as one step, and a sampler's signal is handled only once that call returns.
So this reads the CPU clock around each step. Within the codec's call only the cycle collector can be told apart:
what the codec allocates there counts as its own work.
"""

import gc
import time
from collections.abc import Callable
from typing import Any

# The CPU time that one count stands for.
PERIOD_NS = 250_000


class StepProfile:
    """Runs operations inside a `with` block, and adds up the CPU time of their steps."""

    def __init__(self, call_name: str, call: Callable[[Any], Any], results: list[Any]) -> None:
        self.call_name = call_name
        self.call = call
        self.results = results
        self.calling_ns = self.freeing_ns = self.collecting_ns = 0
        # This includes the collections between operations, which the profile leaves out.
        self.collector_clock_ns = 0

    def __enter__(self) -> "StepProfile":
        gc.callbacks.append(self.note_collection)
        return self

    def __exit__(self, *_: object) -> None:
        gc.callbacks.remove(self.note_collection)

    def note_collection(self, phase: str, _: dict[str, int]) -> None:
        self.collector_clock_ns += time.process_time_ns() * (-1 if phase == "start" else 1)

    def working_clock_ns(self) -> int:
        # In this order, since from Python 3.12 a collection may start as the clock's call returns.
        return -self.collector_clock_ns + time.process_time_ns()

    def operate(self, inputs: list[Any]) -> None:
        call, results, clock = self.call, self.results, self.working_clock_ns
        collected_before = self.collector_clock_ns
        idle, start = clock(), clock()
        results.clear()
        freed = clock()
        results += map(call, inputs)
        end = clock()
        reading = start - idle  # What reading the clock adds to each step.
        self.freeing_ns += freed - start - reading
        self.calling_ns += end - freed - reading
        self.collecting_ns += self.collector_clock_ns - collected_before

    def folded(self) -> str:
        spent = {self.call_name: self.calling_ns, "free_result": self.freeing_ns, "collect_cycles": self.collecting_ns}
        counts = {step: round(ns / PERIOD_NS) for step, ns in spent.items()}
        return "".join(f"python:{step} {count}\n" for step, count in counts.items() if count > 0)
