# A few classes in the form of the editor's stub, with descriptions written for these tests.
from typing import Any, MutableSequence

_notes = """
class NotReal:
"""

def log(arg: Any) -> None:
    r"""
    log(arg: Any) -> None -- writes a line to the Output Log
    """
    ...

def get_editor_subsystem(subsystem: Any) -> Any:
    r"""
    get_editor_subsystem(subsystem: Any) -> Any -- finds a subsystem of the editor
    """
    ...

class _ObjectBase:
    def get_editor_property(self, name: str) -> object:
        r"""
        x.get_editor_property(name: str) -> object -- reads a property that the editor shows
        """
        ...

class Array(MutableSequence[Any]):
    r"""
    A typed list.
    """

class EnumBase:
    ...

class Object(_ObjectBase):
    r"""
    The root of all objects.
    """
    ...

class Actor(Object):
    r"""
    Something that can be placed in a level.
    class Imaginary(Object): is only an example in this text.

    **C++ Source:**

    - **Module**: Engine
    - **File**: Actor.h

    **Editor Properties:** (see get_editor_property/set_editor_property)

    - ``hidden`` (bool):  [Read-Write] Whether it is left out of the game's picture.
    - ``old_priority`` (float):  [Read-Write] A number of no use.
      deprecated: Nothing reads it.
    - ``tags`` (Array[Name]):  [Read-Write] Labels for grouping, such as café or naïve.
    """
    @property
    def tags(self) -> Array[Name]:
        r"""
        (Array[Name]):  [Read-Write] Labels for grouping.
        """
        ...
    @tags.setter
    def tags(self, value: Array[Name]) -> None:
        ...
    def set_actor_location(self, new_location: Vector, sweep: bool, teleport: bool) -> Optional[HitResult]:
        r"""
        x.set_actor_location(new_location, sweep, teleport) -> HitResult or None
        Moves the actor to a place in the world.

        Args:
            new_location (Vector): Where it should be.
        """
        ...

class Light(Actor):
    r"""
    An actor that shines.
    """
    def set_brightness(self, new_brightness: float) -> None:
        r"""
        x.set_brightness(new_brightness) -> None
        deprecated: Use the component's set_intensity.
        """
        ...

class PointLight(Light):
    r"""
    Shines in every direction.
    """
    ...

class ComponentMobility(EnumBase):
    r"""
    Whether a thing may move.
    """
    STATIC: ComponentMobility = ... #: 0: Stays where it is.
    MOVABLE: ComponentMobility = ... #: 2: Free to move.

class SystemLibrary(Object):
    r"""
    Odd jobs.
    """
    @classmethod
    def get_engine_version(cls) -> str:
        r"""
        X.get_engine_version() -> str
        The build's number, for showing to people.
        """
        ...

class EditorLevelLibrary(Object):
    r"""
    deprecated: Use the editor's subsystems.
    """
    ...
