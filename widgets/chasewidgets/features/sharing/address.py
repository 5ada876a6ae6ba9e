"""Where phones find the table."""

import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from chaselib.core.errors import InputError
from chasewidgets.features.sharing.link import LOOPBACK

EVERY_NETWORK = "0.0.0.0"

# Reserved for documentation. Connecting a datagram socket picks a route and sends nothing.
_FAR_AWAY = ("192.0.2.1", 9)


def seat_addresses(host: str, port: int) -> list[str]:
    """Each address of the seat page, the likeliest first, for a relay that listens on `host`."""
    names = _own_addresses(ipv6=host == "::") if host in (EVERY_NETWORK, "::") else [host]
    return [
        f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/" for name in names
    ]


def _own_addresses(*, ipv6: bool) -> list[str]:
    """Those of the adapters that are up. The one with the route out of the network leads."""
    families = (socket.AF_INET, socket.AF_INET6) if ipv6 else (socket.AF_INET,)
    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    found = (
        ip_address(each.address)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if is_up.get(adapter) and each.family in families
    )
    usable = (ip for ip in found if not (ip.is_loopback or (ip.version == 6 and ip.is_link_local)))
    routed = _routed_address()
    ranked = sorted(usable, key=lambda ip: (str(ip) != routed, ip.version, ip.is_link_local))
    return [*map(str, ranked)] or [LOOPBACK]


def _routed_address() -> str:
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return ""


def typed_address(text: str) -> str:
    """An address that the GM gives in place of that one, such as a tunnel's."""
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        is_whole = parts.hostname and parts.port != 0 and len(text.split()) == 1
        if is_whole and parts.scheme in ("http", "https"):
            return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/"
    raise InputError(f"“{text}” is not a web address such as https://table.example.org.")
