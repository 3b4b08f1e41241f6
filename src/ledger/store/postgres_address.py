"""A `postgresql://` URL, and how to speak of it without its password."""

import re
from typing import Any, NamedTuple
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ledger.errors import StorageError
from ledger.store.backend import refusal

_CAMPAIGN = re.compile(r"(?<=[?&])campaign=([^&]*)&?")


class Address(NamedTuple):
    options: dict[str, Any]
    """For libpq."""
    campaign: str

    @property
    def schema(self) -> str:
        return "hero_" + self.campaign

    @property
    def name(self) -> str:
        host, port, database = (self.options.get(key, "") for key in ("host", "port", "dbname"))
        return f"postgresql://{host}{port and ':'}{port}/{database}?campaign={self.campaign}"

    def explain(self, error: Exception) -> StorageError:
        if isinstance(error, psycopg.errors.LockNotAvailable):
            return refusal("ledger-locked", self.name)
        said = str(error).strip().partition("\n")[0].rstrip(".")
        if password := self.options.get("password"):
            said = said.replace(password, "***")
        return refusal("ledger-unusable", self.name, why=said)


def address_in(url: str) -> Address:
    named = _CAMPAIGN.search(url)
    campaign = unquote(named[1]).lower() if named else "main"
    if not re.fullmatch(r"[a-z0-9_-]{1,50}", campaign):
        raise StorageError(
            "bad-campaign", "The URL's campaign must be up to 50 letters, digits, hyphens or underscores."
        )
    # The driver's complaint would quote the URL, and a stray @ or / would put the password in the host.
    unreadable = StorageError(
        "bad-url", "The ledger's URL can't be read. Percent-encode any @, / or % in its password."
    )
    authority, _, rest = url.partition("://")[2].partition("/")
    if authority.count("@") > 1 or "@" in rest.partition("?")[0]:
        raise unreadable
    try:
        address = Address(conninfo_to_dict(_CAMPAIGN.sub("", url).rstrip("?&")), campaign)
    except psycopg.Error:
        raise unreadable from None
    if re.search(r"password\s*=", f"{address.name} {address.options.get('user')}", re.IGNORECASE):
        raise StorageError(
            "bad-url-query", "The ledger's URL can't be read. Its parameters follow a ?, with & between them."
        )
    return address
