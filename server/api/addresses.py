"""The addresses at both ends: where tablets find this machine, and whom a request came from."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from boosterpod.server.config import Config
from boosterpod.server.protocol.network_messages import Address

# macOS makes bridge100 and up for virtual machines and internet sharing; vnic is Parallels, and feth is ZeroTier.
VIRTUAL = re.compile(
    r"docker|^br-|^bridge1\d\d|veth|virbr|vmnet|vmware|virtual|vbox|hyper-v|wsl|tun|tap|vpn|^wg|tailscale|^vnic|^feth",
    re.I,
)
HOST = re.compile(r"[A-Za-z0-9._:\[\]-]{1,255}")
EVERYWHERE = ("", "0.0.0.0", "::")


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(config: Config) -> str:
    """Gives the URL at which a browser on this machine reaches the server."""
    return url_of("127.0.0.1" if config.host in EVERYWHERE else config.host, config.port)


def is_loopback(host: str | None) -> bool:
    return host == "localhost" or bool((address := _parse(host or "")) and address.is_loopback)


def for_tablets(config: Config) -> list[Address]:
    """Lists the addresses that tablets may reach, the likeliest first.

    It only reads this machine's list of adapters.
    """
    found = [
        Address(adapter=adapter.nice_name, address=ip.ip, url=url_of(ip.ip, config.port))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip) and config.host in (*EVERYWHERE, ip.ip)
    ]
    return sorted(found, key=_likeliest_first)


def _likeliest_first(found: Address) -> tuple[bool, ...]:
    address = IPv4Address(found.address)
    virtual = bool(VIRTUAL.search(found.adapter))
    return address.is_link_local, virtual, not address.is_private, not found.address.startswith("192.168.")


def to_remember(found: Sequence[Address], address: str) -> str:
    """Gives the adapter's name, which outlasts a change of address, unless the adapter has several addresses."""
    adapter = next(each.adapter for each in found if each.address == address)
    return adapter if sum(each.adapter == adapter for each in found) == 1 else address


def chosen_among(found: Sequence[Address], chosen: str | None) -> Address | None:
    return next((each for each in found if chosen in (each.address, each.adapter)), None)


def base_url(config: Config, chosen: str | None, asked_at: str | None = None) -> str:
    """Gives the start of every link. `asked_at` is the origin that the asking browser uses, which is known to work."""
    if config.public_url:
        return config.public_url
    addresses = for_tablets(config)
    if address := chosen_among(addresses, chosen):
        return address.url
    if asked_at and not is_loopback(hostname(asked_at)):
        return asked_at
    return addresses[0].url if addresses else own_url(config)


def hostname(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def is_trusted(config: Config, peer: str) -> bool:
    address = _parse(peer) if config.trusted_proxy else None
    return address is not None and any(address in network for network in config.trusted_proxy)


def client_of(config: Config, peer: str, forwarded_for: Sequence[str]) -> str:
    """Gives the address that rate limits count: the nearest one that is not a trusted proxy. For IPv6 it is the /64."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    while hops and is_trusted(config, peer):
        peer = hops.pop()
    return _counted_as(peer)


@lru_cache(maxsize=1024)
def _counted_as(peer: str) -> str:
    address = _parse(peer)
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)


def allows_origin(config: Config, origin: str | None, host: str | None) -> bool:
    """Allows a socket from a program, which sends no origin, or from a page of this server."""
    if origin is None:
        return True
    origin = origin.lower()
    return origin.partition("://")[2] == (host or "").lower() or origin == (config.public_url or "").lower()


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
