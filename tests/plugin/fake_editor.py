"""A strict stand-in for the editor: its modules have only the names the plugin may use, and check their use."""

import contextlib
import inspect
import json
import runpy
import sys
import types
import unittest
from pathlib import Path
from unittest import mock

PLUGIN = Path(__file__).resolve().parents[2] / "resources" / "plugin" / "Callsheet"
PYTHON = PLUGIN / "Content" / "Python"


class ToolsetDefinition:
    pass


def uclass():
    def decorate(cls):
        assert issubclass(cls, ToolsetDefinition) and cls.__doc__
        cls.is_uclass = True
        return cls

    return decorate


def tool_call(method):
    """Demands what the registry needs for a schema: a static method, real types and a documented signature."""
    assert isinstance(method, staticmethod), "tool_call goes above staticmethod"
    function = method.__func__
    signature = inspect.signature(function)
    assert signature.return_annotation is str and "Returns:" in function.__doc__
    for name, parameter in signature.parameters.items():
        assert parameter.annotation in (str, int) and f"{name}:" in function.__doc__
    function.is_tool = True
    return method


def tool_call_with_modes(method=None, *, mode="execute"):
    """The decorator of 5.9, which may be given a mode."""
    def decorate(method):
        tool_call(method).__func__.mode = mode
        return method

    return decorate(method) if method else decorate


def packages(names):
    return [types.SimpleNamespace(get_name=lambda name=name: name) for name in names]


class FakeEditor:
    """Undo follows the editor's rules: an empty transaction is dropped, and nothing is undone inside an open one."""

    def __init__(self, version=(5, 8)):
        self.version = version
        self.has_toolsets = True
        self.dirty_maps = []
        self.dirty_content = []
        self.undo_stack = []
        self.redo_stack = []
        self.barrier = 0  # Entries up to here cannot be undone.
        self.log = []
        self.toolsets = []
        self.tick_callbacks = {}
        self.depth = 0
        self.command_line = '"D:/Año/Film/Film.uproject" -skipcompile'
        self.console_commands = []
        self.loaded = False

    def edit(self, change):
        with self.transaction("Manual edit"):
            self.undo_stack[-1].append(change)

    def press_undo(self):
        self._undo(can_redo=True)

    def tick(self):
        self.loaded = True
        for callback in list(self.tick_callbacks.values()):
            callback(0.016)

    @contextlib.contextmanager
    def transaction(self, description):
        assert isinstance(description, str) and description
        if self.depth == 0:
            self.undo_stack.append([])
        self.depth += 1
        try:
            yield
        finally:
            self.depth -= 1
            if self.depth == 0 and not self.undo_stack[-1]:
                self.undo_stack.pop()

    def modules(self):
        unreal = types.ModuleType("unreal")
        vars(unreal).update(
            uclass=uclass,
            ToolsetDefinition=ToolsetDefinition,
            ToolsetRegistry=types.SimpleNamespace(register_toolset_class=self._register),
            ToolsetLibrary=types.SimpleNamespace(
                get_active_undo_count=lambda: len(self.undo_stack), undo_transaction=self._undo),
            SystemLibrary=types.SimpleNamespace(
                get_command_line=lambda: self.command_line, execute_console_command=self._run_command,
                get_engine_version=lambda: "{0}.{1}.0-60351404+++UE5+Release-{0}.{1}".format(*self.version)),
            EditorLoadingAndSavingUtils=types.SimpleNamespace(
                get_dirty_map_packages=lambda: packages(self.dirty_maps),
                get_dirty_content_packages=lambda: packages(self.dirty_content)),
            ScopedEditorTransaction=self.transaction,
            Paths=types.SimpleNamespace(
                get_project_file_path=lambda: "../../../Film/Film.uproject",
                convert_relative_path_to_full=lambda path: path.replace("../../..", "D:/Año")),
            log=lambda message: self.log.append(("info", str(message))),
            log_warning=lambda message: self.log.append(("warning", str(message))),
            log_error=lambda message: self.log.append(("error", str(message))),
            register_slate_post_tick_callback=self._on_tick,
            unregister_slate_post_tick_callback=self.tick_callbacks.pop,
        )
        registry = types.ModuleType("toolset_registry")
        registry.tool_call = tool_call
        if self.version >= (5, 9):
            unreal.ToolAccessMode = types.SimpleNamespace(READ="read")
            registry.tool_call = tool_call_with_modes
        if not self.has_toolsets:
            del unreal.ToolsetDefinition, unreal.ToolsetRegistry, unreal.ToolsetLibrary, registry.tool_call
        level = types.ModuleType("level")  # Gives the tests' scripts something to change.
        level.edit = self.edit
        level.tick = self.tick
        return {module.__name__: module for module in (unreal, registry, level)}

    def _register(self, cls):
        assert cls.is_uclass and cls not in self.toolsets
        self.toolsets.append(cls)

    def _run_command(self, world, command):
        assert self.loaded, "A plugin's console commands exist only once the editor has loaded."
        self.console_commands.append(command)

    def _undo(self, can_redo):
        if self.depth == 0 and len(self.undo_stack) > self.barrier:
            entry = self.undo_stack.pop()
            if can_redo:
                self.redo_stack.append(entry)

    def _on_tick(self, callback):
        handle = object()
        self.tick_callbacks[handle] = callback
        return handle


class EditorTestCase(unittest.TestCase):
    """Starts the plugin afresh for each test, the way the editor does."""

    def setUp(self):
        self.start(FakeEditor(), PYTHON)
        self.editor.tick()

    def start(self, editor, python):
        self.editor = editor
        self.enterContext(mock.patch.dict(sys.modules, self.editor.modules()))
        for name in [name for name in sys.modules if name.partition(".")[0] == "callsheet"]:
            del sys.modules[name]
        self.enterContext(mock.patch.object(sys, "path", [str(python), *sys.path]))
        self.enterContext(mock.patch.object(sys, "dont_write_bytecode", True))
        runpy.run_path(str(python / "init_unreal.py"))

    @property
    def toolset(self):
        (toolset,) = self.editor.toolsets
        return toolset

    def call(self, tool, **arguments):
        return json.loads(getattr(self.toolset, tool)(**arguments))
