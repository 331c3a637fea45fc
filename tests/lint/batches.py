"""Prints the batches for clang-tidy, one on each line: all of them, or those that hold a file changed since a commit.

Usage: batches.py BUILD_FOLDER [COMMIT]

A changed header is checked through one batch that includes it, its own source file's if it has one.
"""

import json
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


@cache
def files_in(path: Path) -> frozenset[Path]:
    """The file itself, and each of the project's that it includes at any depth."""
    found = {path}
    for name in INCLUDE.findall(path.read_text(encoding="utf-8")):
        if (ROOT / name).exists():
            found |= files_in((ROOT / name).resolve())
    return frozenset(found)


def git_lines(*arguments: str) -> list[str]:
    return subprocess.check_output(["git", "-C", str(ROOT), *arguments], text=True).splitlines()


def batches_for(changed: set[Path], batches: list[Path]) -> list[Path]:
    chosen: list[Path] = []
    # Source files come first, since their batches bring most headers along.
    for path in sorted(changed, key=lambda one: (one.suffix != ".cpp", one)):
        wanted = path.with_suffix(".cpp") if path.with_suffix(".cpp").exists() else path
        holders = [batch for batch in batches if wanted in files_in(batch)]
        if holders and not set(holders) & set(chosen):
            chosen.append(holders[0])
    return chosen


def main(build: Path, since: str | None) -> None:
    units = {unit["file"] for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))}
    batches = sorted(Path(unit).resolve() for unit in units if "_autogen/" not in unit and "/qrc_" not in unit)
    if since is not None:
        names = git_lines("diff", "--name-only", since) + git_lines("ls-files", "--others", "--exclude-standard")
        if ".clang-tidy" not in names:
            batches = batches_for({ROOT / name for name in names if name.endswith((".cpp", ".h"))}, batches)
    for batch in batches:
        print(batch)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else None)
