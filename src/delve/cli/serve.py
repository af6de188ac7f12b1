"""`delve serve`."""

from contextlib import suppress
from typing import Annotated

import typer

from delve.cli.output import fail, refusing
from delve.cli.transfer import Data, Database, data_folder


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8642,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    share: Annotated[bool, typer.Option("--share", help="Let friends on your network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address for invitations, behind a tunnel or proxy.")
    ] = None,
    database: Database = None,
) -> None:
    """Open the table."""
    import threading
    import webbrowser

    from delve.kernel.prompts import Refusal
    from delve.server.address import public_origin
    from delve.server.app import CLIENT, create_app
    from delve.server.house import House
    from delve.server.listening import Listener
    from delve.store.database import StoreError, open_database
    from delve.store.store import Store

    if not (CLIENT / "index.html").exists():
        fail("The browser client has not been built. In a checkout, run `make play`.")
    with refusing(Refusal, StoreError):
        listener = Listener(port, share, public_origin(public_url) if public_url else "")
        store = Store(open_database(data_folder(data), database))
        house = House(store, listener.address, listener)
    app = create_app(house)
    link = f"{listener.local_url}/#host={house.host_key}"
    print(f"Your table is open: {link}\nThat link makes you the host, so keep it to yourself.")
    if house.address.shared:
        print(f"Friends join at {house.address.url}, by the link or QR code under Invite.")
    else:
        print("Only this computer can join. To play with friends, turn on sharing under Invite, or add --share.")
    print("Stop with Ctrl+C. Every move is saved.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        listener.serve(app)
