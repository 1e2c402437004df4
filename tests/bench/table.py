"""Open a table, in Stowage and in k9s."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

import viewers
from churn import churning
from cluster import Cluster
from compare import compare, distance_text
from display import virtual_display
from measure import BenchmarkError, Figures, cpu_seconds, peak_megabytes, run_to_end
from subjects import Subject

LOAD_LIMIT_SECONDS = 240
SETTLE_SECONDS = 4  # for 50,000 rows, whose labels may still be on their way
RESTING_SECONDS = 5
TOO_MANY_FOR_K9S = 200_000  # it needs 30 GB for a million


def run(cluster: Cluster, subject: Subject, count: int, is_far: bool) -> None:
    def watch(opening: AbstractContextManager[viewers.Viewer]) -> Figures:
        with opening as viewer:
            figures = await_rows(viewer, count)
            if count >= 50_000 and not is_far:
                time.sleep(SETTLE_SECONDS * count / 50_000)
                figures["idle CPU (% of a core)"] = cpu_percent(viewer)
                figures["peak memory (MB)"] = peak_megabytes(viewer.pid)
                with churning(cluster, subject, count, 100):
                    figures["CPU at 100 updates/s (%)"] = cpu_percent(viewer)
            if viewer.look() != (count, True):
                raise BenchmarkError(f"{viewer.name} lost its rows")
            return figures

    peers: dict[str, Callable[[], Figures]] = {"k9s": lambda: watch(viewers.k9s(cluster, subject.resource))}
    with virtual_display() as display:
        compare(
            f"Show {count:,} {subject.label}{distance_text(is_far)}",
            lambda: watch(viewers.stowage(cluster, display, subject.resource)),
            **(peers if count < TOO_MANY_FOR_K9S else {}),
            curl=lambda: {"all rows (s)": fetch_table(cluster, subject, "resourceVersion=0")},
        )


def await_rows(viewer: viewers.Viewer, count: int) -> Figures:
    first_rows = 0.0
    rows, complete = 0, False
    while not (complete and rows == count):
        rows, complete = viewer.look()
        elapsed = time.perf_counter() - viewer.began
        if rows and not first_rows:
            first_rows = elapsed
        if elapsed > LOAD_LIMIT_SECONDS:
            raise BenchmarkError(f"{viewer.name} showed {rows} of {count} rows after {elapsed:.0f} s")
    return {"first rows (s)": first_rows, "all rows (s)": elapsed}


def cpu_percent(viewer: viewers.Viewer) -> float:
    before = cpu_seconds(viewer.pid)
    time.sleep(RESTING_SECONDS)
    return 100 * (cpu_seconds(viewer.pid) - before) / RESTING_SECONDS


def fetch_table(cluster: Cluster, subject: Subject, query: str) -> float:
    """The server's own limit: its table, thrown away unread."""
    wish = ["--compressed", "--header", "Accept: application/json;as=Table;v=v1;g=meta.k8s.io"]
    url = cluster.url(f"{subject.collection()}?{query}")
    command = [*cluster.curl(), *wish, "--output", "/dev/null", url]
    return run_to_end(command, cluster.environment).figures["time (s)"]
