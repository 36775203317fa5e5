"""Runs clang-tidy on every source file of a build, on all cores.

Usage: tidy.py BUILD CACHE. A file is skipped if it has passed with the very same inputs before.
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def included_files(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source file, from Ninja's records."""
    records = (
        block.splitlines()[1:] for block in output_of("ninja", "-C", build, "-t", "deps").split("\n\n")
    )
    lists = ([Path(os.path.normpath(build / line.strip())) for line in lines] for lines in records if lines)
    return {files[0]: files for files in lists}


def main() -> int:
    build, passed = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    passed.mkdir(parents=True, exist_ok=True)
    includes = included_files(build)
    setup = output_of(TIDY, "--version") + digest(ROOT / ".clang-tidy")
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"] for entry in entries}

    def check(source: Path) -> bool:
        flags = commands[source].replace(str(ROOT), "").replace(" -Werror", "")
        inputs = setup + flags + "".join(map(digest, includes[source]))
        stamp = passed / hashlib.sha256(inputs.encode()).hexdigest()
        if stamp.exists():
            return True
        done = subprocess.run(
            [TIDY, "-p", build, "--quiet", source], capture_output=True, text=True, check=False
        )
        if done.returncode == 0:
            stamp.touch()
        else:
            print(done.stdout or done.stderr, flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, (source for source in commands if build not in source.parents)))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
