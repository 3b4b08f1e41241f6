"""Reports and receipts as a person reads them in a terminal."""
