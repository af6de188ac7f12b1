"""These events tell of objectives and bosses."""

from delve.kernel.events import Event


class ObjectiveSet(Event, tag="objective_set", frozen=True):
    name: str


class ObjectiveEnded(Event, tag="objective_ended", frozen=True):
    name: str
    won: bool
    text: str


class BossSpoke(Event, tag="boss_spoke", frozen=True):
    """A boss begins a `phase`. With none, these are its last words."""

    name: str
    icon: str
    text: str
    phase: str = ""


class AttackAnnounced(Event, tag="attack_announced", frozen=True):
    discloses = True
    attack: str
    warning: str


class AttackLanded(Event, tag="attack_landed", frozen=True):
    attack: str
    caught: tuple[str, ...]
