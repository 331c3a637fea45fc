"""What kind of Unreal process has loaded the plugin."""

import re

import unreal

_COMMANDLET = re.compile(r'(^|[\s"])(-run=|\w+Commandlet($|[\s"]))', re.IGNORECASE)
_GAME = re.compile(r"(^|\s)-(game|server)($|\s)", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')


def is_game() -> bool:
    """The editor's program also runs as a standalone game or its server, with Python but without the toolsets."""
    switches = _QUOTED.sub("", unreal.SystemLibrary.get_command_line())
    return bool(_GAME.search(switches)) or not hasattr(unreal, "ToolsetDefinition")


def is_commandlet() -> bool:
    return bool(_COMMANDLET.search(unreal.SystemLibrary.get_command_line()))


def engine_version() -> tuple[int, ...]:
    """The major and minor version, from a text such as `5.9.0-61469031+++UE5+Release-5.9`."""
    return tuple(int(number) for number in re.findall(r"\d+", unreal.SystemLibrary.get_engine_version())[:2])
