import sys

from fake_editor import EditorTestCase


class RunPythonTest(EditorTestCase):
    def run_python(self, *lines):
        return self.call("run_python", code="\n".join(lines))

    def test_returns_what_was_printed(self):
        result = self.run_python("print('año', 5.8)")
        self.assertEqual(result, {"success": True, "output": "año 5.8\n", "traceback": ""})

    def test_output_is_returned_in_order_and_logged_once(self):
        result = self.run_python(
            "import sys", "print('a', 1)", "unreal.log(2)", "print('b', file=sys.stderr)",
            "unreal.log_warning('c')", "unreal.log_error('d')", "print('e', end='')")
        self.assertEqual(result["output"], "a 1\n2\nb\nWarning: c\nError: d\ne")
        self.assertEqual(self.editor.log, [
            ("info", "a 1"), ("info", "2"), ("warning", "b"), ("warning", "c"), ("error", "d"), ("info", "e")])

    def test_long_output_is_cut_but_logged_whole(self):
        result = self.run_python("print('x' * 100_009)", "print('y')")
        self.assertEqual(result["output"], "x" * 100_000 + "\n[12 more characters are in the Output Log]")
        self.assertEqual(self.editor.log, [("info", "x" * 100_009), ("info", "y")])

    def test_a_failure_keeps_the_output_and_quotes_only_the_script(self):
        result = self.run_python("print('before')", "unreal.SpawnActor()")
        self.assertFalse(result["success"])
        self.assertEqual(result["output"], "before\n")
        self.assertIn('File "<script>", line 2, in <module>\n    unreal.SpawnActor()', result["traceback"])
        self.assertIn("AttributeError", result["traceback"])
        self.assertEqual(result["traceback"].count("File "), 1)

    def test_a_syntax_error_runs_nothing(self):
        result = self.run_python("print('never')", "def (")
        self.assertEqual((result["success"], result["output"]), (False, ""))
        self.assertIn("SyntaxError", result["traceback"])

    def test_nothing_a_script_raises_reaches_the_editor(self):
        for code, success in (("raise SystemExit", True), ("raise SystemExit(0)", True), ("raise SystemExit(2)", False),
                              ("raise KeyboardInterrupt", False), ("def f(): f()\nf()", False), ("\0", False)):
            with self.subTest(code):
                self.assertEqual(self.run_python(code)["success"], success)
                self.assertEqual(self.editor.depth, 0)

    def test_asking_for_input_fails_instead_of_blocking(self):
        self.assertIn("EOFError", self.run_python("input()")["traceback"])

    def test_an_empty_script_is_refused(self):
        with self.assertRaisesRegex(ValueError, "empty"):
            self.run_python(" ", "")

    def test_a_script_is_a_main_module_with_its_own_variables(self):
        result = self.run_python("n = 3", "def f(): return n", "if __name__ == '__main__': print(f())")
        self.assertEqual(result["output"], "3\n")
        self.assertIn("NameError", self.run_python("n")["traceback"])

    def test_streams_and_log_functions_are_restored(self):
        def current():
            unreal = sys.modules["unreal"]
            return sys.stdin, sys.stdout, sys.stderr, unreal.log, unreal.log_warning, unreal.log_error

        before = current()
        self.run_python("import sys", "sys.stdout.close()", "sys.stdout = unreal.log = None", "1 / 0")
        self.assertEqual(current(), before)

    def test_all_edits_are_one_undo_step(self):
        self.run_python("import level", "level.edit('a')", "level.edit('b')")
        self.assertEqual(self.editor.undo_stack, [["a", "b"]])

    def test_edits_before_a_failure_can_be_undone(self):
        self.run_python("import level", "level.edit('a')", "1 / 0")
        self.assertEqual(self.editor.undo_stack, [["a"]])

    def test_a_script_that_changes_nothing_leaves_the_history_alone(self):
        self.editor.edit("the user's")
        self.run_python("1 / 0")
        self.assertEqual(self.editor.undo_stack, [["the user's"]])
