"""The Python engine where /proc is read-only, as in some containers: `python_engine_test.py ENGINE.py`."""

import runpy
import sys
from pathlib import Path
from unittest import mock

engine = runpy.run_path(sys.argv[1])["Engine"]("json")
with mock.patch.object(Path, "write_text", side_effect=PermissionError):
    reply = engine.answer({"type": "memory", "warmup": 0, "iterations": 1})
if reply["type"] != "memory" or "gc_cycles" not in reply or "peak_rss_bytes" in reply:
    sys.exit(f"expected the collections without a peak, got {reply}")
