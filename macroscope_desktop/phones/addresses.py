"""Chooses the address of the home network among all that the computer has."""

import os
import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Likeliest first: home routers hand out the first range, and containers use the last.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(br-|bridge|lx[cd]|tun|tap|utun|wg|ppp|ipsec|zt|cni|ham)|veth|vir(br|tual)|vbox|vmnet|vnic"
    r"|vpn|docker|podman|vmware|hyper-v|wsl|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx"
    r"|anyconnect|bluetooth",
    re.IGNORECASE,
)
_REAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|wlan|ethernet|gbe", re.IGNORECASE)


def is_allowed(address: IPv4Address) -> bool:
    """Tell whether the server may listen there: on a private or a loopback address."""
    return address.is_loopback or any(address in network for network in _PRIVATE)


def ranked(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """List the private IPv4 addresses, that of the real Wi-Fi or cable first."""
    found = [
        ((_is_virtual(adapter, ip), not _REAL.search(adapter.nice_name), rank), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    return list(dict.fromkeys(address for _, address in sorted(found)))


def _is_virtual(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    """Tell by its name, or by a network too small for a home, whether it is a VPN's or the like."""
    return ip.network_prefix >= 30 or any(map(_VIRTUAL.search, (adapter.nice_name, ip.nice_name)))


def candidates() -> list[str]:
    """List the addresses to try. MACROSCOPE_PHONES_ADDRESS replaces the computer's own."""
    return os.environ.get("MACROSCOPE_PHONES_ADDRESS", "").split() or ranked(ifaddr.get_adapters())
