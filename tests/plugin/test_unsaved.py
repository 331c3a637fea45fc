from fake_editor import EditorTestCase

ACTOR = "/Game/__ExternalActors__/Maps/Harbour/0/AB/CDEF"


class UnsavedTest(EditorTestCase):
    def test_nothing_is_unsaved_at_first(self):
        self.assertEqual(self.call("get_unsaved"), {"packages": []})

    def test_lists_levels_external_actors_and_assets_once_each(self):
        self.editor.dirty_maps = ["/Game/Maps/Harbour", ACTOR]
        self.editor.dirty_content = [ACTOR, "/Game/BP_Door"]
        self.assertEqual(self.call("get_unsaved"), {"packages": ["/Game/BP_Door", "/Game/Maps/Harbour", ACTOR]})
