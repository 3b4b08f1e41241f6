"""Questions put to a ledger. Each answer is plain data, the very object that `--json` prints."""

from typing import Any, TypeAlias

Report: TypeAlias = dict[str, Any]
