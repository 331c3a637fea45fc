"""Runs one script inside one editor transaction."""

import linecache
import traceback
from typing import TypedDict

import unreal

from callsheet import output

_FILE_NAME = "<script>"


class ScriptResult(TypedDict):
    success: bool
    output: str
    traceback: str


def run(code: str) -> ScriptResult:
    """A script's failure is a result, not an exception, so that its output so far is not lost."""
    if not code.strip():
        raise ValueError("The script is empty.")
    # Errors are caught inside the transaction: it closes normally, and half-finished work can be undone.
    with output.captured() as transcript, unreal.ScopedEditorTransaction("Callsheet: run Python"):
        failure = _execute(code)
    return {"success": not failure, "output": transcript.text(), "traceback": failure}


def _execute(code: str) -> str:
    """Returns the traceback, or nothing if the script succeeded."""
    # Tracebacks quote source lines from this cache.
    linecache.cache[_FILE_NAME] = (len(code), None, [line + "\n" for line in code.split("\n")], _FILE_NAME)
    try:
        exec(compile(code, _FILE_NAME, "exec", dont_inherit=True), {"__name__": "__main__", "unreal": unreal})
    except BaseException as error:  # Not even SystemExit may reach the editor.
        if isinstance(error, SystemExit) and error.code in (None, 0):
            return ""
        script_frames = error.__traceback__.tb_next if error.__traceback__ else None
        return "".join(traceback.format_exception(type(error), error, script_frames))
    finally:
        linecache.cache.pop(_FILE_NAME, None)
    return ""
