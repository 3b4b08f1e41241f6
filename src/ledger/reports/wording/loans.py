from ledger.aggregates.events.loans import LoanChanged
from ledger.reports.wording.phrases import Sentence, by

_OUTCOMES = {
    "taken": "{who} takes out a loan for {item}.",
    "paid": "{who} still owes on {item}.",
    "paid-off": "{who} has paid off {item}.",
    "forfeited": "{who} forfeits {item}.",
}

SENTENCES = {
    LoanChanged: Sentence(by("outcome", _OUTCOMES), detail="[{months:#monthly FEAT} against {payment}]"),
}
