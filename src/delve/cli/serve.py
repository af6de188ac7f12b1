"""`delve serve` runs the server."""

from contextlib import ExitStack
from typing import Annotated

import typer

from delve.cli.output import exit_on, fail
from delve.cli.stopping import close_and_back_up, stop_requests
from delve.cli.transfer import Data, Database, data_folder, open_store, unused_variable


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8642,
    data: Data = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    share: Annotated[
        bool | None,
        typer.Option(help="Let friends on your network join. Default: as last time, if this is the same network."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(help="The address for invitations, behind a tunnel or proxy. It is kept; '' removes it."),
    ] = None,
    database: Database = None,
) -> None:
    """Open the table."""
    import threading
    import webbrowser

    from delve.kernel.prompts import Refusal
    from delve.server.app import CLIENT, create_app
    from delve.server.listener import Listener
    from delve.server.security.address import public_origin
    from delve.server.state import AppState
    from delve.store.backup import running
    from delve.store.database import StoreError, name_of

    if not (CLIENT / "index.html").exists():
        fail("The browser client has not been built. In a checkout, run `make play`.")
    folder = data_folder(data)
    with stop_requests() as must_stop, ExitStack() as held:
        with exit_on(Refusal, StoreError):
            listener = Listener(port, share, public_url and public_origin(public_url), folder)
            held.enter_context(running.serving(folder, database))
            store = open_store(data, database)
            held.callback(store.engine.dispose)
            app_state = AppState(store, listener.address, listener)
        held.callback(close_and_back_up, store)
        app = create_app(app_state)
        if must_stop():
            return
        link = f"{listener.local_url}/#host={app_state.host_key}"
        print(f"Your table is open: {link}\nThat link makes you the host, so keep it to yourself.")
        if listener.notice:
            print(listener.notice)
        if app_state.address.shared:
            print(f"Friends join at {app_state.address.url}, by the link or QR code under Invite.")
        else:
            print("Only this computer can join. To play with friends, turn on sharing under Invite, or add --share.")
        print(f"Every move is saved in {name_of(folder, database)}.{unused_variable(database)}")
        print("Stop with Ctrl+C.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        listener.serve(app, must_stop)
