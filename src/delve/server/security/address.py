"""A server answers only to its own names. Any other may be a web page's attempt to reach it through a browser."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from litestar.exceptions import PermissionDeniedException

from delve.kernel.prompts import Refusal

AUTHORITY = r"(?P<name>[a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:(?P<port>[0-9]{1,5}))?"
REMEDY = "The host can enter it under Invite, as the public address, or start with --public-url."


@dataclass(frozen=True)
class Address:
    url: str
    """Friends reach the server at this address."""
    shared: bool

    def admit(self, headers: Mapping[str, str]) -> None:
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        found = re.fullmatch(AUTHORITY, host)
        if not found or not (_is_local(found["name"]) or found["name"].strip("[]") == urlsplit(self.url).hostname):
            raise PermissionDeniedException(f"This table does not answer to this address. {REMEDY}")
        if origin not in ("", self.url, f"http://{host}", f"https://{host}"):
            raise PermissionDeniedException(f"This page's address is not the table's. {REMEDY}")


@lru_cache(maxsize=64)
def _is_local(name: str) -> bool:
    """Say whether a name is one that nobody on the internet can point at a computer of their choice."""
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith((".localhost", ".local"))
    return True


def public_origin(typed: str) -> str:
    """Return a typed address as browsers write it in `Origin`."""
    found = re.fullmatch(rf"(?P<scheme>https?)://{AUTHORITY}/?", typed.strip().lower())
    if found:
        port = int(found["port"] or 0)
        usual = port in (0, {"http": 80, "https": 443}[found["scheme"]])
        if port <= 65_535 and (_is_local(found["name"]) or not found["name"].startswith("[")):
            return f"{found['scheme']}://{found['name']}{'' if usual else f':{port}'}"
    raise Refusal(f"The public address must look like https://table.example.org, with no path, not '{typed}'.")
