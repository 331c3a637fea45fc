"""Collects what a script prints or logs, while still passing it to the editor's Output Log."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterator

import unreal

MAX_CHARACTERS = 100_000

Log = Callable[[object], None]


class Transcript:
    """The first MAX_CHARACTERS of a script's output, and a count of the rest."""

    def __init__(self) -> None:
        self._kept = io.StringIO()
        self._dropped = 0

    def add(self, text: str) -> None:
        fitting = text[:MAX_CHARACTERS - self._kept.tell()]
        self._kept.write(fitting)
        self._dropped += len(text) - len(fitting)

    def text(self) -> str:
        note = f"\n[{self._dropped} more characters are in the Output Log]" if self._dropped else ""
        return self._kept.getvalue() + note


class _LogStream(io.TextIOBase):
    """Stands in for stdout or stderr. The log takes whole lines, so a partial one waits for its end."""

    def __init__(self, transcript: Transcript, log: Log) -> None:
        self._transcript = transcript
        self._log = log
        self._partial: list[str] = []

    def write(self, text: str) -> int:
        self._transcript.add(text)
        lines, newline, rest = text.rpartition("\n")
        if newline:
            self._partial.append(lines)
            self.end_line()
        if rest:
            self._partial.append(rest)
        return len(text)

    def end_line(self) -> None:
        partial, self._partial = self._partial, []
        if partial:
            self._log("".join(partial))


def _recording(log: Log, prefix: str, transcript: Transcript) -> Log:
    def record(message: object) -> None:
        transcript.add(f"{prefix}{message}\n")
        log(message)

    return record


@contextlib.contextmanager
def _replaced(owner: object, name: str, value: object) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


@contextlib.contextmanager
def captured() -> Iterator[Transcript]:
    """Records stdout, stderr and the `unreal.log` functions, in order. Input is empty, so it cannot block."""
    transcript = Transcript()
    with contextlib.ExitStack() as stack:
        stack.enter_context(_replaced(sys, "stdin", io.StringIO()))
        # The streams take the real log functions, before those are wrapped, so that nothing is recorded twice.
        for name, log in (("stdout", unreal.log), ("stderr", unreal.log_warning)):
            stream = _LogStream(transcript, log)
            stack.callback(stream.end_line)
            stack.enter_context(_replaced(sys, name, stream))
        for name, prefix in (("log", ""), ("log_warning", "Warning: "), ("log_error", "Error: ")):
            stack.enter_context(_replaced(unreal, name, _recording(getattr(unreal, name), prefix, transcript)))
        yield transcript
