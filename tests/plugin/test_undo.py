from fake_editor import EditorTestCase


class UndoTest(EditorTestCase):
    def setUp(self):
        super().setUp()
        self.lasting_callbacks = dict(self.editor.tick_callbacks)
        for change in "abc":
            self.editor.edit(change)

    def undo_inside_a_transaction(self, steps):
        with self.editor.transaction("Tool call"):
            return self.call("undo", steps=steps, expected_count=self.call("get_undo_state")["undo_count"])

    def test_state_has_the_count_and_the_absolute_project_path(self):
        self.assertEqual(self.call("get_undo_state"),
                         {"undo_count": 3, "undos_seen": 0, "project": "D:/Año/Film/Film.uproject"})

    def test_undoes_at_once_and_keeps_redo(self):
        self.assertEqual(self.call("undo", steps=2, expected_count=3), {"undone": 2, "pending": 0, "undo_count": 1})
        self.assertEqual(self.editor.undo_stack, [["a"]])
        self.assertEqual(self.editor.redo_stack, [["c"], ["b"]])
        self.assertEqual(self.editor.tick_callbacks, self.lasting_callbacks)

    def test_refuses_when_the_count_has_moved(self):
        for expected in (0, 2, 4):
            with self.subTest(expected), self.assertRaisesRegex(RuntimeError, f"expected {expected} steps, found 3"):
                self.call("undo", steps=1, expected_count=expected)
        self.editor.tick()
        self.assertEqual(len(self.editor.undo_stack), 3)

    def test_refuses_steps_out_of_range(self):
        for steps in (-1, 0, 4):
            with self.subTest(steps), self.assertRaises(ValueError):
                self.call("undo", steps=steps, expected_count=3)
        self.assertEqual(len(self.editor.undo_stack), 3)

    def test_says_how_far_it_got(self):
        self.editor.barrier = 2
        with self.assertRaisesRegex(RuntimeError, "only 1 of 3"):
            self.call("undo", steps=3, expected_count=3)

    def test_waits_for_the_next_tick_inside_an_open_transaction(self):
        self.assertEqual(self.undo_inside_a_transaction(2), {"undone": 0, "pending": 2, "undo_count": 4})
        self.assertEqual(len(self.editor.undo_stack), 3)
        self.editor.tick()
        self.editor.tick()
        self.assertEqual(self.editor.undo_stack, [["a"]])
        self.assertEqual(self.editor.redo_stack, [["c"], ["b"]])

    def test_only_one_undo_waits_at_a_time(self):
        self.undo_inside_a_transaction(1)
        with self.assertRaisesRegex(RuntimeError, "still waiting"):
            self.undo_inside_a_transaction(1)
        self.editor.tick()
        self.assertEqual(self.call("undo", steps=1, expected_count=2)["undone"], 1)

    def test_a_waiting_undo_is_dropped_after_another_edit(self):
        self.undo_inside_a_transaction(1)
        self.editor.edit("the user's")
        self.editor.tick()
        self.assertEqual(len(self.editor.undo_stack), 4)
        self.assertIn("nothing was undone", self.editor.log[-1][1])

    def test_a_waiting_undo_that_is_refused_again_is_logged_and_not_retried(self):
        self.editor.barrier = 3
        self.assertEqual(self.call("undo", steps=1, expected_count=3)["pending"], 1)
        self.editor.tick()
        self.assertEqual([level for level, _ in self.editor.log], ["error"])
        self.assertEqual(len(self.editor.undo_stack), 3)
        self.assertEqual(self.editor.tick_callbacks, self.lasting_callbacks)


class UndosSeenTest(EditorTestCase):
    def setUp(self):
        super().setUp()
        for change in "abc":
            self.editor.edit(change)
        self.editor.tick()

    def seen(self):
        return self.call("get_undo_state")["undos_seen"]

    def test_an_undo_shows_after_a_new_edit_has_restored_the_count(self):
        self.editor.press_undo()
        self.editor.tick()
        self.editor.edit("the user's")
        self.editor.tick()
        self.assertEqual((self.call("get_undo_state")["undo_count"], self.seen()), (3, 1))

    def test_an_undo_since_the_last_tick_counts_once(self):
        self.editor.press_undo()
        self.assertEqual(self.seen(), 1)
        self.editor.tick()
        self.assertEqual(self.seen(), 1)

    def test_an_empty_transaction_around_a_call_is_no_undo(self):
        for _ in range(2):
            with self.editor.transaction("Tool call"):
                self.assertEqual(self.seen(), 0)
            self.assertEqual(self.seen(), 0)
            self.editor.tick()

    def test_a_slow_script_that_changes_nothing_is_no_undo(self):
        self.assertTrue(self.call("run_python", code="import level; level.tick()")["success"])
        self.editor.tick()
        self.assertEqual(self.seen(), 0)

    def test_the_plugins_own_undo_counts_even_between_two_ticks(self):
        self.editor.edit("d")
        self.call("undo", steps=1, expected_count=4)
        self.editor.edit("e")
        self.editor.tick()
        self.assertEqual(self.seen(), 1)
