"""The editor's undo history, of which Python can read only the length."""

import contextlib
from collections.abc import Iterator
from typing import TypedDict

import unreal


class UndoResult(TypedDict):
    undone: int
    pending: int
    undo_count: int


_tick_handle: object | None = None
# The history was certainly this long at the last look, not counting a transaction that may yet be dropped.
_known_length = 0
_undos_seen = 0
_calls_running = 0


def count() -> int:
    return int(unreal.ToolsetLibrary.get_active_undo_count())


def undos_seen() -> int:
    """How often the history has been seen to get shorter. It shows an undo that a new edit has hidden from `count`."""
    return _undos_seen


def watch() -> None:
    # A slow script makes the editor tick while the script's transaction is still open.
    unreal.register_slate_post_tick_callback(lambda _seconds: _look(maybe_in_transaction=_calls_running > 0))


@contextlib.contextmanager
def watched_call() -> Iterator[None]:
    """Goes around each tool's work, since several calls can run between two ticks."""
    global _calls_running
    _look(maybe_in_transaction=True)
    _calls_running += 1
    try:
        yield
    finally:
        _calls_running -= 1
        _look(maybe_in_transaction=True)


def _look(maybe_in_transaction: bool) -> None:
    """An open transaction counts as an entry, and is dropped if it closes empty. That must not pass for an undo."""
    global _known_length, _undos_seen
    length = count()
    certain = length - 1 if maybe_in_transaction else length
    if length < _known_length:
        _undos_seen += 1
        _known_length = certain
    else:
        _known_length = max(_known_length, certain)


def undo(steps: int, expected_count: int) -> UndoResult:
    """Reverts `steps` entries now or, if the editor will not undo during a tool call, after its next tick.

    Raises unless the history has exactly `expected_count` entries, and when only some steps could be reverted.
    """
    if _tick_handle is not None:
        raise RuntimeError("An earlier undo is still waiting for the editor's next tick.")
    current = count()
    if current != expected_count:
        raise RuntimeError(f"The undo history has changed: expected {expected_count} steps, found {current}.")
    if not 1 <= steps <= current:
        raise ValueError(f"Cannot undo {steps} steps: the history has {current}.")

    if _revert_one():
        _revert_rest(steps, done=1)
        return {"undone": steps, "pending": 0, "undo_count": count()}
    _defer(steps, expected_count)
    return {"undone": 0, "pending": steps, "undo_count": current}


def _revert_one() -> bool:
    global _known_length
    before = count()
    unreal.ToolsetLibrary.undo_transaction(True)  # True keeps the step available to Redo.
    if count() >= before:
        return False
    # The editor undoes nothing while a transaction is open, so both lengths were exact.
    _known_length = before
    _look(maybe_in_transaction=False)
    return True


def _revert_rest(steps: int, done: int) -> None:
    for reverted in range(done, steps):
        if not _revert_one():
            raise RuntimeError(f"The editor undid only {reverted} of {steps} steps.")


def _defer(steps: int, expected_count: int) -> None:
    """The editor refuses to undo while a transaction is open, and one may enclose the tool call itself."""
    global _tick_handle

    def after_tick(_delta_seconds: float) -> None:
        global _tick_handle
        unreal.unregister_slate_post_tick_callback(_tick_handle)
        _tick_handle = None
        try:
            # The enclosing transaction counted as an entry until it closed empty and was dropped.
            # Any other count may hide an edit by the user, which must not be reverted.
            if count() != expected_count - 1 or count() < steps:
                raise RuntimeError("The editor is busy or its undo history has changed; nothing was undone.")
            _revert_rest(steps, done=0)
        except RuntimeError as error:
            unreal.log_error(f"Callsheet: {error}")

    _tick_handle = unreal.register_slate_post_tick_callback(after_tick)
