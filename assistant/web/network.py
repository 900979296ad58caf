"""Where the pages listen: loopback, and on request one private address. Never every interface."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

from models.errors import Problem

LOOPBACK = "127.0.0.1"
# Likeliest first: containers and company tunnels favour the last two.
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "vmnet", "vmware", "vbox"),
    *("hyper-v", "bridge", "tun", "utun", "tap", "wg", "wireguard", "zt", "ppp"),
)
# Windows lists its hotspot even while that is off.
WINDOWS_HOTSPOT = "192.168.137.1"


def listen(address: str, port: int) -> socket.socket:
    """Takes this port if it is free, or else any."""
    with suppress(OSError, OverflowError):
        return socket.create_server((address, port))
    try:
        return socket.create_server((address, 0))
    except OSError:
        raise Problem(f"The pages can't be served at {address}: check that it is this computer's.") from None


def host(address: str, port: int) -> str:
    """Returns the address and port as a browser writes them in the Host header."""
    return address if port == 80 else f"{address}:{port}"


def lan_address(chosen: str | None) -> str:
    """Returns the address that phones are to reach: the one in the settings, or else the likeliest."""
    return check_private(chosen) if chosen else home_address()


def choose_home_address(adapters: Iterable[tuple[str, str]]) -> str:
    """Picks, from adapters' names and addresses, the one that the family's phones most likely reach."""
    ranked = [
        (_is_virtual(name, address), rank, address)
        for name, address in adapters
        for rank, network in enumerate(HOME_NETWORKS)
        if IPv4Address(address) in network
    ]
    if not ranked:
        raise Problem("This computer isn't on a home network. Join the same Wi-Fi as the phones first.")
    return min(ranked)[-1]


def _is_virtual(name: str, address: str) -> bool:
    return (
        name.lower().startswith(VIRTUAL_ADAPTERS) or "virtual" in name.lower() or address == WINDOWS_HOTSPOT
    )


def home_address() -> str:
    import ifaddr

    return choose_home_address(
        (adapter.nice_name, found.ip)
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    )


def check_private(address: str) -> str:
    with suppress(ValueError):
        parsed = IPv4Address(address)
        if parsed.is_loopback or any(parsed in network for network in HOME_NETWORKS):
            return address
    raise Problem(f"{address!r} isn't an address on a home network. Give one like 192.168.1.20.")
