"""What Marvel Super Heroes and Universal Heroes share: ranks and the Universal Table."""
