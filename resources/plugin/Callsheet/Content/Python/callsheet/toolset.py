"""The tools as the model sees them: the registry turns these annotations and docstrings into schemas."""

import json

import toolset_registry
import unreal

from callsheet import history, level, packages, script, slots as slot_access

# 5.9 takes a tool that declares no mode for one that runs code. 5.8 has no modes.
if hasattr(unreal, "ToolAccessMode"):
    _read_tool = toolset_registry.tool_call(mode=unreal.ToolAccessMode.READ)
else:
    _read_tool = toolset_registry.tool_call


@unreal.uclass()
class CallsheetTools(unreal.ToolsetDefinition):
    """Runs Python with the full `unreal` API, for jobs that no other tool covers, and reverts recent edits."""

    @toolset_registry.tool_call
    @staticmethod
    def run_python(code: str) -> str:
        """Runs a Python script in the editor as one undo step. Edits made before an error are kept.

        Args:
            code: The script. `unreal` is already imported, and no variables survive from earlier scripts.

        Returns:
            JSON with `success`, `output` (what the script printed or logged) and `traceback` (empty on success),
            and `changes` if actors were added, changed or deleted.
        """
        before = level.snapshot()
        with history.watched_call():
            result: dict[str, object] = dict(script.run(code))
        if changes := level.differences(before, level.snapshot()):
            result["changes"] = changes
        return json.dumps(result)

    @_read_tool
    @staticmethod
    def describe_level(paths: str, offset: int, limit: int) -> str:
        """Reads a page of the loaded actors, and changes nothing.

        Args:
            paths: The paths of the actors to read, one on each line. Empty for all.
            offset: How many to skip.
            limit: The most to give, from 1 to 1000.

        Returns:
            JSON with `total` and `actors`, each with `actorPath`, `label`, `class`, `folderPath`, `tags`, `transform`.
        """
        with history.watched_call():
            return json.dumps(level.describe(paths.splitlines(), offset, limit))

    @_read_tool
    @staticmethod
    def read_slots(slots: str) -> str:
        """For Callsheet's own use: reads many values at once, and changes nothing.

        Args:
            slots: A JSON list of slots, each with `kind`, `object` and, for the kind `properties`, `names`.

        Returns:
            JSON with `playing`, and `results`, each with `value` or `error`, for as many as there was time for.
        """
        with history.watched_call():
            return json.dumps(slot_access.read(json.loads(slots)))

    @toolset_registry.tool_call
    @staticmethod
    def write_slots(slots: str) -> str:
        """For Callsheet's own use: compares, writes and reads back many values as one undo step.

        Args:
            slots: A JSON list of slots, each also with `expected` and `wanted`. One that differs is not written.

        Returns:
            JSON with `results`, each with `written`, `value` and `unsaved`, for as many as there was time for.
        """
        with history.watched_call():
            return json.dumps(slot_access.write(json.loads(slots)))

    @_read_tool
    @staticmethod
    def get_undo_state() -> str:
        """Reports how many steps the editor can undo, and which project is open.

        Returns:
            JSON with `undo_count`, `undos_seen` (which grows whenever the undo history gets shorter)
            and `project`, the absolute path of the .uproject file.
        """
        project = unreal.Paths.convert_relative_path_to_full(unreal.Paths.get_project_file_path())
        with history.watched_call():
            return json.dumps({"undo_count": history.count(), "undos_seen": history.undos_seen(), "project": project})

    @_read_tool
    @staticmethod
    def get_unsaved() -> str:
        """Lists the levels, external actors and assets that have unsaved changes, and changes nothing.

        Returns:
            JSON with `packages`, the names of their packages, such as `/Game/Maps/Harbour`.
        """
        with history.watched_call():
            return json.dumps({"packages": packages.unsaved()})

    @toolset_registry.tool_call
    @staticmethod
    def undo(steps: int, expected_count: int) -> str:
        """Reverts the latest steps of the editor's undo history, whoever made them. They can be redone.

        Args:
            steps: How many steps to revert, at least 1.
            expected_count: The `undo_count` last seen. Nothing is reverted if it has changed since.

        Returns:
            JSON with `undone`, `pending` (steps left for the editor's next tick) and the `undo_count` now.
        """
        with history.watched_call():
            return json.dumps(history.undo(steps, expected_count))


def register() -> None:
    unreal.ToolsetRegistry.register_toolset_class(CallsheetTools)
