"""Starts the MCP server with a 5.8 editor.

That engine's own setting for this also starts one in a cook, which cannot have the open editor's port, and then fails.
From 5.9 the engine starts the server by itself, and not in a cook.
"""

from pathlib import Path

import unreal

from callsheet import process


def wanted() -> bool:
    """A project's plugin may be shared with a team, and nobody's editor should open a port unless they set it up."""
    for folder in Path(__file__).absolute().parents:
        if any(file.suffix.lower() == ".uproject" for file in folder.glob("*.*")):
            return (folder / "Saved" / "Callsheet" / "start-server.txt").exists()
    return True


def start_with_editor() -> None:
    if process.engine_version() >= (5, 9) or not wanted():
        return

    # The console command does not exist until the editor has finished loading, which its first tick shows.
    def start(_seconds: float) -> None:
        unreal.unregister_slate_post_tick_callback(handle)
        unreal.SystemLibrary.execute_console_command(None, "ModelContextProtocol.StartServer")

    handle = unreal.register_slate_post_tick_callback(start)
