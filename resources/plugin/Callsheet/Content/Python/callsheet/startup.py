"""Starts the parts of the plugin that suit this process."""

from callsheet import history, process, server


def start() -> None:
    if process.is_game():
        return
    # These come first, so that the server starts even if the toolset cannot be registered.
    if not process.is_commandlet():
        server.start_with_editor()
        history.watch()

    # Importing the toolset defines its class, whose base a game lacks.
    from callsheet import toolset
    toolset.register()
