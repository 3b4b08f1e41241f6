"""Writing a file whole, or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ledger.errors import Refusal
from ledger.in_use import refuse_if_in_use


@contextmanager
def saved(path: Path, *, overwrite: bool = False) -> Iterator[BinaryIO]:
    """A scratch file beside `path`, which takes that name only if the block ends well."""
    refuse_if_in_use(path)
    if os.path.lexists(path) and not overwrite:
        raise Refusal(f"{path} already exists. Choose another name, or add --force to replace it.")
    scratch = path.with_name(f".hero-{os.urandom(6).hex()}.new")
    try:
        with scratch.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        refuse_if_in_use(path)  # The block may have opened a ledger.
        scratch.replace(path)
    except OSError as error:
        raise Refusal(f"Can't write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()
