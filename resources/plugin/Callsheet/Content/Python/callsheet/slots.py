"""Reads and writes many values in one call. Callsheet plans, and judges what was read back: nothing here does.

A slot is named by `kind`, `object` and, for properties, `names`. Values have the form that the stock tools give them.
"""

import json
import math
import time
from collections.abc import Callable
from typing import Any

import unreal

from callsheet import level, packages

Slot = dict[str, Any]
Result = dict[str, Any]

# The editor stands still during a call, so a page ends early once this many seconds have passed.
TIME_FOR_A_PAGE = 0.08
MOST_IN_A_PAGE = 1000


def _find(slot: Slot) -> Any:
    found = unreal.find_object(None, slot["object"])
    # A deleted actor can still be found for as long as the undo history holds it.
    if found is None or not unreal.SystemLibrary.is_valid(found):
        raise LookupError(f"{slot['object']} is not loaded.")
    return found


def _read_properties(slot: Slot, names: list[str]) -> dict[str, Any]:
    values = json.loads(unreal.ToolsetLibrary.get_object_properties(_find(slot), names))
    by_lower_name = {name.lower(): value for name, value in values.items()}
    return {name: by_lower_name[name.lower()] for name in names}


def _attached(actor: Any) -> list[str]:
    return [path for child in actor.get_attached_actors() for path in (child.get_path_name(), *_attached(child))]


def _components(actor: Any) -> dict[str, Any]:
    root = actor.get_editor_property("root_component")
    return {
        "components": [{"path": component.get_path_name(), "class": component.get_class().get_path_name()}
                       for component in actor.get_components_by_class(unreal.ActorComponent)],
        "root": root.get_path_name() if root else ""}


_ACTOR_READERS: dict[str, Callable[[Any], Any]] = {
    **level.OWN_VALUES, "attached": _attached, "components": _components}


def _read(slot: Slot) -> Any:
    if slot["kind"] == "properties":
        return _read_properties(slot, slot["names"])
    return _ACTOR_READERS[slot["kind"]](_find(slot))


def _is_same(one: Any, other: Any) -> bool:
    """Allows only for the digits in which two readings of one number can differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_is_same(value, other[key]) for key, value in one.items())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_is_same, one, other))
    if type(one) in (int, float) and type(other) in (int, float):
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-9)
    return bool(one == other)


def _write_properties(slot: Slot) -> None:
    """One at a time and in order, since one property can reset the next, or have the component made anew."""
    for name in slot["names"]:
        if not _is_same(_read_properties(slot, [name])[name], slot["wanted"][name]):
            target = _find(slot)
            target.modify()
            unreal.ToolsetLibrary.set_object_properties(target, json.dumps({name: slot["wanted"][name]}))


def _write_transform(actor: Any, wanted: dict[str, Any]) -> None:
    transform = unreal.Transform(location=unreal.Vector(**wanted["location"]),
                                 rotation=unreal.Rotator(**wanted["rotation"]),
                                 scale=unreal.Vector(**wanted["scale"]))
    unreal.get_editor_subsystem(unreal.EditorActorSubsystem).set_actor_transform(actor, transform)


_ACTOR_WRITERS: dict[str, Callable[[Any, Any], object]] = {
    "label": lambda actor, wanted: actor.set_actor_label(wanted),
    "folder": lambda actor, wanted: actor.set_folder_path(wanted),
    "tags": lambda actor, wanted: actor.set_editor_property("tags", wanted),
    "transform": _write_transform,
}


def _write(slot: Slot) -> Result:
    result: Result = {"written": False}
    try:
        result["value"] = _read(slot)
        if not _is_same(result["value"], slot["expected"]):
            return result
        result = {"written": True, "package": _find(slot).get_package().get_name()}
        if slot["kind"] == "properties":
            _write_properties(slot)
        else:
            actor = _find(slot)
            actor.modify()
            _ACTOR_WRITERS[slot["kind"]](actor, slot["wanted"])
    except Exception as error:
        result["error"] = str(error)
    if result["written"]:
        result.update(_try_to_read(slot))
    return result


def _try_to_read(slot: Slot) -> Result:
    try:
        return {"value": _read(slot)}
    except Exception as error:
        return {"error": str(error)}


def _for_a_page(slots: list[Slot], work: Callable[[Slot], Result]) -> list[Result]:
    end = time.monotonic() + TIME_FOR_A_PAGE
    results = []
    for slot in slots[:MOST_IN_A_PAGE]:
        results.append(work(slot))
        if time.monotonic() >= end:
            break
    return results


def _is_playing() -> bool:
    return bool(unreal.get_editor_subsystem(unreal.LevelEditorSubsystem).is_in_play_in_editor())


def read(slots: list[Slot]) -> dict[str, Any]:
    return {"playing": _is_playing(), "results": _for_a_page(slots, _try_to_read)}


def write(slots: list[Slot]) -> dict[str, Any]:
    if _is_playing():
        raise RuntimeError("The level is being played, so nothing was written.")
    with unreal.ScopedEditorTransaction("Callsheet: change values"):
        results = _for_a_page(slots, _write)
    unsaved = set(packages.unsaved())
    for result in results:
        result["unsaved"] = result.pop("package", None) in unsaved
    return {"results": results}
