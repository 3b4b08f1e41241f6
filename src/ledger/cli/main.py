"""The process around one command: its streams, its signals and its exit code."""

import io
import os
import sys

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main() -> None:
    # Looking for pydantic plugins reads every installed package's metadata, and none is used.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # A stream that the caller closed is None, and what is said to it goes nowhere.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        code = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(
            "\nInterrupted. An entry is saved whole or not at all: `hero log` shows which.", file=sys.stderr
        )
        code = _INTERRUPTED
    except OSError as error:
        # Python flushes once more on the way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed = isinstance(error, BrokenPipeError)
        cause = "The output was closed early" if closed else f"{error.filename or 'Output'}: {error.strerror}"
        print(f"{cause}. Any entry was saved before it was printed: `hero log` shows it.", file=sys.stderr)
        code = _PIPE_CLOSED if closed else 1
    sys.exit(code)


def _run(words: list[str]) -> int:
    from ledger.cli.dispatch import attempt
    from ledger.cli.host import Host

    with Host() as host:
        return attempt(words, host)
