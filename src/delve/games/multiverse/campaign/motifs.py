"""The pieces that generated adventures are put together from."""

from delve.packs.loading import Entry


class Motif(Entry, kw_only=True, frozen=True):
    icon: str
