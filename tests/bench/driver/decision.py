"""How soon a question about Go is answered, beside a run that measures every cell alike."""

import json
import subprocess
import time
from pathlib import Path

from rig import Json, Rig, judged, print_header, print_row


def reach(speedup: Json) -> float:
    return float(max(speedup["high"] / speedup["median"], speedup["median"] / speedup["low"]) - 1)


def watch(rig: Rig, *arguments: object) -> tuple[float | None, float, float]:
    """When the stored run first had an answer within 7%, how sharp that was at the end, and when the run ended."""
    database = rig.scratch / f"watched-{time.monotonic_ns()}.db"
    command = [str(word) for word in (rig.application, *arguments, "--db", database, "--json")]
    start, answered = time.monotonic(), None
    # Not a pipe, which the report would fill while a run that never gets sharp is still being watched.
    printed = database.with_suffix(".json")
    with printed.open("w") as file, subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL) as measuring:
        while answered is None and measuring.poll() is None:
            time.sleep(1)
            shown = subprocess.run([rig.application, "show", "1", "--db", database, "--json"], capture_output=True)
            decision = json.loads(shown.stdout or "{}").get("decision") or {}
            if decision.get("summary", "").startswith("Use ") and reach(decision["speedup"]) <= 0.07:
                answered = time.monotonic() - start
    report = json.loads(printed.read_text())
    return answered, reach(report["decision"]["speedup"]), time.monotonic() - start


def pieces_of(rig: Rig) -> list[Path]:
    """About 1, 60 and 600 kB."""
    whole = json.loads(rig.twitter.read_bytes())
    small, middle = rig.scratch / "small.json", rig.scratch / "middle.json"
    small.write_text(json.dumps(whole["statuses"][0]["user"]["entities"] | whole["search_metadata"], indent=8))
    middle.write_text(json.dumps({"statuses": whole["statuses"][:13]}, ensure_ascii=False))
    return [small, middle, rig.twitter]


def run(rig: Rig) -> None:
    engines = [each for each in rig.jsongauge("engines")["engines"] if each.get("language") == "Go"]
    alike = ["--model", "typed", "--engine", ",".join(each["id"] for each in engines)]
    print_header("Time to a decision", "files", "command", "decided", "gain at the end", "ended", "target")
    for title, files, limit in (("twitter.json", [rig.twitter], 20), ("1, 60 and 600 kB", pieces_of(rig), 45)):
        commands = {"choose": []} | ({"run": alike} if len(files) == 1 else {})
        for command, more in commands.items():
            answered, sharp, ended = watch(rig, command, *files, *more)
            verdict = judged(answered is not None and answered <= limit and ended <= 60) if not more else ""
            decided = f"{answered:.0f} s" if answered else "never"
            print_row(title, f"`{command}`", decided, f"±{sharp:.1%}", f"{ended:.0f} s", verdict)
