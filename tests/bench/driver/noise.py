"""Ways to make a quiet machine noisy."""

import contextlib
import ctypes
import fcntl
import multiprocessing
import os
import random
import struct
import time
from collections.abc import Callable, Iterator

PERF_EVENT_OPEN, ENABLE, DISABLE = 298, 0x2400, 0x2401


def hog(cpu: int) -> None:
    """Busy and asleep by turns, for 0.2 s on average."""
    source = random.Random(cpu)
    parent = os.getppid()
    memory = bytearray(16_000_000)
    while os.getppid() == parent:
        end = time.monotonic() + source.expovariate(5)
        while time.monotonic() < end:
            memory.count(1)
        time.sleep(source.expovariate(5))


def open_timer(cpu: int) -> int:
    """One that interrupts `cpu` every 20 µs and records nothing. Below 0 without the privilege for it."""
    attributes = struct.pack("IIQQQQQ", 1, 64, 0, 20_000, 0, 0, 1).ljust(64, b"\0")
    return int(ctypes.CDLL(None).syscall(PERF_EVENT_OPEN, attributes, -1, cpu, -1, 0))


def switch_speed(cpu: int) -> None:
    """Slows a CPU for spells of 24 ms on average, and one in ten of 320 ms, as a stranger on its core's other thread
    does. Unlike a hog's time, that of the interrupts is charged to whatever runs."""
    source = random.Random(cpu)
    parent = os.getppid()
    timer = open_timer(cpu)
    while os.getppid() == parent:
        for request in (ENABLE, DISABLE):
            fcntl.ioctl(timer, request)
            time.sleep(source.expovariate(1 / (0.32 if source.random() < 0.1 else 0.024)))


def can_switch_speed() -> bool:
    timer = open_timer(min(os.sched_getaffinity(0)))
    if timer >= 0:
        os.close(timer)
    return timer >= 0


@contextlib.contextmanager
def beside(noise: Callable[[int], None] | None) -> Iterator[None]:
    """Runs `noise` once for each CPU."""
    cpus = os.sched_getaffinity(0) if noise else ()
    processes = [multiprocessing.Process(target=noise, args=(cpu,), daemon=True) for cpu in cpus]
    for process in processes:
        process.start()
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.join()


def speeds() -> dict[str, Callable[[int], None] | None]:
    """The machine as it is, and with two speeds where we may give it those."""
    return {"as it is": None} | ({"two speeds": switch_speed} if can_switch_speed() else {})
