"""This module forms the party and starts a quest (A01, A02, A08)."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import fields, replace

from delve.games.adventurers.core import effects, loot, pools
from delve.games.adventurers.core.clues import quest_of
from delve.games.adventurers.expedition import belongings, dungeon, keyed_rooms, layouts, leaving, market, story_moments
from delve.games.adventurers.expedition.camping import CAMPS_EACH
from delve.games.adventurers.expedition.encounters import stock
from delve.games.adventurers.expedition.exploring import Exploring
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.characters import Adventurer, Item
from delve.games.adventurers.model.entries import TRAITS, KeyedDungeon, Length, Profile
from delve.games.adventurers.model.events import Arrived, Embarked
from delve.games.adventurers.model.record_sheet import RecordSheet
from delve.games.adventurers.model.world import DUNGEON, SLOTS, Play, RollFrame, World
from delve.kernel.names import name_key, tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Refusal, Roll
from delve.kernel.salt import SALT
from delve.kernel.seats import EVERYONE, PARTY, REFEREE
from delve.story import campaign, telling


def from_profile(role: str, profile: Profile, name: str = "") -> Adventurer:
    return Adventurer(
        id=role, name=name or profile.name, profile=profile.name, icon=profile.icon, traits=dict(profile.traits),
        health=profile.traits["health"], specials=list(profile.specials), gear=profile.gear,
    )  # fmt: skip


def _join(play: Play, newcomer: Adventurer) -> None:
    """Add an adventurer to the party. A latecomer brings no AP, since only pushing ahead creates points (A09)."""
    world = play.world
    others = [who for who in world.party if who.id != newcomer.id]
    taken, name = {name_key(who.name) for who in others}, newcomer.name
    newcomer.name = next(n for n in (name, *(f"{name} {number}" for number in range(2, 8))) if name_key(n) not in taken)
    if old := world.find(newcomer.id):
        # The exits that a player has turned into Levels stay used.
        newcomer.levels_taken, newcomer.pace = old.levels_taken, old.pace
        belongings.send_home(play, old)
    world.heirlooms |= {item.id: newcomer.id for item in newcomer.items}
    world.party = sorted([*others, newcomer], key=lambda who: who.id)
    world.narrations = [narration for narration in world.narrations if narration.who != newcomer.id]
    world.tests = [test for test in world.tests if test.who != newcomer.id]
    if world.phase == "gathering":
        effects.emit_change(play, newcomer, "joins")
    else:
        play.emit(EVERYONE, Arrived(newcomer.name))


class Bring(Answer, tag="bring", frozen=True):
    profile: str
    text: Name = ""

    def bare(self) -> "Bring":
        return replace(self, text="")

    def apply(self, play: Play, role: str) -> None:
        _join(play, from_profile(role, play.content.profiles[self.profile], tidy_name(self.text)))


class Enlist(Answer, tag="enlist", frozen=True):
    """A player brings in a copy of an adventurer from the builder (A02), the roster or a file."""

    hero: RecordSheet

    def apply(self, play: Play, role: str) -> None:
        sheet = self.hero
        if mistake := next(record_sheet.mistakes(play.content, sheet), None):
            raise Refusal(f"That adventurer does not fit this table's rules. See {mistake}")
        newcomer = Adventurer(
            id=role, name=tidy_name(sheet.name), profile=sheet.profile, icon=sheet.icon, level=sheet.level,
            traits={trait: sheet.traits[trait] for trait in TRAITS}, health=sheet.traits["health"],
            specials=list(sheet.specials), gear=sheet.gear,
            items=[Item(play.world.new_id(), *held) for held in record_sheet.treasures(play.content, sheet)],
        )  # fmt: skip
        _join(play, newcomer)


class Retire(Answer, tag="retire", frozen=True):
    who: str

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(self.who)
        belongings.send_home(play, who)
        play.world.party.remove(who)
        effects.emit_change(play, who, "retires")


class SetLength(Answer, tag="set_length", frozen=True):
    length: Length

    def apply(self, play: Play, role: str) -> None:
        play.world.length = self.length


class FreeCasting(Answer, tag="free_casting", frozen=True):
    """The party switches the table option under which spells cost no AP (A23)."""

    def apply(self, play: Play, role: str) -> None:
        play.world.free_casting = not play.world.free_casting


class Embark(Answer, tag="embark", frozen=True):
    """The party sets out on a quest, or for a keyed dungeon. With neither named, the gamemaster draws a quest."""

    sets_out: ClassVar[bool] = True
    quest: str | None = None
    dungeon: str | None = None

    def apply(self, play: Play, role: str) -> None:
        play.push(Shuffle(self.quest, self.dungeon))


def _least_familiar(play: Play, keyed: KeyedDungeon | None) -> str:
    """Draw one of the quests that this table has played least, preferring the dungeon that it has seen least."""
    quests, used = play.content.quests, play.world.used
    visits = Counter(quest.theme for quest in quests.values() for _ in range(used.get(quest.id, 0)))
    wear = {quest.id: (used.get(quest.id, 0), visits[quest.theme]) for quest in quests.values()}
    if keyed:
        at_home = [quest.id for quest in quests.values() if quest.theme == keyed.theme or quest.boss == keyed.boss]
        wear = {quest: wear[quest] for quest in ([keyed.quest] if keyed.quest else at_home)} or wear
    least = min(wear.values())
    return play.world.rng().choice([quest for quest in wear if wear[quest] == least])


class Shuffle(RollFrame, tag="shuffle", frozen=True):
    quest: str | None
    dungeon: str | None = None

    def dice(self, play: Play) -> tuple[str, Roll]:
        return DUNGEON, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world = play.world
        world.salt, world.phase, world.ledger = faces[0], "delving", None
        keyed = play.content.dungeons[self.dungeon] if self.dungeon else None
        world.own_quest = story_moments.quest_for_call(play)
        world.quest = world.own_quest.id if world.own_quest else self.quest or _least_familiar(play, keyed)
        layouts.begin(play)
        if keyed:
            keyed_rooms.lay_out(play, keyed, play.content.quests[world.quest])
        world.used[world.quest] = world.used.get(world.quest, 0) + 1
        quest, size = quest_of(play), len(world.party)
        world.supplies = CAMPS_EACH * size
        world.belongings = [item.id for item in belongings.carried(world)]
        play.emit(EVERYONE, Embarked(quest.name, quest.hook, quest.twist, tuple(who.name for who in world.party)))
        pools.move(play, size, "nowhere", "ap", "start")
        pools.move(play, size, "nowhere", "hazard", "start")
        journey = [*telling.once(play, "outset"), dungeon.Arrive()] if world.mission else []
        play.push(*campaign.set_out(play), *journey, Exploring())
        dungeon.add_exits(play, dungeon.enter_new(play, None, "room", "entry", safe=True), dungeon.first_doors(play))
        if layouts.quarry_has_moved(world):
            layouts.move_quarry(play)
        if keyed:
            stock(play, keyed.rooms[0].holds)
            keyed_rooms.furnish(play)
        if quest.gift:
            gift = play.content.treasures[quest.gift]
            loot.receive(play, loot.best_suited(world.party, gift), loot.make(play, gift))
        effects.trigger_omens(play, "start")


class NewQuest(Answer, tag="new_quest", frozen=True):
    """The party returns to the lobby for another quest.

    The survivors keep their Levels and treasure, and AP for any Level still to be chosen. All else begins again.
    """

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        due = {who.id: leaving.levels_due(world, who) for who in world.party}
        ap_kept = min(world.ap + world.ap_kept, sum(due.values()))
        pools.move(play, world.ap, "ap", "nowhere", "start")
        pools.move(play, world.hazard, "hazard", "nowhere", "start")
        party = [
            Adventurer(
                id=who.id, name=who.name, profile=who.profile, icon=who.icon, traits=who.traits, gear=who.gear,
                specials=who.specials, level=who.level, items=who.items, pace=who.pace, habits=who.habits,
                health=who.full_health if who.state != "dead" else -1,
                state="dead" if who.state == "dead" else "conscious", levels_kept=due[who.id] if ap_kept else 0,
            )
            for who in world.party
        ]  # fmt: skip
        used = world.remembered(play.content.quests)
        fresh = World(
            party=party, length=world.length, free_casting=world.free_casting, used=used, draws=world.draws,
            ap_kept=ap_kept, heirlooms=world.heirlooms, saga=world.saga, gold=world.gold,
        )  # fmt: skip
        for field in fields(World):
            setattr(world, field.name, getattr(fresh, field.name))
        market.sell_valuables(play)
        play.push(campaign.ComeHome())


def prompts(play: Play) -> Iterator[Prompt]:
    """Yield the prompts that are open before an expedition and after it, when the stack is empty."""
    world = play.world
    if world.phase == "ended":
        yield Prompt(PARTY, "ended", options=(Option(NewQuest()),))
        return
    barred = None
    if not world.party:
        barred = "The party needs at least one adventurer."
    elif len(world.living) < len(world.party):
        barred = "Bring in another adventurer for each who has died, or take them off the list."
    answers = [*map(Embark, (None, *play.content.quests)), *(Embark(dungeon=id) for id in play.content.dungeons)]
    options = tuple(Option(answer, barred=barred) for answer in answers)
    yield Prompt(PARTY, "quest", options=options)
    yield from campaign.home_prompts(play, barred)
    yield from market.prompts(play)
    settings = [Option(SetLength(length), on=world.length == length) for length in play.content.house.lengths]
    # The gamemaster may pick for the party, which is not told of homebrew before it has played it.
    yield Prompt(REFEREE, "quest", options=(*options, *settings), blocking=False)
    settings.append(Option(FreeCasting(), on=world.free_casting))
    # The dead hold up the next quest, so anyone may take them off the list. The living are their own players' affair.
    settings += [Option(Retire(who.id)) for who in world.party if who.state == "dead"]
    yield Prompt(PARTY, "settings", options=tuple(settings), blocking=False)
    for who in world.living:
        yield Prompt(who.id, "retire", options=(Option(Retire(who.id)),), blocking=False, lasting=True)


def vacancies(play: Play) -> Iterator[Prompt]:
    options = tuple(Option(Bring(profile)) for profile in play.content.profiles)
    for slot in SLOTS:
        who = play.world.find(slot)
        if who is None or who.state == "dead":
            yield Prompt(slot, "bring", options=options, forms=(Enlist,), blocking=False, lasting=who is not None)
