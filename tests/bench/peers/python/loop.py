"""Prints the nanoseconds of a Python engine's generic call, by timeit: `loop.py FILE LIBRARY decode|encode`."""

import sys
import timeit
from pathlib import Path

from allocator import settle_allocator
from codec_calls import define_calls

CALLS = 15


def main(file: str, library: str, op: str) -> None:
    kept = settle_allocator()  # The engines' stated setting.
    names = {**define_calls(library, "generic"), "kept": kept, "text": Path(file).read_bytes()}
    # timeit turns the cycle collector off, and programs run with it.
    setup = "import gc; gc.enable()" + ("; value = decode(text)" if op == "encode" else "")
    timer = timeit.Timer("encode(value)" if op == "encode" else "decode(text)", setup, globals=names)
    # A str keeps its UTF-8 once it is encoded, so each call needs a value of its own, which the setup makes.
    repeats, calls = (CALLS, 1) if op == "encode" else (1, CALLS)
    timer.repeat(repeats, calls)  # The warm-up.
    print(sum(timer.repeat(repeats, calls)) / CALLS * 1e9)


main(*sys.argv[1:])
