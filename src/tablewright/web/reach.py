"""How far the table reaches: the names that it answers to, and the key that makes a host."""

import hashlib
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Reach:
    """With no key, the table answers only on this machine, and whoever is there is the host.

    `address` starts each invite link, and `names` are this machine's.
    """

    host_key: str = field(default="", repr=False)
    address: str = ""
    names: frozenset[str] = frozenset()

    @property
    def is_shared(self) -> bool:
        return bool(self.host_key)

    @property
    def key_cookie(self) -> str:
        """Cookies ignore ports, so two tables on one machine need two names."""
        return f"host-{hashlib.sha256(self.host_key.encode()).hexdigest()[:8]}"

    def answers_to(self, name: str) -> bool:
        """Another site can point its own name at this machine, but not a bare address."""
        if is_loopback(name) or not self.is_shared:
            return is_loopback(name)
        try:
            ip_address(name)
        except ValueError:
            return name in self.names or name == urlsplit(self.address).hostname
        return True


LOCAL = Reach()
