"""Taking Markdown's inline markup and HTML off a line."""

import re
import string
from html.parser import HTMLParser

from markdown_it import MarkdownIt
from markdown_it.token import Token

_ADDRESS = re.compile(r"https?:|[/#.]", re.IGNORECASE)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "li", "tr", *_HEADINGS)
_UNSHOWN = ("script", "style")
_STRUCK = ("s", "del", "strike")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """`[b]Fighting[/b](Good)` is no link."""
        return bool(_ADDRESS.match(url))


# Without `text_join`, an escaped sign stays apart from the text around it.
_MARKDOWN = _Markdown("commonmark").enable("strikethrough").disable("text_join")


class Stripper(HTMLParser):
    """Takes a text's lines in order, since a script or a style runs over many."""

    def __init__(self) -> None:
        super().__init__()
        self._is_hiding = False
        self._is_struck = False
        self._pieces: list[str] = []

    def stripped(self, line: str) -> str:
        """The text, with a line end for each of HTML's. A sign that is only text keeps a backslash."""
        self._pieces, self._is_struck = [], False
        self._take(_MARKDOWN.parseInline(line))
        return "".join(self._pieces)

    def _take(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.children is not None:
                self._take(token.children)
            elif token.type == "html_inline":
                self.feed(token.content)
            elif token.tag in _STRUCK:
                self._is_struck = token.nesting > 0
            elif token.type == "text_special":
                self._write(token.markup if token.info == "escape" else "".join(map(_literal, token.content)))
            else:
                self._write(token.content)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_hiding |= tag in _UNSHOWN
        self._is_struck |= tag in _STRUCK
        self._write("\n" if tag == "br" else "# " if tag in _HEADINGS else "")

    def handle_endtag(self, tag: str) -> None:
        self._is_hiding &= tag not in _UNSHOWN
        self._is_struck &= tag not in _STRUCK
        self._write("\n" if tag in _BLOCKS else " | " if tag in ("td", "th") else "")

    def _write(self, text: str) -> None:
        if not (self._is_hiding or self._is_struck):
            self._pieces.append(text)


def _literal(character: str) -> str:
    if character in string.punctuation and character != "|":
        return "\\" + character
    return character if character.isprintable() else " "
