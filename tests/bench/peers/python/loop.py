"""Times the calls of the Python engines with timeit: `loop.py FILE [SHAPE.json]`. run.sh describes the output."""

import multiprocessing
import statistics
import sys
import timeit
from pathlib import Path

from codec_calls import CALLS, define_calls
from shape_types import read_type

REPEATS = 7
REPEAT_SECONDS = 0.25


def measure(library: str, model: str, op: str, file: str, shape: str) -> None:
    text = Path(file).read_bytes()
    names = {**define_calls(library, model, read_type(shape) if model == "typed" else None), "text": text}
    # timeit turns the cycle collector off, and programs run with it.
    setup = "import gc; gc.enable()" + ("; value = decode(text)" if op == "encode" else "")
    timer = timeit.Timer("encode(value)" if op == "encode" else "decode(text)", setup, globals=names)
    calls, seconds = timer.autorange()
    # A str keeps its UTF-8 once it is encoded, so each call needs a value of its own, which the setup makes.
    if op == "encode" and (not text.isascii() or b"\\u" in text):
        calls = int(REPEAT_SECONDS / timeit.timeit("encode(decode(text))", number=1, globals=names)) + 1
        totals = [sum(timer.repeat(calls, 1)) for _ in range(REPEATS)]
    else:
        calls = int(calls * REPEAT_SECONDS / seconds) + 1
        totals = timer.repeat(REPEATS, calls)
    figures = [round(pick(totals) / calls * 1e9) for pick in (statistics.median, min, max)]
    print("python-json" if library == "json" else library, op, model, *figures)


def main(file: str, shape: str = "") -> None:
    for library, models in CALLS.items():
        for model in models if shape else ["generic"]:
            for op in models[model]:
                # A process for each, since the allocator's thresholds follow what has run.
                process = multiprocessing.Process(target=measure, args=(library, model, op, file, shape))
                process.start()
                process.join()
                if process.exitcode != 0:
                    sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
