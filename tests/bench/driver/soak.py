"""Whether a long load run keeps its memory and descriptors flat."""

import contextlib
import os
import re
import statistics
import subprocess
import time
from pathlib import Path

from rig import Rig, judged, print_header, print_row

SECONDS = 600


def usage_of(process: int) -> tuple[float, int]:
    """Resident megabytes and open descriptors."""
    folder = Path(f"/proc/{process}")
    found = re.search(r"VmRSS:\s*(\d+)", (folder / "status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0, len(os.listdir(folder / "fd"))


def run(rig: Rig) -> None:
    seconds = rig.repeats(SECONDS)
    options = ["--engine", "go1.27-json", "--io", "buffer", "--rounds", 1, "--duration", seconds, "--rate", 5000]
    command = [rig.application, "load", "notes-write", *options, "--db", rig.scratch / "runs.db"]
    seen: dict[str, list[tuple[float, int]]] = {"jsongauge": [], "its server": []}
    with subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL) as host:
        end = time.monotonic() + seconds
        while time.monotonic() < end and host.poll() is None:
            time.sleep(1)
            with contextlib.suppress(OSError, IndexError):
                server = Path(f"/proc/{host.pid}/task/{host.pid}/children").read_text().split()[0]
                seen["its server"].append(usage_of(int(server)))
                seen["jsongauge"].append(usage_of(host.pid))
    if host.returncode != 0:
        raise SystemExit(f"{command} exited with {host.returncode}")

    print_header(f"A load run of {seconds} s", "process", "in its second tenth", "in its last", "flat")
    for name, usages in seen.items():
        tenth = max(1, len(usages) // 10)
        early, late = (
            [statistics.median(column) for column in zip(*part, strict=True)]
            for part in (usages[tenth : 2 * tenth], usages[-tenth:])
        )
        cells = (f"{megabytes:.1f} MB, {descriptors:.0f} descriptors" for megabytes, descriptors in (early, late))
        print_row(name, *cells, judged(late[0] <= 1.1 * early[0] and late[1] <= early[1]))
