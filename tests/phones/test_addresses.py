"""The choice of address, on made-up lists. Only loopback is ever bound."""

import socket

import pytest
from ifaddr import IP, Adapter

from macroscope_desktop.phones import addresses, link
from macroscope_desktop.words import Refusal

COMPUTERS = {
    "Linux with Docker, a VM and a VPN": (
        "lo 127.0.0.1/8; docker0 172.17.0.1/16; virbr0 192.168.122.1/24; tun0 10.8.0.6/24; "
        "br-3fa1 192.168.0.1/20; wlp3s0 192.168.178.31/24",
        "192.168.178.31",
    ),
    "a home on 10.x beside VirtualBox": (
        "vboxnet0 192.168.56.1/24; enp0s31f6 10.0.0.23/24",
        "10.0.0.23",
    ),
    "macOS with a VPN and shared internet": (
        "utun4 10.5.0.2/32; bridge100 192.168.64.1/24; en0 192.168.86.40/24",
        "192.168.86.40",
    ),
    "Windows with Hyper-V and VMware": (
        "Hyper-V Virtual Ethernet Adapter 192.168.16.1/20; "
        "VMware Virtual Ethernet Adapter for VMnet8 192.168.17.1/24; "
        "TAP-Windows Adapter V9 10.9.0.2/24; Intel(R) Wi-Fi 6 AX201 160MHz 192.168.188.7/24",
        "192.168.188.7",
    ),
    "a phone's hotspot": ("docker0 172.17.0.1/16; wlan0 172.20.10.2/28", "172.20.10.2"),
    "a VPN that poses as a cable": ("eth1 192.168.0.9/32; wlan0 10.1.1.4/24", "10.1.1.4"),
    "nothing private": (
        "lo 127.0.0.1/8; eth0 203.0.113.9/24; tailscale0 100.101.1.2/32; eth1 169.254.3.4/16",
        None,
    ),
}


def adapters(text):
    for line in text.split("; "):
        name, _, address = line.rpartition(" ")
        ip, prefix = address.split("/")
        yield Adapter(name, name, [IP(("fe80::1", 0, 2), 64, name), IP(ip, int(prefix), name)])


@pytest.mark.parametrize("computer", COMPUTERS)
def test_the_real_network_comes_first(computer):
    text, expected = COMPUTERS[computer]
    assert next(iter(addresses.ranked(adapters(text))), None) == expected


@pytest.mark.parametrize(
    "address",
    [
        *("", ":8642", "0.0.0.0", "0.0.0.0:80", "::", "[::1]:80", "203.0.113.9", "169.254.3.4"),
        *("100.64.0.1", "example.com", "127.1", "127.0.0.1:65536", "127.0.0.1:", "127.0.0.1:-1"),
    ],
)
def test_any_other_address_is_refused_before_it_is_bound(address, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda _: pytest.fail("it was bound"))
    with pytest.raises(Refusal, match="not a private or loopback"):
        link.listen(address)


def test_the_port_stays_and_the_key_does_not(monkeypatch):
    taken, free = link.listen("127.0.0.1:0"), link.listen("127.0.0.1:0")
    monkeypatch.setattr(link, "PORTS", [each.listener.getsockname()[1] for each in (taken, free)])
    free.listener.close()
    with taken.listener:
        again = link.listen("localhost")
        again.listener.close()
        with pytest.raises(Refusal, match="Another program"):
            link.listen(taken.host)
    assert again.host == free.host
    assert again.key != free.key and len(again.key) == 22
