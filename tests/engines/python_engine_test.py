"""What only the inside of the Python engine shows: `python_engine_test.py ENGINE.py`."""

import runpy
import sys
from pathlib import Path
from unittest import mock

Engine = runpy.run_path(sys.argv[1])["Engine"]

# /proc is read-only in some containers.
with mock.patch.object(Path, "write_text", side_effect=PermissionError):
    reply = Engine("json").answer({"type": "memory", "warmup": 0, "iterations": 1})
if reply["type"] != "memory" or "gc_cycles" not in reply or "peak_rss_bytes" in reply:
    sys.exit(f"expected the collections without a peak, got {reply}")

engine, encoded, corpus = Engine("json"), [], '"größe"'.encode()
engine.calls["encode"] = encoded.append
with (
    mock.patch.object(Path, "read_bytes", return_value=corpus),
    mock.patch.object(Path, "read_text", return_value=f"0 {len(corpus)}"),
):
    engine.prepare({"op": "encode", "model": "generic", "io": "buffer", "threads": 1, "corpus": "", "documents": ""})
reply = engine.sample({"iterations": 3, "cpu_each": True})
if len(set(map(id, encoded))) != 3 or len(reply["each_cpu_ns"]) != 3 or reply["untimed_ns"] <= 0:
    sys.exit(f"expected a str of its own for each operation, got {reply}")
