import shutil
import tempfile
from pathlib import Path

from fake_editor import PLUGIN, PYTHON, EditorTestCase, FakeEditor

START = "ModelContextProtocol.StartServer"


class ServerTest(EditorTestCase):
    def commands_after_start(self, command_line="", python=PYTHON, version=(5, 8)):
        editor = FakeEditor(version)
        editor.command_line = command_line
        self.start(editor, python)
        editor.tick()
        editor.tick()
        return editor.console_commands

    def test_the_editor_starts_the_server_once(self):
        self.assertEqual(self.commands_after_start('"D:/Dry-run=2/Film.uproject" -log'), [START])

    def test_a_commandlet_starts_none(self):
        for line in ("Film.uproject -run=Cook -TargetPlatform=Windows", '-RUN=cook "Film.uproject"',
                     "Film.uproject ResavePackagesCommandlet"):
            self.assertEqual(self.commands_after_start(line), [], line)

    def test_a_colleague_who_never_ran_set_up_opens_no_port(self):
        project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (project / "Film.UPROJECT").write_text("{}")
        python = shutil.copytree(PLUGIN, project / "Plugins" / "Callsheet") / "Content" / "Python"
        self.assertEqual(self.commands_after_start(python=python), [])

        (project / "Saved" / "Callsheet").mkdir(parents=True)
        (project / "Saved" / "Callsheet" / "start-server.txt").touch()
        self.assertEqual(self.commands_after_start(python=python), [START])
        for version in ((5, 9), (5, 10), (6, 0)):
            self.assertEqual(self.commands_after_start(python=python, version=version), [], "It starts its own.")
