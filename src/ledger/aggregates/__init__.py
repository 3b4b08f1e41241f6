"""What the ledger stores: typed events, the fields that they change, and the fold from one to the other."""
