"""From a ledger to files that people read."""
