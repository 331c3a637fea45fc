"""Checks that each folder includes only from the layers below it, and names only what it may know."""

import re
import sys
from pathlib import Path

PROVIDERS = ["gemini", "openai"]
CORE = ["base", "db", "net", "schema", "formula", "conversation", "model", *PROVIDERS,
        "mcp", "tools", "servers", "unreal", "changes", "level", "assets", "blueprints", "materials", "widgets", "play",
        "editing", "knowledge", "agent", "store", "providers", "workspace"]
LAYERS = [f"core/{name}" for name in CORE] + ["ui", "app"]
FORBIDDEN = {
    "core/mcp": {"core/conversation", "core/model"},
    "core/tools": {"core/mcp"},
    "core/agent": {"core/mcp", "core/servers", "core/unreal", "core/changes", "core/level", "core/assets",
                   "core/blueprints", "core/materials", "core/widgets", "core/play", "core/editing",
                   "core/knowledge"},
}
SCREEN = re.compile(r"#include <Q(Widget|Application|WebEngine\w+)>")
INCLUDE = re.compile(r'#include "(core/\w+|ui|app|tests)/')
HTML = re.compile(r"(?<!#include )<(div|span|button|a href|p|ul|details|img)[ >=]|toHtmlEscaped|#include <QWebEngine")
WEB_VIEW = Path("ui/web_view")
VIEWS = {WEB_VIEW, Path("ui/widget_view")}
WORDING = re.compile(r'\btr\(|#include "(core/conversation/|ui/transcript/(transcript_update|change_card)\.h)')
# These two put the window together. Every other widget is given just the parts that it needs.
MAY_SEE_WORKSPACE = {"main_window", "panes"}


def sources(folder: Path) -> list[tuple[Path, str]]:
    return [(path, path.read_text(encoding="utf-8")) for path in sorted(folder.rglob("*.[hc]*"))]


def allowed_in(layer: str) -> set[str]:
    allowed = set(LAYERS[:LAYERS.index(layer) + 1]) - FORBIDDEN.get(layer, set())
    if layer != "core/providers":
        allowed -= {f"core/{name}" for name in PROVIDERS} - {layer}
    return allowed


def layer_violations(root: Path) -> list[str]:
    found = [f"core/{folder.name} is not a known layer"
             for folder in (root / "core").iterdir() if folder.is_dir() and folder.name not in CORE]
    for layer in LAYERS:
        for path, text in sources(root / layer):
            found += [f"{path} may not include {used}/" for used in INCLUDE.findall(text)
                      if used not in allowed_in(layer)]
            if layer.startswith("core/") and SCREEN.search(text):
                found.append(f"{path} may not need a screen")
    return found


def window_violations(root: Path) -> list[str]:
    found = []
    for path, text in sources(root / "ui"):
        if WEB_VIEW not in path.parents and HTML.search(text):
            found.append(f"{path} may not write HTML or use WebEngine: only {WEB_VIEW}/ may")
        if VIEWS & set(path.parents) and WORDING.search(text):
            found.append(f"{path} may only draw: words and rows belong in ui/transcript/document/")
        if path.stem not in MAY_SEE_WORKSPACE and "core/workspace/workspace.h" in text:
            found.append(f"{path} may not take the whole workspace")
    return found


def simulator_violations(root: Path) -> list[str]:
    """The simulated editor tests the rest, so it shares only the plumbing with it."""
    return [f"{path} may not include {used}/" for path, text in sources(root / "app/demo")
            if root / "app/demo/editor" in path.parents or path.stem == "editor_server"
            for used in sorted(set(INCLUDE.findall(text)) - {"core/base", "app"})]


if __name__ == "__main__":
    checks = (layer_violations, window_violations, simulator_violations)
    sys.exit("\n".join(line for check in checks for line in check(Path("."))) or 0)
