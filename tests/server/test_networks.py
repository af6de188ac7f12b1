"""Which address an invitation carries, from made-up routing tables."""

import pytest

from delve.server.networks import networks
from tests.server.mock_networks import HOME, Place, adapters, be_on

BRIDGE = {"virbr0": "192.168.122.1"}
WIRED_AND_WIRELESS = {"wlan0": "192.168.1.20", "eth0": "10.0.0.7"}


@pytest.mark.parametrize(
    ("place", "addresses"),
    [
        (Place(BRIDGE | {"eth0": "10.0.0.7"}, [("eth0", "10.0.0.1", 0)]), ["10.0.0.7", "192.168.122.1"]),
        (
            Place(WIRED_AND_WIRELESS, [("wlan0", "192.168.1.1", 600), ("eth0", "10.0.0.1", 100)]),
            ["10.0.0.7", "192.168.1.20"],
        ),
        (
            Place({"tun0": "10.8.0.2", "eth0": "172.20.1.5"}, [("tun0", "0.0.0.0", 0), ("eth0", "172.20.1.1", 100)]),
            ["172.20.1.5", "10.8.0.2"],
        ),
        (Place(BRIDGE | {"eth0": "10.0.0.7", "eth1": "169.254.3.4"}), ["10.0.0.7", "192.168.122.1"]),
    ],
    ids=["a bridge", "two routes", "a VPN", "no route"],
)
def test_the_default_routes_address_is_first_and_the_others_follow(monkeypatch, place, addresses):
    be_on(monkeypatch, place)
    assert [network.address for network in networks()] == addresses


def test_a_router_that_has_not_answered_has_no_hardware_address(monkeypatch):
    be_on(monkeypatch, HOME._replace(routers=[("192.168.1.1", "00:00:00:00:00:00")]))
    assert networks()[0].router == ""


MACOS = {
    "netstat": """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#20            UCSg                utun3
default            10.0.0.1           UGScIg                en0
10/24              link#11            UCS                   en0      !
""",
    "arp": """? (10.0.0.12) at 2:0:0:0:0:c on en0 ifscope [ethernet]
? (10.0.0.1) at 2:0:0:a:bc:1 on en0 ifscope [ethernet]
""",
}
WINDOWS = {
    "route": """IPv4-Routentabelle
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
         10.0.0.0    255.255.255.0   Auf Verbindung         10.0.0.7    291
""",
    "arp": """Schnittstelle: 10.0.0.7 --- 0xb
  Internetadresse       Physische Adresse     Typ
  10.0.0.12             02-00-00-00-00-0c     dynamisch
  10.0.0.1              02-00-00-0A-BC-01     dynamisch
""",
}


@pytest.mark.parametrize(("system", "printed"), [("darwin", MACOS), ("win32", WINDOWS)])
def test_the_tables_of_other_systems_are_read(monkeypatch, system, printed):
    monkeypatch.setattr("delve.server.networks._system", lambda: system)
    monkeypatch.setattr("delve.server.networks._run", lambda program, *_: printed[program])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters({"bridge100": "192.168.64.9", "en0": "10.0.0.7"}))
    first = networks()[0]
    assert (first.address, first.gateway, first.router) == ("10.0.0.7", "10.0.0.1", "02:00:00:0a:bc:01")
