"""Creation and play in Icons. This package is Open Game Content, usable only under rules/icons/OGL.txt."""
