"""Making a Marvel Super Heroes character. Play is in `faserip`."""
