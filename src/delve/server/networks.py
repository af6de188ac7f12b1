"""This module finds the networks that this computer is on. It reads the system's own tables, and sends nothing."""

import re
import subprocess
import sys
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import NamedTuple

import ifaddr
from msgspec import Struct

_IP = r"\d+\.\d+\.\d+\.\d+"


class Network(Struct, frozen=True):
    address: str
    adapter: str
    subnet: str
    gateway: str = ""
    """Only a network with a default route has a gateway."""
    router: str = ""
    """This is the gateway's hardware address, if the system knows it."""

    def is_same_as(self, earlier: "Network") -> bool:
        """Half the world's homes and cafés use the same subnet, so the router's hardware address tells them apart."""
        if earlier.router:
            return (self.subnet, self.router) == (earlier.subnet, earlier.router)
        return self.has_same_addresses(earlier)

    def has_same_addresses(self, other: "Network") -> bool:
        return (self.address, self.subnet, self.gateway) == (other.address, other.subnet, other.gateway)


class Route(NamedTuple):
    gateway: str
    way_out: str
    """This is the adapter's name or, on Windows, its address."""


def networks() -> list[Network]:
    """List the networks, with that of the default route first."""
    routes = default_routes()
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            own = IPv4Interface((ip.ip, ip.network_prefix))
            if own.ip.is_loopback or own.ip.is_link_local:
                continue
            route = next((route for route in routes if route.way_out in (adapter.name, ip.ip)), None)
            gateway = route.gateway if route else ""
            network = Network(ip.ip, adapter.nice_name, str(own.network), gateway, gateway and router_of(gateway))
            rank = routes.index(route) if route else len(routes)
            beside_gateway = bool(gateway) and IPv4Address(gateway) in own.network
            # A bridge for containers or virtual machines gives this computer the first address of its subnet.
            is_bridge = own.ip - 1 == own.network.network_address
            ranked.append(((rank, not beside_gateway, is_bridge, {192: 0, 10: 1}.get(own.ip.packed[0], 2)), network))
    return [network for _, network in sorted(ranked, key=lambda pair: pair[0])]


def default_routes() -> list[Route]:
    """List the default routes, best first. A VPN's has no gateway and is left out, since no phone is on it."""
    if _system() == "linux":
        rows = re.findall(r"(?m)^(\S+)\s+0{8}\s+([0-9A-F]{8})\s+\w+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s", _read("route"))
        found = [
            (int(metric), Route(str(IPv4Address(int(gateway, 16).to_bytes(4, sys.byteorder))), adapter))
            for adapter, gateway, metric in rows
        ]
    elif _system() == "win32":
        rows = re.findall(rf"(?m)^\s*0\.0\.0\.0\s+0\.0\.0\.0\s+({_IP})\s+({_IP})\s+(\d+)", _run("route", "print", "-4"))
        found = [(int(metric), Route(gateway, address)) for gateway, address, metric in rows]
    else:
        rows = re.findall(rf"(?m)^default\s+({_IP})\s+\S+[\s\d]+([a-z]\S*)", _run("netstat", "-rn", "-f", "inet"))
        found = [(place, Route(*row)) for place, row in enumerate(rows) if not row[1].startswith("utun")]
    return [route for _, route in sorted(found) if route.gateway != "0.0.0.0"]


def router_of(gateway: str) -> str:
    """Look the gateway up among the neighbors that the system has already heard from."""
    table = _read("arp") if _system() == "linux" else _run("arp", "-a" if _system() == "win32" else "-an")
    found = re.search(rf"(?im)(?<![\d.]){re.escape(gateway)}(?![\d.]).*?\b((?:[0-9a-f]{{1,2}}[:-]){{5}}\w+)", table)
    octets = [octet.zfill(2).lower() for octet in re.split("[:-]", found[1])] if found else []
    return "" if set(octets) == {"00"} else ":".join(octets)


def _system() -> str:
    return sys.platform


def _read(table: str) -> str:
    try:
        return Path("/proc/net", table).read_text(errors="replace")
    except OSError:
        return ""


def _run(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=5).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
