"""Making a Marvel Super Heroes character, by dice or by points."""

FOLDER = "marvel/generation"
D100 = range(1, 101)
BOOK = "Advanced Set Players Book, with its misprints corrected."
TRANSCRIBED = "Advanced Set, by two or more fan transcriptions."
