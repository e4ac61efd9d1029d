"""Where friends can reach the table, and the key that tells the host from them."""

import re
import secrets
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from tablewright.engine.errors import TablewrightError
from tablewright.packs.problems import quoted
from tablewright.web.reach import LOCAL, Reach, is_loopback

EVERYWHERE = ("0.0.0.0", "::")
KEY_FILE = "host-key"
_KEY_BYTES = 18
_SITE = re.compile(r"https?://([\w.-]{1,253}|\[[0-9a-f:.]+\])(:[1-9]\d*)?/?", re.ASCII)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def checked_public_url(url: str) -> str:
    """As a browser would give it in an Origin header."""
    site = url.strip().lower()
    with suppress(ValueError):  # no such port, or no such IPv6 address
        if found := _SITE.fullmatch(site):
            parts = urlsplit(site)
            is_usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
            return f"{parts.scheme}://{found[1] if is_usual else parts.netloc}"
    raise TablewrightError(
        f"--public-url takes a site with no path, as in https://table.example, not {quoted(url)}"
    )


def network_addresses() -> list[str]:
    """This machine's, with those that a home router gives out first."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    usable = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [ip for ip in usable if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda ip: (not ip.is_private, {192: 0, 10: 1}.get(ip.packed[0], 2)))
    return [str(ip) for ip in usable]


def reach_of(host: str, bound: str, port: int, public_url: str, folder: Path) -> Reach:
    if is_loopback(bound) and not public_url:
        return LOCAL
    shown = next(iter(network_addresses()), "localhost") if bound in EVERYWHERE else bound
    machine = socket.gethostname().lower()
    names = frozenset({host.lower(), machine, f"{machine.partition('.')[0]}.local"})
    return Reach(_host_key(folder), public_url or url_of(shown, port), names)


def _host_key(folder: Path) -> str:
    """Kept, so that the host's pages outlast a restart."""
    path = folder / KEY_FILE
    try:
        key = path.read_text(encoding="ascii", errors="ignore").strip() if path.exists() else ""
        if len(key) < _KEY_BYTES or not key.isalnum():
            key = secrets.token_hex(_KEY_BYTES)
            path.touch(mode=0o600)
            path.write_text(key, encoding="ascii")
    except OSError as error:
        raise TablewrightError(f"Can't keep the host key in {path}: {error.strerror}.") from error
    return key
