"""A temporary home in which a page's commands run, with the files and services that the manual names."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from manual import Page
from usage import APPLICATION

HERE = Path(__file__).resolve().parent
# Only these are started, so that a new line in the manual cannot change the machine that tests it.
PROGRAMS = (*APPLICATION, "benchstat", "go")
PATIENCE_SECONDS = 240


class Service(BaseHTTPRequestHandler):
    """The reader's own service."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        body = (HERE / "fixtures/orders.json").read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # A load test opens all its connections at once.
    request_queue_size = 256


class Stage:
    def __init__(self, home: Path, source: Path, build: Path, port: int) -> None:
        self.folder = home / "shop"
        shutil.copytree(HERE / "fixtures", self.folder)
        for name in ("bench", "corpora"):
            (self.folder / name).mkdir()
        for name in ("bench/orders.json", "corpora/twitter.json"):
            shutil.copy(self.folder / "orders.json", self.folder / name)
        # The reader is told to save these two.
        for name, page, language in (("mine.py", "own-engines.md", "python"), ("order.go", "own-types.md", "go")):
            (self.folder / name).write_text(Page(source / "docs" / page).blocks(language)[0].text)
        # Made here, since a go.mod in the source tree would be linted as one of the project's modules.
        (self.folder / "go.mod").write_text("module shop\n\ngo 1.21\n")
        (self.folder / "resources").symlink_to(source / "resources")

        shim = shlex.join([sys.executable, "-B", str(HERE / "shim.py"), str(build / "bin/jsongauge"), str(port)])
        for name in APPLICATION:
            path = self.folder / name if "/" in name else home / "bin" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'#!/bin/sh\nexec {shim} "$@"\n')
            path.chmod(0o755)

        path = f"{home}/bin:{build}/tests/tools:{os.environ['PATH']}:/usr/local/go/bin"
        self.environment = {
            **{name: value for name, value in os.environ.items() if not re.match("JSONGAUGE_|XDG_", name)},
            **settings_of_tools(path),
            **{f"XDG_{name}_HOME": str(home / name.lower()) for name in ("CACHE", "CONFIG", "DATA")},
            "HOME": str(home),
            "PATH": path,
            "QT_QPA_PLATFORM": "offscreen",
            # Compiled as the engines are, so that Go finds most packages in its cache.
            "CGO_ENABLED": "0",
            "GOFLAGS": "-trimpath -buildvcs=false -vet=off -benchtime=10x",
        }

    def has(self, program: str) -> bool:
        return program in APPLICATION or shutil.which(program, path=self.environment["PATH"]) is not None

    def run(self, command: str) -> tuple[int, str]:
        """The exit status and the output. Each command has a shell of its own."""
        with subprocess.Popen(
            ["bash", "-e", "-o", "pipefail", "-c", command],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            start_new_session=True,
        ) as shell:
            try:
                output = shell.communicate(timeout=PATIENCE_SECONDS)[0]
            except BaseException:
                os.killpg(shell.pid, signal.SIGKILL)
                raise
        return shell.returncode, output


def settings_of_tools(path: str) -> dict[str, str]:
    """Go and pip keep the real home's settings and caches, which hold the toolchains and name the mirrors."""
    settings = {}
    if go := shutil.which("go", path=path):
        settings = json.loads(subprocess.check_output([go, "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE", "GOPATH"]))
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    for file in (config / "pip/pip.conf", Path.home() / ".pip/pip.conf"):
        if file.is_file() and "PIP_CONFIG_FILE" not in os.environ:
            settings.setdefault("PIP_CONFIG_FILE", str(file))
    return settings


@contextmanager
def open_stage(source: Path, build: Path) -> Iterator[Stage]:
    home = Path(tempfile.mkdtemp(prefix="jsongauge-docs-"))
    with Server(("127.0.0.1", 0), Service) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Stage(home, source, build, server.server_address[1])
        finally:
            server.shutdown()
            shutil.rmtree(home, ignore_errors=True)
