import json

from fake_editor import PLUGIN, PYTHON, EditorTestCase, FakeEditor


class RegistrationTest(EditorTestCase):
    def test_start_up_registers_the_tools(self):
        self.assertEqual(f"{self.toolset.__module__}.{self.toolset.__name__}", "callsheet.toolset.CallsheetTools")
        tools = {name for name in vars(self.toolset) if hasattr(getattr(self.toolset, name), "is_tool")}
        self.assertEqual(tools, {"run_python", "describe_level", "read_slots", "write_slots", "get_undo_state",
                                 "get_unsaved", "undo"})

    def test_on_59_the_tools_that_read_say_so(self):
        self.start(FakeEditor((5, 9)), PYTHON)
        modes = {name: tool.__func__.mode for name, tool in vars(self.toolset).items() if type(tool) is staticmethod}
        self.assertEqual(modes, {"describe_level": "read", "get_undo_state": "read", "get_unsaved": "read",
                                 "read_slots": "read", "write_slots": "execute", "run_python": "execute",
                                 "undo": "execute"})

    def test_a_game_gets_nothing(self):
        for line, has_toolsets in (("Film.uproject -game", False), ("", False), ("Film.uproject -GAME -log", True)):
            editor = FakeEditor()
            editor.command_line, editor.has_toolsets = line, has_toolsets
            self.start(editor, PYTHON)
            self.assertEqual((editor.toolsets, editor.tick_callbacks, editor.log), ([], {}, []), line)

    def test_a_folder_named_like_the_switch_is_no_game(self):
        editor = FakeEditor()
        editor.command_line = '"D:/My -game files/Film.uproject" D:/my-game'
        self.start(editor, PYTHON)
        self.assertEqual(len(editor.toolsets), 1)

    def test_the_plugin_needs_no_compiler(self):
        descriptor = json.loads((PLUGIN / "Callsheet.uplugin").read_text(encoding="utf-8"))
        self.assertTrue(descriptor["CanContainContent"])
        self.assertNotIn("Modules", descriptor)
        self.assertEqual({entry["Name"] for entry in descriptor["Plugins"]}, {"PythonScriptPlugin", "ToolsetRegistry"})
