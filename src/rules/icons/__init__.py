"""Icons, first edition. Everything in this package is Open Game Content: see OGL.txt beside this file."""
