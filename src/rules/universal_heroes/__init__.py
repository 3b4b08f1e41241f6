"""Universal Heroes. Every numbered table that its text cites is lost, and has a stand-in here."""
