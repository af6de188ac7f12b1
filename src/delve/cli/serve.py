"""`delve serve`."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated

import typer

from delve.cli.output import fail, refusing


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8642,
    data: Annotated[Path | None, typer.Option(help="Where games are kept. Default: your user data folder.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    share: Annotated[bool, typer.Option("--share", help="Let friends on your network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address for invitations, behind a tunnel or proxy.")
    ] = None,
) -> None:
    """Open the table."""
    import threading
    import webbrowser

    import platformdirs
    import uvicorn

    from delve.server.app import CLIENT, MOST_BODY_BYTES, create_app
    from delve.server.house import Address, House
    from delve.store.database import StoreError, open_database
    from delve.store.store import Store

    if public_url and not _is_an_origin(public_url):
        fail(f"--public-url needs an address such as https://table.example.org, with no path, not '{public_url}'.")
    if not (CLIENT / "index.html").exists():
        fail("The browser client has not been built. In a checkout, run `make play`.")
    listener = _listen(port, share)
    port = listener.getsockname()[1]
    local = f"http://127.0.0.1:{port}"
    url = (public_url or (f"http://{_network_address()}:{port}" if share else local)).rstrip("/")
    with refusing(StoreError):
        store = Store(open_database(data or platformdirs.user_data_path("delve-table", appauthor=False)))
        house = House(store, Address(url, shared=url != local))
    config = uvicorn.Config(
        create_app(house), log_level="warning", ws_max_size=MOST_BODY_BYTES, timeout_graceful_shutdown=3
    )
    link = f"{local}/#host={house.host_key}"
    print(f"Your table is open: {link}\nThat link makes you the host, so keep it to yourself.")
    if house.address.shared:
        print(f"Friends join at {url}, by the link or QR code under Invite.")
    else:
        print("Only this computer can join. To play with friends, add --share.")
    print("Stop with Ctrl+C. Every move is saved.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _is_an_origin(url: str) -> bool:
    return re.fullmatch(r"https?://[^/\s?#]+/?", url) is not None


def _listen(port: int, share: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if share else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is in use. Is the table open already? If not, pick another port with --port.")
        fail(f"Cannot listen on port {port}: {error.strerror}. Pick another with --port.")


def _network_address() -> str:
    """This computer's likeliest address on a home network."""
    import ifaddr

    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    if not usable:
        fail("This computer is on no network, so there is nobody to share with.")
    # Containers and VPNs favor the 172 and 100 ranges.
    return str(min(usable, key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2)))
