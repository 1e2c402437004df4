"""Print a list, with stowage-cli and with kubectl."""

import programs
from cluster import Cluster
from compare import compare, distance_text
from measure import BenchmarkError, Command, Figures, run_to_end
from subjects import Subject
from table import fetch_table


def run(cluster: Cluster, subject: Subject, count: int, is_far: bool) -> None:
    names = sorted(subject.make(number)["metadata"]["name"] for number in range(count))

    def list_with(program: Command) -> Figures:
        listing = run_to_end([*program, subject.resource, "--all-namespaces"], cluster.environment)
        printed = [
            line.split()[1 if subject.is_namespaced else 0] for line in listing.output.splitlines()[1:]
        ]
        if sorted(printed) != names:
            raise BenchmarkError(
                f"the {len(printed)} rows from {program[0]} are not the {count} {subject.label}"
            )
        return listing.figures

    # Like both programs, curl asks for the present state. Only a row's metadata tells its namespace.
    query = "includeObject=" + ("Metadata" if subject.is_namespaced else "None")
    compare(
        f"Print {count:,} {subject.label}{distance_text(is_far)}",
        lambda: list_with([programs.built("stowage-cli"), "get"]),
        kubectl=lambda: list_with([cluster.kubectl, "get", "--chunk-size=0"]),
        curl=lambda: {"time (s)": fetch_table(cluster, subject, query)},
    )
