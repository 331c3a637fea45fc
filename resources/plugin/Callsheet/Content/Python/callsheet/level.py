"""Reads the loaded actors in one pass, with values in the form that the stock tools give them."""

from collections.abc import Callable
from typing import Any

import unreal

Facts = dict[str, Any]

MOST_IN_A_PAGE = 1000
MOST_CHANGES = 5000
# Above this many actors, reading their components twice would hold the editor up for seconds.
MOST_WITH_PROPERTIES = 5000


def _reference(value: Any) -> Any:
    return {"refPath": value.get_path_name()} if value else "None"


def _colour(value: Any) -> Facts:
    return {channel: getattr(value, channel) / 255 for channel in "rgba"}


# For a component's class: each property's name in Python, its name for the stock tools, and its conversion.
_PROPERTIES: dict[str, list[tuple[str, str, Callable[[Any], Any]]]] = {
    "SceneComponent": [("visible", "bVisible", bool)],
    "StaticMeshComponent": [
        ("static_mesh", "staticMesh", _reference),
        ("override_materials", "overrideMaterials", lambda materials: [_reference(one) for one in materials])],
    "LightComponentBase": [
        ("intensity", "intensity", float), ("light_color", "lightColor", _colour),
        ("cast_shadows", "castShadows", bool)],
    "LightComponent": [("temperature", "temperature", float), ("use_temperature", "bUseTemperature", bool)],
    "LocalLightComponent": [("attenuation_radius", "attenuationRadius", float)],
    "ExponentialHeightFogComponent": [("fog_density", "fogDensity", float)],
}


def _actors() -> list[Any]:
    return list(unreal.get_editor_subsystem(unreal.EditorActorSubsystem).get_all_level_actors())


def _members(value: Any, *names: str) -> Facts:
    return {name: float(getattr(value, name)) for name in names}


def _folder(actor: Any) -> str:
    folder = str(actor.get_folder_path())
    return "" if folder == "None" else folder


def _transform(actor: Any) -> Facts:
    return {"location": _members(actor.get_actor_location(), "x", "y", "z"),
            "rotation": _members(actor.get_actor_rotation(), "pitch", "yaw", "roll"),
            "scale": _members(actor.get_actor_scale3d(), "x", "y", "z")}


# How to read each value that an actor has apart from its properties.
OWN_VALUES: dict[str, Callable[[Any], Any]] = {
    "label": lambda actor: actor.get_actor_label(),
    "folder": _folder,
    "tags": lambda actor: [str(tag) for tag in actor.tags],
    "transform": _transform,
}


def _facts(actor: Any) -> Facts:
    return {"class": actor.get_class().get_path_name(), **{name: read(actor) for name, read in OWN_VALUES.items()}}


def _properties(actor: Any) -> Facts:
    """By what follows the actor's path in each component's."""
    parts = {}
    for component in actor.get_components_by_class(unreal.SceneComponent):
        if not component.get_editor_property("is_editor_only"):
            parts["." + component.get_name()] = {
                name: convert(component.get_editor_property(python_name))
                for class_name, properties in _PROPERTIES.items() if isinstance(component, getattr(unreal, class_name))
                for python_name, name, convert in properties}
    return parts


def describe(paths: list[str], offset: int, limit: int) -> Facts:
    if offset < 0 or not 1 <= limit <= MOST_IN_A_PAGE:
        raise ValueError(f"The offset must be at least 0, and the limit from 1 to {MOST_IN_A_PAGE}.")
    wanted = set(paths)
    actors = [actor for actor in _actors() if not wanted or actor.get_path_name() in wanted]
    page = []
    for actor in actors[offset:offset + limit]:
        facts = _facts(actor)
        page.append({"actorPath": actor.get_path_name(), "folderPath": facts.pop("folder"), **facts})
    return {"total": len(actors), "actors": page}


def snapshot() -> dict[str, Facts] | None:
    """Every loaded actor by its path. Nothing if the level cannot be read, which must not stop a script."""
    try:
        actors = _actors()
        detailed = len(actors) <= MOST_WITH_PROPERTIES
        return {actor.get_path_name(): {**_facts(actor), "properties": _properties(actor) if detailed else {}}
                for actor in actors}
    except Exception:
        return None


def _modifications(path: str, old: Facts, new: Facts) -> list[Facts]:
    values = [("", field, old[field], new[field]) for field in ("label", "folder", "tags")]
    values += [("", part, value, new["transform"][part]) for part, value in old["transform"].items()]
    values += [(path + suffix, name, value, new["properties"][suffix][name])
               for suffix, held in old["properties"].items() for name, value in held.items()
               if name in new["properties"].get(suffix, {})]
    return [{"kind": "modified", "object": owner, "field": field, "before": before, "after": after}
            for owner, field, before, after in values if before != after]


def differences(before: dict[str, Facts] | None, after: dict[str, Facts] | None) -> list[Facts]:
    """Empty also if they cannot be told: a script that opened another level has not deleted this one's actors."""
    if before is None or after is None or (before and after and before.keys().isdisjoint(after)):
        return []
    changes = []
    for path, facts in {**after, **before}.items():
        if path not in before:
            found = [{"kind": "added", "after": facts}]
        elif path not in after:
            found = [{"kind": "deleted", "before": facts}]
        else:
            found = _modifications(path, facts, after[path])
        changes += [{"path": path, "label": facts["label"], "class": facts["class"], **change} for change in found]
    return changes if len(changes) <= MOST_CHANGES else []
