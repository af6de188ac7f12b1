"""Work out what a game's story can bring about, and build the history that an entry needs from that alone.

The search starts from what the rules make: Heroes, and the new cards of entries that can come up. It then applies each
result of such an entry to every card that could play the role. Of like cards it keeps the first.
"""

from collections import defaultdict
from copy import deepcopy
from itertools import product
from types import SimpleNamespace

from msgspec.structs import replace

from delve.kernel import frames
from delve.kernel.cards import by_name
from delve.packs.loading import parts
from delve.story import campaign, cards, roles, selection, templates
from delve.story.entries import TEMPERS, Arc, Call, CardChange, CastRole, Result, Storylet
from delve.story.rules import Member, rules_for
from delve.story.saga import CardFacts, Chapter, Saga
from delve.workshop import campaigns
from delve.workshop.openings import openings
from delve.workshop.registry import AutoplayOptions
from tests.story import kit

LATER = Saga(history=[Chapter("Before")])
AFTER_THE_END = ("homecoming", "epilogue", "death")
WHEN_SET = {
    **dict.fromkeys(("victory", "defeat", "retreat"), AFTER_THE_END),
    campaign.BEATEN: ("verdict", "camp", "scar", *AFTER_THE_END),
}
"""These flags of an adventure are set only by the time of these slots."""


def hero_tags(game):
    """Return the tags that each ready character has."""
    ready = getattr(game.content, "heroes", None) or game.content.profiles
    states = (campaigns.gathered(game, openings(game, AutoplayOptions([id]))[0]) for id in ready)
    plays = (SimpleNamespace(world=state.world, content=game.content) for state in states)
    return {member.tags for play in plays for member in rules_for(game.content).members(play)}


class History(frames.Play):
    """This play also has the roles that are `given` to an entry, and the `hero` whom its moment is about."""


class Histories:
    def __init__(self, game, extra=()):
        story = game.content
        self.content = kit.Content(story.arcs, story.calls, dict(story.storylets), story.buildings, story.name_lists)
        self.content.storylets.update({storylet.id: storylet for storylet in extra})
        self.entries = [*story.arcs.values(), *story.calls.values(), *self.content.storylets.values()]
        self.roles = {role for entry in self.entries for role in entry.cast.values()}
        self.cards, self.kinds_of_card, self.changes, self.flags = [], set(), defaultdict(set), set()
        self.reached = {}
        """This maps each entry that can come up to a play in which it does."""
        self.fresh = []
        self._add_what_the_rules_make(hero_tags(game))
        while self._reach_more():
            pass

    def _add_what_the_rules_make(self, tag_sets):
        for number, (tags, temper) in enumerate(product(sorted(tag_sets), TEMPERS)):
            self._add(CardFacts(f"Hero {number}", "person", tags=[*tags, temper], met=1, hero=True, voiced=True))
        for building in self.content.buildings.values():
            self._add(CardFacts(building.name, "place", "it", ["building", building.id], met=1))

    def _add(self, card, always=False):
        feeling = (card.standing > 0) - (card.standing < 0)
        traits = {(card.kind, card.hero, tag, card.status, feeling) for tag in card.tags}
        if traits <= self.kinds_of_card:
            traits = {(role, bool(card.pronoun)) for role in self.roles if roles.fits(LATER, card, role, False)}
        if always or not traits <= self.kinds_of_card:
            self.kinds_of_card |= traits
            self.cards.append(card)
            self.fresh.append(card)

    def _reach_more(self):
        before = len(self.reached)
        for entry in self.entries:
            if (type(entry), entry.id) not in self.reached and (play := self.history_for(entry)):
                self.reached[type(entry), entry.id] = play
                self._note_what_it_does(entry)
        self.fresh = list(self.cards)
        while self.fresh:
            card = self.fresh.pop()
            for changed in self._fates(card):
                self._add(changed)
        return len(self.reached) > before

    def _note_what_it_does(self, entry):
        if not isinstance(entry, Storylet):
            self.flags |= {f"{how}_{entry.id}" for how in ("won", "failed", *["lost"] * isinstance(entry, Call))}
        for name, role in entry.cast.items():
            if role.new:
                self._add(new_card(role, f"{entry.id} {name}"), always=True)
            if isinstance(entry, Call) and name in ("patron", "villain"):
                self.changes[role].add(CardChange(status="well", tags=(name,)))
        for _, result in parts(entry, Result):
            self.flags.update(result.flags)
            for name, change in result.changes.items():
                self.changes[self._role_of(entry, name)].add(change)

    def _role_of(self, entry, name):
        role = entry.cast.get(name)
        if name in roles.MOMENT_ROLES.values():
            return replace(role or CastRole(status=("dead",) if name == "fallen" else ("well",)), kind="hero")
        if name in ("home", "place"):
            return replace(role or CastRole(tags=("home",) * (name == "home")), kind="place")
        arc_roles = (arc.cast[name] for arc in self.content.arcs.values() if name in arc.cast and name != "nemesis")
        return role or next(arc_roles, CastRole(tags=(name,)))

    def _fates(self, card):
        """Yield what can become of a card, by a result or by the rules."""
        for role, changes in self.changes.items():
            for change in changes if roles.fits(LATER, card, role, False) else ():
                play = SimpleNamespace(world=SimpleNamespace(saga=Saga()), emit=lambda *_: None)
                play.world.saga.cards["it"] = changed = replace(card)
                cards.change(play, "it", change)
                yield changed
        if card.hero and card.status == "well":
            yield replace(card, status="dead", tags=[*card.tags, cards.MOURNED])
            yield replace(card, hero=False, standing=cards.MAX_STANDING, tags=[*card.tags, cards.RETIRED])
        if "villain" in card.tags and card.status == "well":
            yield from (replace(card, status=fate, standing=min(-1, card.standing)) for fate in ("dead", "fled"))

    def history_for(self, entry):
        """Return a play in which an entry can come up, or None if the story so far cannot make one."""
        if isinstance(entry, Arc):
            arcs, calls = [entry], [None]
        else:
            arcs = [arc for arc in self.content.arcs.values() if (Arc, arc.id) in self.reached]
            arcs = [arc for arc in arcs if arc.finale == entry.id and isinstance(entry, Call)] or arcs
            in_adventure = isinstance(entry, Storylet) and entry.slot != "town"
            calls = [call for call in self.content.calls.values() if (Call, call.id) in self.reached]
            calls = calls if in_adventure else [None]
        plays = (self._build(entry, arc, call) for arc, call in product(arcs, calls))
        return next(filter(None, plays), None)

    def _build(self, entry, arc, call):
        slot, finales = getattr(entry, "slot", ""), [other.finale for other in self.content.arcs.values()]
        is_finale = arc.finale == (call or entry).id
        if (call and call.id in finales and not is_finale) or (slot in ("muster", "epilogue") and not is_finale):
            return None
        if (slot == "homecoming" and is_finale) or not _agree(entry, call):
            return None
        play = History(kit.World(), [], self.content)
        saga = play.world.saga = Saga(arc=arc.id, history=[Chapter("Before")], salt=1)
        saga.flags = [flag for flag in entry.needs if flag in self.flags]
        saga.menace = selection.HIGH_MENACE if "menaced" in entry.needs else 0
        if call:
            set_by_now = [flag for flag in entry.needs if flag == "death" or slot in WHEN_SET.get(flag, ())]
            saga.chapter = Chapter(call.name, call.structure, call.id, flags=set_by_now)
        for building in self.content.buildings.values():
            if f"built_{building.id}" in entry.needs:
                cards.remember(saga, CardFacts(building.name, "place", "it", ["building", building.id], met=1))
        for saga.steps in [len(arc.plan)] if is_finale else range(len(arc.plan)):
            if selection.is_open(held := selection.flags(play), entry) and (not call or _in_arc(held, call)):
                return play if self._cast(play, entry, arc, call, is_finale) else None
        return None

    def _cast(self, play, entry, arc, call, is_finale):
        saga, named = play.world.saga, templates.named_roles(entry)
        if not isinstance(entry, Arc):
            saga.cast = {name: self._put(saga, entry, named, name, role) for name, role in arc.cast.items()}
        given = dict(saga.cast)
        if is_finale:
            given |= {"villain": given["nemesis"], "place": given["home"]}
        if call:
            given |= {
                name: self._put(saga, entry, named, name, role) for name, role in call.cast.items() if name not in given
            }
            saga.chapter.cast = dict(given)
        if moment := roles.MOMENT_ROLES.get(getattr(entry, "slot", "")):
            given[moment] = self._put(saga, entry, named, moment, self._role_of(entry, moment))
        for name, role in entry.cast.items():
            if name not in given and not role.new:
                self._put(saga, entry, named, name, role)
        heroes = [card for card in saga.cards.values() if card.hero]
        play.world.party = [Member(f"p{at}", hero.name, hero.status == "well") for at, hero in enumerate(heroes)]
        play.world.party.append(Member("p9", "Ann"))
        play.hero = saga.cards[given[moment]].name if moment and given[moment] else ""
        play.given = given
        return all(given.values()) and roles.find(saga, entry, given)

    def _put(self, saga, entry, named, name, role):
        """Give the saga a card that began in a role, and by now suits what the entry asks of it."""
        wanted = entry.cast.get(name) or CastRole(status=role.status if name == "fallen" else ("well",))
        is_hero = role.kind in ("hero", "companion")
        for card in self.cards:
            same_sort = card.hero if is_hero else card.kind == role.kind and not card.hero
            same = same_sort and set(role.tags) <= set(card.tags) and role.name in ("", card.name)
            if same and roles.fits(LATER, card, replace(wanted, kind=role.kind), named.get(name, False)):
                card = deepcopy(card)
                card.name += " II" * sum(other.name.startswith(card.name) for other in saga.cards.values())
                saga.cards[id := by_name(card.kind, card.name)] = card
                return id
        return None


def new_card(role, name):
    pronoun = role.pronoun or ("she" if role.kind == "person" else "it")
    standing = {"any": 0, "friend": 1, "enemy": -1}[role.standing]
    return CardFacts(role.name or name.title(), role.kind, pronoun, list(role.tags), role.status[0], standing, met=1)


def _agree(entry, call):
    return not call or set(entry.needs).isdisjoint(call.unless)


def _in_arc(held, call):
    return held.issuperset(flag for flag in call.needs if flag.startswith("arc_"))
