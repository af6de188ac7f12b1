"""This module checks the addresses, topics and mentions that people type. No refusal repeats what was typed."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

from delve.kernel.prompts import Refusal

PUBLIC_NTFY = "ntfy.sh"
UNKNOWN = (
    "That is not an address that notices can go to. Paste a Discord or Slack webhook's URL, "
    "or an Apprise address such as tgram://token/chat."
)
LOCAL_SCHEMES = frozenset(
    {"dbus", "kde", "qt", "glib", "gio", "gnome", "macosx", "swiftdialog", "windows", "syslog", "blink1"}
    | {"cups", "cupss", "ipp", "ipps"}
)
"""These pop up a window, write to the system's log, flash a light or print."""
_DISCORD_WEBHOOK = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/(\d+/[\w-]+)/?(?:\?(.*))?", re.ASCII
)
_NTFY_SERVER = re.compile(
    r"(?:(?:http|ntfy)(?P<secure>s?)://)?(?P<login>[\w.~%+=!*-]+(?::[\w.~%+=!*-]+)?@)?"
    r"(?P<host>[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?(?::\d{1,5})?)/?",
    re.ASCII | re.IGNORECASE,
)
_TOPIC = re.compile(r"[A-Za-z0-9_-]{12,64}")
"""ntfy allows these characters, and up to 64 of them. Whoever guesses a topic can read it, so it may not be short."""
_DISCORD_ID = re.compile(r"[0-9]{15,20}")
_SLACK_ID = re.compile(r"[UW](?=[A-Z]*[0-9])[A-Z0-9]{8,14}")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_.-]{1,39}(?::[a-z0-9.-]{3,60})?")
_CROWD = re.compile(r"everyone|here|(?:all|channel|room|group|team|stream|topic|online)(?![a-z0-9])", re.IGNORECASE)


def channel_url(typed: str) -> str:
    """Return the Apprise address for what the host has pasted."""
    url = typed.strip()
    scheme = re.match(r"([A-Za-z0-9]+)://", url)
    if not scheme or not url.isprintable() or " " in url:
        raise Refusal(UNKNOWN)
    if scheme[1].lower() in LOCAL_SCHEMES:
        raise Refusal("That kind of address acts on the host's own computer, and sends no message to anybody.")
    if webhook := _DISCORD_WEBHOOK.fullmatch(url):
        options = {name: values[0] for name, values in parse_qs(webhook[2] or "").items()}
        if "thread_id" in options:
            options["thread"] = options.pop("thread_id")
        return f"discord://{webhook[1]}/?{urlencode(options)}"
    return url


def ntfy_server(typed: str) -> str:
    """Return a server's Apprise address, to which a topic can be added."""
    if not (found := _NTFY_SERVER.fullmatch(typed.strip())):
        raise Refusal(f"An ntfy server looks like https://{PUBLIC_NTFY}, with no topic after it.")
    return f"ntfy{'' if found['secure'] == '' else 's'}://{found['login'] or ''}{found['host'].lower()}"


def host_of(server: str) -> str:
    return urlsplit(server).netloc.rpartition("@")[2]


def topic(typed: str) -> str:
    if not _TOPIC.fullmatch(typed := typed.strip()):
        raise Refusal("A topic is 12 to 64 letters, digits, hyphens and underscores. Pick one that nobody could guess.")
    return typed


def topic_url(server: str, name: str, link: str) -> str:
    # Without the mode, Apprise may take a server's name for a topic on the public one.
    return f"{server}/{topic(name)}?{urlencode({'mode': 'private', 'click': link})}"


def mention(typed: str, service: str) -> str:
    """Return the one id or name in what a player typed."""
    name = typed.strip()
    name = found[1] if (found := re.fullmatch(r"<@!?(\w+)>", name)) else name.removeprefix("@")
    if _CROWD.match(name):
        raise Refusal("That would mention more people than you. Give your own name or ID.")
    if not mentioning(name, service):
        wanted = {
            "Discord": "Discord mentions you by your user ID, which is a number of about 18 digits.",
            "Slack": "Slack mentions you by your member ID, which looks like U012AB3CD4E.",
        }
        raise Refusal(wanted.get(service, "Give one user name or ID, such as @ann, with no spaces."))
    return name


def mentioning(name: str, service: str) -> str:
    """Return what mentions a person on this service, or nothing if their name or id cannot."""
    is_discords, is_slacks = _DISCORD_ID.fullmatch(name), _SLACK_ID.fullmatch(name)
    if service in ("Discord", "Slack"):
        return f"<@{name}>" if (is_discords if service == "Discord" else is_slacks) else ""
    if is_discords or is_slacks:
        return f"<@{name}>"
    return f"@{name}" if _NAME.fullmatch(name) else ""
