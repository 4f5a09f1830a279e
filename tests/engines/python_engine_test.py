"""What only the inside of the Python engine shows: `python_engine_test.py ENGINE.py`."""

import json
import resource
import runpy
import sys
import tempfile
from pathlib import Path
from unittest import mock

Engine = runpy.run_path(sys.argv[1])["Engine"]


def prepare(engine: Engine, op: str, corpus: bytes) -> None:
    with (
        mock.patch.object(Path, "read_bytes", return_value=corpus),
        mock.patch.object(Path, "read_text", return_value=f"0 {len(corpus)}"),
    ):
        engine.prepare({"op": op, "model": "generic", "io": "buffer", "threads": 1, "corpus": "", "documents": ""})


# /proc is read-only in some containers.
with mock.patch.object(Path, "write_text", side_effect=PermissionError):
    reply = Engine("json").answer({"type": "memory", "warmup": 0, "iterations": 1})
if reply["type"] != "memory" or "gc_cycles" not in reply or "peak_rss_bytes" in reply:
    sys.exit(f"expected the collections without a peak, got {reply}")

engine, encoded = Engine("json"), []
prepare(engine, "encode", '"größe"'.encode())
engine.sample({"iterations": 1})  # The first also has the heap's settling as untimed work.
engine.calls["encode"] = encoded.append
reply = engine.sample({"iterations": 3, "cpu_each": True})
if len(set(map(id, encoded))) != 3 or len(reply["each_cpu_ns"]) != 3 or reply["untimed_ns"] <= 0:
    sys.exit(f"expected a str of its own for each operation, got {reply}")

# An operation's memory is kept for the next. Otherwise each would fault in hundreds of pages, by the heap's accidents.
records = [{"id": number, "name": f"größe {number}" * 5} for number in range(8000)]
corpus = json.dumps(records, ensure_ascii=False).encode()
for op in ("decode", "encode"):
    prepare(engine, op, corpus)
    engine.sample({"iterations": 5})
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    engine.sample({"iterations": 20})
    if (faults := (resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before) / 20) > 50:
        sys.exit(f"expected a warm {op} to keep its memory, got {faults} page faults an operation")

# The host holds only a sample without untimed work against its wall clock.
prepare(engine, "decode", corpus)
if (reply := engine.sample({"iterations": 1}))["untimed_ns"] != 0:
    sys.exit(f"expected no untimed work in a warm decode, got {reply}")

# Each list that is decoded brings the cycle collector nearer, and the result is freed by the next operation.
with tempfile.TemporaryDirectory() as folder:
    files = {name: str(Path(folder, name)) for name in ("corpus", "documents", "path")}
    size = Path(files["corpus"]).write_text(str([[0.5]] * 20_000))
    Path(files["documents"]).write_text(f"0 {size}")
    engine.prepare({"op": "decode", "model": "generic", "io": "buffer", "threads": 1, **files})
    engine.sample({"iterations": 1})
    engine.profile({"duration_ns": 200_000_000, **files})
    steps = Path(files["path"]).read_text().split()[::2]
if steps != ["python:json.decode", "python:free_result", "python:collect_cycles"]:
    sys.exit(f"expected the call, freeing and collecting in the profile, got {steps}")
