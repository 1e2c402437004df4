"""clang_database.py DATABASE FOLDER: rewrite g++'s compile commands for clang-tidy, into FOLDER.

clang cannot read g++'s precompiled headers, so this makes its own there. They halve the time of a run.
"""

import json
import platform
import shlex
import subprocess
import sys
from pathlib import Path

ONLY_FOR_GCC = {"-Winvalid-pch", "-fpch-preprocess", "-mno-direct-extern-access", "-fcoroutines", "-Werror"}
# The headers of the system and of g++, not those that come with conda-forge's clang.
LIBGCC = Path(subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True).strip())
FOR_CLANG = [
    "--sysroot=/",
    f"--gcc-install-dir={LIBGCC.parent}",
    f"--target={platform.machine()}-linux-gnu",
    "-Wno-unknown-warning-option",
    "-Wno-ignored-gch",
    "-O1",  # clang takes a precompiled header only at the level that made it
]


def main(database: Path, folder: Path) -> None:
    entries = json.loads(database.read_text())
    for entry in entries:
        words = [word for word in shlex.split(entry.pop("command")) if word not in ONLY_FOR_GCC] + FOR_CLANG
        if "-include" in words:
            at = words.index("-include")
            precompiled = str(folder / f"{Path(words[at + 1]).parent.name}.pch")
            if "cmake_pch" in entry["file"]:
                words[words.index("-o") + 1] = precompiled
                subprocess.run(["clang-22", "-fpch-instantiate-templates", *words[1:]], check=True)
            words[at : at + 2] = ["-include-pch", precompiled]
        entry["arguments"] = words
    (folder / "compile_commands.json").write_text(json.dumps(entries))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
