"""Create volumes from a manifest, then plan it again unchanged, with stowage-cli and with kubectl."""

import json
from functools import partial

import programs
from cluster import Cluster
from compare import compare, distance_text
from measure import Command, Figures, run_to_end
from subjects import VOLUMES
from volumes import manifest, name, volume

THERE_ARE_CHANGES = 1


def run(cluster: Cluster, count: int) -> None:
    cli = programs.built("stowage-cli")
    all_but_last = [volume(number) for number in range(count - 1)]
    single, whole, changed = (cluster.scratch / f"{stem}.yaml" for stem in ("single", "whole", "changed"))
    single.write_text(manifest([volume(0)]))
    whole.write_text(manifest([*all_but_last, volume(count - 1)]))
    changed.write_text(manifest([*all_but_last, volume(count - 1, team="another")]))

    def create_then_plan(apply: Command, plan: Command, is_far: bool) -> Figures:
        cluster.restart_empty()
        with cluster.at_distance(is_far):
            # Warms the server and the program's caches of discovery and schemas.
            run_to_end([*plan, "-f", single], cluster.environment, THERE_ARE_CHANGES)
            cluster.expect(VOLUMES, 0)
            creating = run_to_end([*apply, "-f", whole], cluster.environment)
            cluster.expect(VOLUMES, count)
            planning = run_to_end([*plan, "-f", whole], cluster.environment)
        # "Unchanged" only counts from a program that notices one change in the last volume.
        if not is_far:
            run_to_end([*plan, "-f", changed], cluster.environment, THERE_ARE_CHANGES)
        return {
            f"{stage}: {figure}": value
            for stage, finished in (("create", creating), ("plan", planning))
            for figure, value in finished.figures.items()
        }

    kubectl_apply: Command = [cluster.kubectl, "apply", "--server-side"]
    kubectl_diff: Command = [cluster.kubectl, "diff", "--server-side", "--concurrency", "8"]
    for is_far in (False, True):
        compare(
            f"Create {count:,} volumes, then plan them unchanged{distance_text(is_far)}",
            partial(create_then_plan, [cli, "apply", "--yes"], [cli, "plan"], is_far),
            kubectl=partial(create_then_plan, kubectl_apply, kubectl_diff, is_far),
            curl=partial(_check_and_create, cluster, count, is_far),
        )


def _check_and_create(cluster: Cluster, count: int, is_far: bool) -> Figures:
    """The server's own limit: a dry run of each volume and then its apply, 64 at a time, and nothing else."""
    cluster.restart_empty()
    seconds = 0.0
    with cluster.at_distance(is_far):
        for is_dry_run, validation in ((True, "Strict"), (False, "Ignore")):
            lines = []
            for number in range(count):
                path = VOLUMES.collection() + ("?dryRun=All&" if is_dry_run else f"/{name(number)}?")
                options = [
                    *cluster.curl()[1:],
                    *(
                        "--request",
                        "POST" if is_dry_run else "PATCH",
                        "--data-binary",
                        json.dumps(volume(number)),
                    ),
                    *(
                        "--header",
                        f"Content-Type: application/{'json' if is_dry_run else 'apply-patch+yaml'}",
                    ),
                    *(
                        "--output",
                        "/dev/null",
                        "--url",
                        cluster.url(f"{path}fieldManager=curl&fieldValidation={validation}"),
                    ),
                ]
                lines.append(
                    "".join(
                        f"\n{word}" if word.startswith("--") else f" {json.dumps(word)}" for word in options
                    )
                )
            requests = cluster.scratch / "requests"
            requests.write_text("\n--next".join(lines) + "\n")
            command: Command = [
                "curl",
                "--silent",
                "--parallel",
                "--parallel-max",
                "64",
                "--config",
                requests,
            ]
            seconds += run_to_end(command, cluster.environment).figures["time (s)"]
    cluster.expect(VOLUMES, count)
    return {"create: time (s)": seconds}
