"""Making a Universal Heroes Normal. Play is in `faserip`."""
