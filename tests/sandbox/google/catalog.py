"""What there is to choose from: projects, places, machines, networks and versions."""

import re

from refusal import Json, Refusal

REGIONS = {"us-central1": "abcf", "europe-west1": "bcd", "asia-east1": "abc"}
ZONES = [f"{region}-{letter}" for region, letters in REGIONS.items() for letter in letters]
MACHINES = {
    "e2-medium": (2, 4),
    "e2-standard-2": (2, 8),
    "e2-standard-4": (4, 16),
    "e2-standard-8": (8, 32),
    "n1-standard-4": (4, 15),
    "n2-standard-4": (4, 16),
    "n2-highmem-8": (8, 64),
}
# The last is in no release channel.
VERSIONS = ["1.35.0-gke.100", "1.34.1-gke.2000", "1.33.10-gke.900", "1.33.5-gke.1200", "1.32.9-gke.1000"]
DEFAULT_VERSION = VERSIONS[3]
SERVER_CONFIG = {
    "defaultClusterVersion": DEFAULT_VERSION,
    "validMasterVersions": VERSIONS,
    "validNodeVersions": VERSIONS,
    "defaultImageType": "COS_CONTAINERD",
    "validImageTypes": ["COS_CONTAINERD", "UBUNTU_CONTAINERD"],
    "channels": [
        {"channel": "RAPID", "defaultVersion": VERSIONS[1], "validVersions": VERSIONS[:2]},
        {"channel": "REGULAR", "defaultVersion": VERSIONS[3], "validVersions": VERSIONS[1:4]},
        {"channel": "STABLE", "defaultVersion": VERSIONS[3], "validVersions": VERSIONS[3:4]},
    ],
}
PAGE_SIZE = 4


def version(wanted: str) -> str:
    for known in VERSIONS:
        if wanted in ("latest", known) or re.match(re.escape(wanted) + "[-.]", known):
            return known
    raise Refusal(400, f'Version "{wanted}" is unsupported.')


def page(key: str, items: list[Json], query: Json) -> Json:
    start = int(query.get("pageToken", 0))
    more: Json = {"nextPageToken": str(start + PAGE_SIZE)} if start + PAGE_SIZE < len(items) else {}
    return {key: items[start : start + PAGE_SIZE]} | more


def projects(query: Json) -> Json:
    return page("projects", [{"projectId": "demo-project", "state": "ACTIVE"}], query)


def aggregated_disks(disks: list[Json], query: Json) -> Json:
    answer = page("items", disks, query)
    scopes: Json = {f"zones/{zone}": {"warning": {"code": "NO_RESULTS_ON_PAGE"}} for zone in ZONES}
    for disk in answer["items"]:
        scope = scopes[disk["zone"]]
        scope.pop("warning", None)
        scope.setdefault("disks", []).append(disk)
    return answer | {"items": scopes}


def compute_list(name: str, query: Json) -> Json:
    lists: dict[str, list[Json]] = {
        "regions": [{"name": region} for region in REGIONS],
        "zones": [
            {"name": zone, "region": "https://www.googleapis.com/compute/v1/regions/" + zone[:-2]}
            for zone in ZONES
        ],
        "machineTypes": [
            {"name": machine, "guestCpus": cpus, "memoryMb": 1024 * memory}
            for machine, (cpus, memory) in MACHINES.items()
        ],
        "networks": [{"name": "default"}, {"name": "backend"}],
        "subnetworks": [
            {"name": "default", "network": "global/networks/default"},
            {"name": "backend-nodes", "network": "global/networks/backend"},
        ],
    }
    if name not in lists:
        raise Refusal(404, f"There is no list {name}.")
    return page("items", lists[name], query)
