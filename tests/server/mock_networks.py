"""Made-up networks for the server to find. A server that shares on one can still be reached only over loopback."""

import socket
import sys
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

# It never leaves this computer, but reaches only a server that listens on every address.
NEIGHBOR = "127.0.0.2"
_create_server = socket.create_server


class Place(NamedTuple):
    addresses: dict
    """Each adapter's name gives its address."""
    routes: tuple = ()
    """Each default route is an adapter, a gateway and a metric."""
    routers: tuple = ()
    """Each neighbor is an address and a hardware address."""


HOME = Place(
    {"virbr0": "192.168.122.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"},
    (("wlan0", "192.168.1.1", 600),),
    (("192.168.1.10", "02:00:00:00:00:0a"), ("192.168.1.1", "02:00:00:00:00:01")),
)
HOME_NEXT_DAY = HOME._replace(addresses=HOME.addresses | {"wlan0": "192.168.1.37"})
CAFE = HOME._replace(routers=(("192.168.1.1", "02:00:00:00:00:02"),))
NOWHERE = Place({})


def adapters(addresses):
    listed = {"lo": "127.0.0.1", **addresses}
    return [
        ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(address, 24, name)])
        for name, address in listed.items()
    ]


def _hex(address):
    return f"{int.from_bytes(IPv4Address(address).packed, sys.byteorder):08X}"


def _on_loopback_only(address, **options):
    if address[0] != "0.0.0.0" or not hasattr(socket, "SO_BINDTODEVICE"):
        return _create_server(address, **options)
    server = socket.socket()
    try:
        server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        server.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
        server.bind(address)
        server.listen()
    except OSError:
        server.close()
        raise
    return server


def be_on(monkeypatch, place):
    routes = [
        f"{name}\t00000000\t{_hex(gateway)}\t0003\t0\t0\t{metric}\t00000000\t0\t0\t0"
        for name, gateway, metric in place.routes
    ]
    neighbors = [
        f"{address:16} 0x1         0x2         {router}     *        wlan0" for address, router in place.routers
    ]
    tables = {
        "route": ["Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT", *routes],
        "arp": ["IP address       HW type     Flags       HW address            Mask     Device", *neighbors],
    }
    monkeypatch.setattr("socket.create_server", _on_loopback_only)
    monkeypatch.setattr("delve.server.networks._system", lambda: "linux")
    monkeypatch.setattr("delve.server.networks._read", lambda name: "\n".join(tables[name]) + "\n")
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(place.addresses))
