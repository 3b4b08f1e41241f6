from ledger.requests.undo import Correction


class Redo(Correction):
    """Reverse the latest undo."""

    command = "redo"
    examples = ({},)
