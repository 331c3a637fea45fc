"""Checks, without building, that each source file compiles alone, and that it would on other systems.

Usage: check.py QT_INCLUDE_FOLDER [FILE...]

Files for Windows go through MinGW. The rest go through Clang with libc++, which stands in for macOS.
Parsing the large headers takes most of the time, so a file gets those precompiled, but only the ones that it includes
anyway: a missing include is still an error.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The other tests would take as long again as the product. Name them to check them.
SOURCES = ("app/**/*.cpp", "core/**/*.cpp", "ui/**/*.cpp", "tests/**/*_windows_test.cpp", "tests/**/*_windows.cpp")
LARGE_HEADERS = ("QString", "QObject", "nlohmann/json.hpp", "QCoro/QCoroTask", "gmock/gmock.h", "QWidget")
LIBRARIES = ("nlohmann", "tl", "gmock", "gtest", "qt6keychain", "qcoro6", "stb")
QT_MODULES = "Core Gui Network Sql Widgets Svg Test DBus WebChannel".split()
DEFINITIONS = ["-DQT_NO_KEYWORDS", "-DQT_GUI_LIB", "-DQT_WIDGETS_LIB", "-DNOMINMAX"] + [
    f'-DCALLSHEET_{name}=""' for name in ("VERSION", "CLI", "TESTS_FOLDER", "WINDOW_PROGRAM")]
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]
INCLUDE = re.compile(r'^#include ([<"])(.+)[>"]', re.MULTILINE)


@cache
def system_headers(path: Path) -> frozenset[str]:
    """Those that the file includes, itself or through the project's headers."""
    found = set()
    for bracket, name in INCLUDE.findall(path.read_text(encoding="utf-8")):
        found |= {name} if bracket == "<" else system_headers(ROOT / name)
    return frozenset(found)


def large_headers(path: Path) -> tuple[str, ...]:
    return tuple(name for name in LARGE_HEADERS if name in system_headers(path))


def qt_options(folder: Path, modules: list[str]) -> list[str]:
    return [f"-isystem{folder / name}" for name in ["", *(f"Qt{module}" for module in modules)]]


class Compilers:
    def __init__(self, current_qt: Path, work: Path) -> None:
        self.work = work
        self.precompiled: dict[tuple[str, ...], Path] = {}
        debian_qt = Path(subprocess.check_output(["qmake6", "-query", "QT_INSTALL_HEADERS"], text=True).strip())
        # MinGW must find these libraries, but not the Linux headers beside them.
        for name in LIBRARIES:
            (work / name).symlink_to(f"/usr/include/{name}")
        common = ["-std=c++20", "-fPIC", f"-I{ROOT}", f"-isystem{work}", f"-isystem{work}/qcoro6",
                  f"-isystem{work}/qcoro6/qcoro", f"-isystem{work}/stb", *DEFINITIONS, *WARNINGS]
        clang = ["clang++-22", "-stdlib=libc++", *common]
        self.clang = clang + qt_options(current_qt, QT_MODULES)
        # The current Qt that can be had here lacks WebEngine.
        self.clang_for_web = clang + qt_options(debian_qt, QT_MODULES + ["WebEngineCore", "WebEngineWidgets"])
        self.mingw = ["x86_64-w64-mingw32-g++-posix", *common, *qt_options(debian_qt, QT_MODULES)]

    def precompile(self, headers: tuple[str, ...]) -> None:
        source = self.work / (re.sub(r"\W", "_", "-".join(headers)) + ".h")
        source.write_text("".join(f"#include <{name}>\n" for name in headers))
        output = source.with_suffix(".pch")
        subprocess.run([*self.clang, "-fpch-instantiate-templates", "-xc++-header", source, "-o", output], check=True)
        self.precompiled[headers] = output

    def command_for(self, path: Path) -> list[str]:
        if path.stem.removesuffix("_test").endswith("_windows"):
            return self.mingw
        if any(name.startswith("QWebEngine") for name in system_headers(path)):
            return self.clang_for_web
        usable = [headers for headers in self.precompiled if set(headers) <= set(large_headers(path))]
        return self.clang + (["-include-pch", str(self.precompiled[max(usable, key=len)])] if usable else [])

    def compiles(self, path: Path) -> bool:
        return subprocess.run([*self.command_for(path), "-fsyntax-only", path]).returncode == 0


def main(current_qt: Path, chosen: list[Path]) -> int:
    files = chosen or sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    with tempfile.TemporaryDirectory() as work, ThreadPoolExecutor(os.cpu_count()) as pool:
        compilers = Compilers(current_qt, Path(work))
        users = Counter(large_headers(path) for path in files)
        list(pool.map(compilers.precompile, [headers for headers, count in users.items() if headers and count >= 4]))
        failed = [path for path, passed in zip(files, pool.map(compilers.compiles, files)) if not passed]
    for path in failed:
        print(f"{path.relative_to(ROOT)} does not compile alone; see above.", file=sys.stderr)
    print(f"{len(files) - len(failed)} of {len(files)} files compile alone.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))
