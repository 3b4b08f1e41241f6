"""Questions put to a ledger. Each answer is typed plain data, the very object that is printed as JSON.

A report takes the book and a viewer, and reads only through the `Knowledge` that is made of the two.
"""
