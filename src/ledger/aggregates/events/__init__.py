"""Every type of event, by subject. Each holds facts; `ledger.reports.wording` makes sentences of them."""
