"""A sandbox without controllers that holds a given number of objects, and a clean environment to reach it."""

import http.client
import json
import os
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import subjects
from measure import BenchmarkError
from programs import SANDBOX
from subjects import Subject

WRITERS = 8
BATCH = 250

# Takes a method, a path and a body, and gives the answer.
Send = Callable[[str, str, object], Any]


class Cluster:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.folder = scratch / "sandbox"
        self.kubectl = self.folder / "kubectl"
        self.home = scratch / "home"
        self.home.mkdir(mode=0o700)
        self.environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home),
            "KUBECONFIG": str(self.folder / "kubeconfig"),
            "STOWAGE_SANDBOX": str(self.folder),
        }
        self.port = 0  # that clients use
        self._subject: Subject | None = None

    def restart_empty(self) -> None:
        up = subprocess.run([SANDBOX, "up", self.folder, "--no-controllers"], capture_output=True, text=True)
        if up.returncode != 0 or (self.folder / "unavailable").exists():
            raise BenchmarkError(f"no sandbox: {up.stderr.strip()}")
        self.port = self._own_port()
        self._subject = None

    def stop(self) -> None:
        subprocess.run([SANDBOX, "down", self.folder], check=True)

    @contextmanager
    def at_distance(self, is_far: bool) -> Iterator[None]:
        """Meanwhile, if `is_far`, clients reach the server over a long round trip."""
        if not is_far:
            yield
            return
        kubeconfig = self.folder / "kubeconfig"
        near = kubeconfig.read_text()
        command = [sys.executable, "-B", str(Path(__file__).with_name("distance.py")), str(self.port)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as proxy:
            try:
                self.port = int(proxy.stdout.readline() if proxy.stdout else 0)
                kubeconfig.write_text(near.replace(f"127.0.0.1:{self._own_port()}", f"127.0.0.1:{self.port}"))
                yield
            finally:
                proxy.kill()
                kubeconfig.write_text(near)
                self.port = self._own_port()

    def curl(self) -> list[str]:
        """The start of a command line, with the admin's credentials."""
        files = ["--cacert", f"{self.folder}/ca.crt", "--cert", f"{self.folder}/admin.crt"]
        # For curl's own user agent, the server would take the time to indent its JSON.
        manners = ["--fail", "--silent", "--noproxy", "*", "--user-agent", "bench"]
        return ["curl", *manners, *files, "--key", f"{self.folder}/admin.key"]

    def url(self, path: str) -> str:
        return f"https://127.0.0.1:{self.port}{path}"

    def fill(self, subject: Subject, count: int) -> None:
        """Hold exactly the first `count` made-up objects, and no others."""
        if subject != self._subject or self.count(subject) > count:
            self.restart_empty()
            if subject.is_namespaced:
                self.add_namespaces(subjects.NAMESPACES)
            if subject == subjects.CUSTOM:
                with self.sender() as send:
                    send("POST", subjects.DEFINITIONS, subjects.definition("bench.example"))
                time.sleep(3)  # until it is served
            self._subject = subject
        self.write_each(
            range(self.count(subject), count),
            lambda send, number: send("POST", subject.collection(number), subject.make(number)),
        )
        self.expect(subject, count)

    def add_namespaces(self, count: int) -> None:
        self.write_each(
            range(count),
            lambda send, number: send("POST", "/api/v1/namespaces", {"metadata": {"name": f"ns-{number}"}}),
        )

    def expect(self, subject: Subject, count: int) -> None:
        if (actual := self.count(subject)) != count:
            raise BenchmarkError(f"the server holds {actual} {subject.label}, not {count}")

    def count(self, subject: Subject) -> int:
        with self.sender() as send:
            page = send("GET", f"{subject.collection()}?limit=1", None)
        return len(page["items"]) + int(page["metadata"].get("remainingItemCount", 0))

    def write_each(self, numbers: range, write: Callable[[Send, int], object]) -> None:
        def write_batch(start: int) -> None:
            with self.sender() as send:
                for number in numbers[start : start + BATCH]:
                    write(send, number)

        with ThreadPoolExecutor(WRITERS) as pool:
            # In batches, so that an interrupt need not wait for the whole fill.
            list(pool.map(write_batch, range(0, len(numbers), BATCH)))

    @contextmanager
    def sender(self) -> Iterator[Send]:
        tls = ssl.create_default_context(cafile=self.folder / "ca.crt")
        tls.load_cert_chain(self.folder / "admin.crt", self.folder / "admin.key")
        with closing(
            http.client.HTTPSConnection("127.0.0.1", self._own_port(), context=tls, timeout=60)
        ) as connection:
            yield partial(_send, connection)

    def _own_port(self) -> int:
        return int((self.folder / "api-port").read_text())


def _send(connection: http.client.HTTPSConnection, method: str, path: str, body: object) -> Any:
    content_type = "application/merge-patch+json" if method == "PATCH" else "application/json"
    connection.request(
        method, path, None if body is None else json.dumps(body).encode(), {"Content-Type": content_type}
    )
    reply = connection.getresponse()
    answer = reply.read().decode()
    if reply.status >= http.HTTPStatus.MULTIPLE_CHOICES:
        raise BenchmarkError(f"the server refused {method} {path}: {answer}")
    return json.loads(answer)
