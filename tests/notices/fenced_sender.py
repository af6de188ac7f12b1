"""The real sender, able to reach only one port of this computer. Discord's and Slack's addresses are moved there."""

import os
import sys

from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.slack import NotifySlack

from delve.server.notices import sender

PORT = int(sys.argv[1])


def fence(event, arguments):
    if event == "socket.getaddrinfo" and tuple(arguments[:2]) != ("127.0.0.1", PORT):
        raise OSError("A test may not look up this address.")
    if event in ("socket.connect", "socket.sendto") and arguments[1] != ("127.0.0.1", PORT):
        raise OSError("A test may not reach this address.")
    if event in ("socket.gethostbyname", "socket.gethostbyaddr", "subprocess.Popen"):
        raise OSError("A test may not do this.")


for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
    del os.environ[name]
NotifyDiscord.notify_url = f"http://127.0.0.1:{PORT}/discord"
NotifySlack.webhook_url = f"http://127.0.0.1:{PORT}/slack"
sys.addaudithook(fence)
sender.main()
