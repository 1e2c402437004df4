"""A stand-in for Google Cloud on loopback, written from its documentation.

It writes FOLDER/key.json, a service account's key whose token_uri tells its address, and prints that address.
Tests steer it by posting JSON to /control, whose answer is the log of requests:

  reset           forget all clusters, faults and requests
  seconds         how long an operation takes, also one that is running
  tokenLifetime   in seconds
  disks           the project's disks, each with a `zone` such as zones/us-central1-a
  failOperation   the next operation ends with this error
  fault           for the next `times` requests (1) with this `method` whose path has `path` in it:
                  answer with `status` and `body` instead; with `servesFirst`, after acting on it;
                  with status 0, close the connection
"""

import argparse
import base64
import contextlib
import copy
import email.message
import http.server
import json
import pathlib
import threading
import urllib.parse
from typing import Any

import catalog
import discovery
from clusters import Gke, on_the_wire
from refusal import Json, Refusal
from tokens import Tokens


class Cloud:
    def __init__(self, options: argparse.Namespace, url: str) -> None:
        self.document = json.loads(options.discovery.read_text()) if options.discovery else None
        self.endpoint, self.authority, token = "127.0.0.1:1", "bm9uZQ==", None
        if options.sandbox:
            self.endpoint = "127.0.0.1:" + (options.sandbox / "api-port").read_text().strip()
            self.authority = base64.b64encode((options.sandbox / "ca.crt").read_bytes()).decode()
            token = (options.sandbox / "tokens.csv").read_text().split(",")[0]
        self.tokens = Tokens(options.folder, url, token)
        self.lock = threading.Lock()
        self.control({"reset": True, "seconds": options.seconds})

    def control(self, wish: Json) -> Json:
        if wish.get("reset"):
            self.gke = Gke(self.endpoint, self.authority, 0)
            self.faults: list[Json] = []
            self.log: list[Json] = []
            self.disks: list[Json] = []
            self.tokens.lifetime = 3600
        self.disks = wish.get("disks", self.disks)
        self.gke.seconds = wish.get("seconds", self.gke.seconds)
        self.gke.next_failure = wish.get("failOperation", self.gke.next_failure)
        self.tokens.lifetime = wish.get("tokenLifetime", self.tokens.lifetime)
        if "fault" in wish:
            self.faults.append({"times": 1, "method": "GET", "path": ""} | wish["fault"])
        return {
            "requests": self.log,
            "accessToken": self.tokens.access_token,
            "operations": len(self.gke.operations),
        }

    def take_fault(self, method: str, path: str) -> Json | None:
        for fault in self.faults:
            if fault["times"] > 0 and fault["method"] == method and fault["path"] in path:
                fault["times"] -= 1
                return fault
        return None

    def serve_api(self, method: str, path: str, query: Json, body: Json) -> Any:
        parts = path.split("/")
        if path.endswith(":generateAccessToken"):
            return self.tokens.impersonate()
        if path == "/v3/projects:search":
            return catalog.projects(query)
        if "/instanceGroupManagers/" in path:
            return self.gke.instance_group(parts[4], parts[-1])
        if path.endswith("/aggregated/disks"):
            return catalog.aggregated_disks(self.disks, query)
        if path.startswith("/compute/v1/"):
            return catalog.compute_list(parts[-1], query)
        if "/services/" in path:
            return {"state": "ENABLED"}
        if path == "/$discovery/rest" and self.document:
            return self.document
        if not path.startswith("/v1/projects/"):
            raise Refusal(404, "The simulated project does not have this.")
        if self.document:
            discovery.check_request(self.document, method, path, body)
        return on_the_wire(self.gke.serve(method, path.removeprefix("/v1/projects/"), body))

    def serve(
        self, method: str, url: urllib.parse.SplitResult, headers: email.message.Message, data: str
    ) -> tuple[int, Any]:
        query = dict(urllib.parse.parse_qsl(url.query))
        if url.path == "/control":
            return 200, self.control(json.loads(data))
        if url.path == "/auth":
            return 200, {"redirect": self.tokens.consent(query)}
        body = dict(urllib.parse.parse_qsl(data)) if url.path == "/token" else json.loads(data or "{}")
        self.log.append(
            {
                "method": method,
                "path": url.path,
                "body": copy.deepcopy(body),
                "quotaProject": headers.get("x-goog-user-project"),
            }
        )
        fault = self.take_fault(method, url.path)
        try:
            if fault and not fault.get("servesFirst"):
                answer: tuple[int, Any] = 0, ""
            elif url.path == "/token":
                answer = self.tokens.redeem(body)
            elif headers.get("Authorization") != "Bearer " + self.tokens.access_token:
                raise Refusal(401, "Request had invalid authentication credentials.")
            else:
                answer = 200, self.serve_api(method, url.path, query, body)
        except Refusal as refusal:
            answer = refusal.code, refusal.body
        return (fault["status"], fault.get("body", "")) if fault else answer


class Handler(http.server.BaseHTTPRequestHandler):
    cloud: Cloud

    def answer(self) -> None:
        data = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        url = urllib.parse.urlsplit(self.path)
        url = url._replace(path=urllib.parse.unquote(url.path))
        with self.cloud.lock:
            status, body = self.cloud.serve(self.command, url, self.headers, data)
            content = (body if isinstance(body, str) else json.dumps(body)).encode()
        if not status:
            return
        with contextlib.suppress(ConnectionError):  # clients cancel requests
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = answer

    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--sandbox", type=pathlib.Path, help="the control plane that its clusters lead to")
    parser.add_argument(
        "--discovery", type=pathlib.Path, help="Google's container-v1.json, to check requests with"
    )
    parser.add_argument("--seconds", type=float, default=0, help="how long an operation takes")
    options = parser.parse_args()
    options.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    url = f"http://127.0.0.1:{server.server_port}"
    Handler.cloud = Cloud(options, url)
    (options.folder / "key.json").write_text(json.dumps(Handler.cloud.tokens.key, indent=2))
    print(url, flush=True)
    server.serve_forever()


if __name__ == "__main__":
    main()
