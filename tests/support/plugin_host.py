"""Runs the real Python of the plugin's slot tools for the editor stand-in.

Standard input and output carry a line of JSON at a time. Each job is answered with `answer` or `failure`, and in
between every use of the `unreal` module goes out as a question to the simulated editor. Time passes only with those
uses, so pages end at the same slot in every run.
"""

import contextlib
import json
import sys
import time
import types
from pathlib import Path

SECONDS_TO_READ = 0.00005

state = types.SimpleNamespace(now=0.0, seconds_to_write=0.0, in_transaction=False, modified=set())


def ask(operation, **arguments):
    state.now += state.seconds_to_write if operation == "write" else SECONDS_TO_READ
    print(json.dumps({"ask": operation, **arguments}), flush=True)
    reply = json.loads(input())
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply["value"]


def named(path):
    return types.SimpleNamespace(get_path_name=lambda: path, get_name=lambda: path)


class Object:
    def __init__(self, path, class_path=""):
        self.path = path
        self.class_path = class_path

    def read(self, kind, **more):
        return ask("read", slot={"kind": kind, "object": self.path, **more})

    def write(self, kind, value):
        # The editor would take such a write, and leave it out of the undo history.
        if not state.in_transaction or self.path not in state.modified:
            sys.exit(f"{self.path} was written without a transaction or without modify()")
        ask("write", slot={"kind": kind, "object": self.path}, value=value)

    def modify(self):
        state.modified.add(self.path)
        ask("modify", object=self.path)

    def get_path_name(self):
        return self.path

    def get_class(self):
        return named(self.class_path)

    def get_package(self):
        return named(ask("package", object=self.path))

    def get_actor_label(self):
        return self.read("label")

    def set_actor_label(self, label):
        self.write("label", label)

    def get_folder_path(self):
        return self.read("folder") or "None"

    def set_folder_path(self, folder):
        self.write("folder", folder)

    @property
    def tags(self):
        return self.read("tags")

    def get_editor_property(self, name):
        root = {"root_component": self.read("components")["root"]}[name]
        return Object(root) if root else None

    def set_editor_property(self, name, value):
        self.write({"tags": "tags"}[name], value)

    def get_actor_location(self):
        return types.SimpleNamespace(**self.read("transform")["location"])

    def get_actor_rotation(self):
        return types.SimpleNamespace(**self.read("transform")["rotation"])

    def get_actor_scale3d(self):
        return types.SimpleNamespace(**self.read("transform")["scale"])

    def get_attached_actors(self):
        below = self.read("attached")
        further = {path for child in below for path in Object(child).read("attached")}
        return [Object(path) for path in below if path not in further]

    def get_components_by_class(self, kind):
        assert kind == "ActorComponent"
        return [Object(one["path"], one["class"]) for one in self.read("components")["components"]]


def set_object_properties(target, text):
    target.write("properties", json.loads(text))
    return True


@contextlib.contextmanager
def transaction(_description):
    state.in_transaction = True
    try:
        yield
    finally:
        state.in_transaction = False
        state.modified.clear()


def unreal_module():
    """Only the names that the slot tools may use."""
    unreal = types.ModuleType("unreal")
    vars(unreal).update(
        find_object=lambda _outer, path: Object(path) if ask("resolves", object=path) else None,
        get_editor_subsystem=lambda subsystem: subsystem,
        ActorComponent="ActorComponent",
        Vector=lambda *, x, y, z: {"x": x, "y": y, "z": z},
        Rotator=lambda *, roll, pitch, yaw: {"roll": roll, "pitch": pitch, "yaw": yaw},
        Transform=lambda *, location, rotation, scale: {"location": location, "rotation": rotation, "scale": scale},
        ScopedEditorTransaction=transaction,
        SystemLibrary=types.SimpleNamespace(is_valid=lambda target: ask("living", object=target.path)),
        ToolsetLibrary=types.SimpleNamespace(
            get_object_properties=lambda target, names: json.dumps(target.read("properties", names=names)),
            set_object_properties=set_object_properties),
        EditorActorSubsystem=types.SimpleNamespace(
            set_actor_transform=lambda actor, transform: actor.write("transform", transform)),
        LevelEditorSubsystem=types.SimpleNamespace(is_in_play_in_editor=lambda: ask("playing")),
        EditorLoadingAndSavingUtils=types.SimpleNamespace(
            get_dirty_map_packages=lambda: [named(name) for name in ask("unsaved")],
            get_dirty_content_packages=list),
    )
    return unreal


def main():
    sys.modules["unreal"] = unreal_module()
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "resources/plugin/Callsheet/Content/Python"))
    time.monotonic = lambda: state.now
    from callsheet import slots

    for line in sys.stdin:
        job = json.loads(line)
        state.seconds_to_write = slots.TIME_FOR_A_PAGE / job["writesInAPage"]
        try:
            outcome = {"answer": json.dumps(getattr(slots, job["tool"])(json.loads(job["slots"])))}
        except Exception as error:
            outcome = {"failure": f"{type(error).__name__}: {error}"}
        print(json.dumps(outcome), flush=True)


main()
