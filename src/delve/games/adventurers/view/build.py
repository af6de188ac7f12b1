"""This module builds a seat's view."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.combat.fleeing import carriers
from delve.games.adventurers.combat.traps import Obstacle
from delve.games.adventurers.core import alarm, details, dungeon_map, monster_behavior, odds, sketches
from delve.games.adventurers.core.clues import boss_of, quest_of, theme_of
from delve.games.adventurers.core.intentions import HEAVY_BONUS, intention
from delve.games.adventurers.expedition import dungeon
from delve.games.adventurers.expedition.leaving import levels_due
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.characters import Adventurer, Character, Item, Monster, bands_apart
from delve.games.adventurers.model.entries import SPECIALS, TRAITS, Special
from delve.games.adventurers.model.view_types import (
    AdventurersView,
    AreaView,
    Badge,
    ExitView,
    Fact,
    FightView,
    ItemView,
    MonsterView,
    ObstacleView,
    QuestView,
    SceneView,
    Sheet,
)
from delve.games.adventurers.model.world import Area, Detail, Exit, Fight, Play
from delve.games.adventurers.view import look_view, mission_view
from delve.games.adventurers.view.sketch_view import sketch_view
from delve.games.adventurers.wording import intentions, log_lines, mechanics, prices, rolls
from delve.kernel.english import percent, signed
from delve.kernel.seats import Seat
from delve.story import view as story_view

_ICONS = {
    "entry": "cave-entrance", "down": "stairs", "landing": "3d-stairs", "up": "3d-stairs", "out": "exit-door",
    "threshold": "dungeon-gate", "lair": "crowned-skull",
}  # fmt: skip


class ViewBuilder:
    def __init__(self, play: Play, seat: Seat) -> None:
        self._play, self._world, self._content = play, play.world, play.content
        self._secrets = seat.sees_secrets

    def view(self, public: AdventurersView | None = None) -> AdventurersView:
        world, fight = self._world, self._world.fight
        notes = list(self._notes()) if self._secrets and world.phase == "delving" else []
        sketch = sketch_view(self._play) if notes else None
        if public and not any(monster.hidden for area in world.areas.values() for monster in area.monsters):
            return replace(public, secrets=notes, sketch=sketch)
        visit = world.visits.get(world.here)
        return AdventurersView(
            phase=world.phase,
            outcome=world.outcome,
            quest=self._quest() if world.quest else None,
            ap=world.ap,
            aside=sum(who.plan.stake for who in world.party),
            hazard=world.hazard,
            supplies=world.supplies,
            party=[self._sheet(who) for who in world.party],
            records={who.id: record_sheet.of_adventurer(self._content, who) for who in world.party},
            chart=self.chart(),
            scene=self._scene() if world.here else None,
            fight=self._fight(fight) if fight else None,
            rolls=[rolls.roll(world, test) for test in world.tests],
            narrations=[rolls.narration(world, narration) for narration in world.narrations],
            secrets=notes,
            look=look_view.build(self._play),
            town=visit.place.name if visit and visit.place and not world.here else "",
            town_text=visit.place.text if visit and visit.place and not world.here else "",
            people=[person.name for person in visit.people] if visit else [],
            sketch=sketch,
            saga=story_view.build(self._play),
            gold=world.gold,
            mission=mission_view.build(self._play),
        )

    def chart(self) -> list[AreaView]:
        return [self._area(area) for area in self._world.areas.values()]

    def _fight(self, fight: Fight) -> FightView:
        places = range(self._world.area.places)
        apart = [[bands_apart(place, other) for other in places] for place in places]
        return FightView(fight.turn, fight.step, mechanics.STEPS, mechanics.DISTANCES, apart, fight.hand_overs_to_spare)

    def _quest(self) -> QuestView:
        world, quest = self._world, quest_of(self._play)
        clues = list(boss_of(self._play).clues[: world.clues])
        dungeon_name = quest.name if world.drawn_ahead else theme_of(self._play).name
        alarmed = world.alarm and not alarm.boss_is_beaten(world)
        return QuestView(
            quest.name, quest.icon, dungeon_name, quest.hook, quest.twist, quest.prize, world.prize, clues,
            prices.alarm(world.alarm, alarm.percent_stronger(self._play)) if alarmed else "", world.ending,
        )  # fmt: skip

    def _term(self, term: str, name: str = "", icon: str = "") -> Badge:
        entry = self._content.terms[term]
        return Badge(name or entry.name, icon or entry.icon, entry.text)

    def _special(self, special: Special, grade: int) -> Badge:
        entry = self._content.specials[special]
        if grade == 2:
            return Badge(f"Improved {entry.name}", entry.icon, f"{entry.text} Improved (house rule): {entry.improved}")
        return Badge(entry.name, entry.icon, entry.text)

    def _states(self, figure: Character) -> list[Badge]:
        states = [
            self._term("edge", f"{signed(edge.amount)} next roll", "broken-bone" if edge.amount < 0 else "")
            for edge in figure.edges
        ]
        if figure.held or figure.seized:
            states.append(self._term("held", "Paralyzed" if figure.held else "Paralyzed next turn"))
        if figure.hidden:
            states.append(self._term("hidden"))
        if figure.shattered:
            plating = figure.kind.plating if isinstance(figure, Monster) else 0
            states.append(self._term("shattered", f"−{figure.shattered + plating} Defense"))
        if isinstance(figure, Monster) and (figure.off_balance or figure.foiled):
            name = "Off balance" if figure.off_balance else "Off balance next turn"
            states.append(Badge(name, "falling", mechanics.OFF_BALANCE))
        if isinstance(figure, Monster) and (fight := self._world.fight) and fight.upper_hand:
            states.append(self._term("upper_hand", f"Upper hand {signed(fight.upper_hand)}"))
        if isinstance(figure, Adventurer) and figure.plan.deed == "brace":
            friend = self._world.find(figure.plan.guards)
            name, text = (f"Guards {friend.name}", mechanics.GUARD) if friend else ("Braced", mechanics.BRACE)
            states.append(Badge(name, "checked-shield", text))
        return states

    def _item(self, item: Item) -> ItemView:
        kind = item.kind
        does = mechanics.treasure(self._content, kind)
        return ItemView(item.id, kind.name, kind.icon, kind.text, does, item.charges if kind.use else 0, item.place)

    def _sheet(self, who: Adventurer) -> Sheet:
        world, states = self._world, self._states(who)
        if who.state == "dead":
            states = [self._term("dead")]
        elif who.state == "unconscious":
            carrier = carriers(world).get(who.id) if not world.fight else None
            states = [self._term("unconscious", f"Carried by {carrier.name}" if carrier else "")]
        elif not who.standing:
            states.insert(0, self._term("staggered"))
        if who.state != "dead" and world.here and world.in_the_dark(who):
            states.append(self._term("dark"))
        held = {*who.specials, *(item.kind.special for item in who.items)}
        return Sheet(
            id=who.id,
            name=who.name,
            profile=who.profile,
            icon=who.icon,
            level=who.level,
            levels_due=levels_due(self._world, who),
            traits={trait: who.traits[trait] for trait in TRAITS},
            health=who.health,
            state=who.state,
            place=who.place,
            specials=[self._special(special, who.grade(special)) for special in SPECIALS if special in held],
            states=states,
            gear={
                "Ranged weapon": who.gear.ranged,
                "Hand-to-hand weapon": who.gear.hand,
                "Defensive item": who.gear.defense,
            },
            items=[self._item(item) for item in who.items],
            standing=who.standing,
        )

    def _monster(self, monster: Monster) -> MonsterView:
        kind = monster.kind
        return MonsterView(
            id=monster.id,
            name=monster.name,
            icon=kind.icon,
            text=kind.text,
            boss=monster.boss,
            health=monster.health,
            full_health=kind.health,
            defense=monster.defense,
            move=kind.move,
            attacks={by.title(): rating for by, rating in kind.attacks.items()},
            place=monster.place,
            hidden=monster.hidden,
            nature=self._term(kind.nature),
            specials=[self._special(special, 1) for special in kind.specials],
            states=([self._term("staggered")] if monster.health <= 0 else []) + self._states(monster),
            notes=mechanics.monster(self._content, kind),
            defended=dict(self._defended(monster)),
            standing=monster.health > 0,
            intention=intentions.describe(self._content, self._world, monster),
            off_balance=monster.off_balance,
            plating=0 if monster.shattered else kind.plating,
        )

    def _defended(self, monster: Monster) -> Iterator[tuple[str, int]]:
        world = self._world
        _, target, by, _ = intention(world, monster)
        by = by or monster_behavior.weapon(world, monster) or next(iter(monster.kind.attacks))
        for who in world.conscious:
            modifiers = odds.modifiers(world, who, "defense", "defense", monster, ranged=by != "strike")
            lead = monster_behavior.attack_rating(world, monster, by, who) - odds.rating(world, who, "defense")
            if monster.heavy and not monster.acted and who is target and who.plan.deed != "brace":
                lead += HEAVY_BONUS
            yield who.id, percent(odds.chance_to_defend(lead, sum(modifier.amount for modifier in modifiers)))

    def _area(self, area: Area) -> AreaView:
        return AreaView(
            id=area.id,
            name=area.name,
            kind=area.kind,
            size=area.size,
            depth=area.depth,
            x=area.x,
            y=area.y,
            safety=log_lines.SAFETY[area.safe],
            icon=area.wonder.icon
            if area.wonder
            else _ICONS.get(area.setting) or mission_view.icon_of(self._world, area),
            way_out=area.way_out,
            occupied=any(self._secrets or not monster.hidden for monster in area.monsters),
            exits=[_exit(area, way) for way in area.exits],
            features=area.features,
        )

    def _scene(self) -> SceneView:
        area = self._world.area
        trap = next((frame.trap for frame in self._play.stack if isinstance(frame, Obstacle)), area.wonder)
        puzzle = None
        if trap:
            ways = [f"{way.label} ({way.trait.title()} {way.difficulty})" for way in trap.approaches]
            puzzle = ObstacleView(trap.name, trap.icon, trap.text, ways)
        loot = [self._item(item) for item in area.loot]
        facts = [self._fact(detail) for detail in area.details]
        monsters = [self._monster(monster) for monster in area.monsters if self._secrets or not monster.hidden]
        return SceneView(area.id, area.text, area.places, area.risky, monsters, loot, facts, puzzle)

    def _fact(self, detail: Detail) -> Fact:
        author = self._world.find(detail.narration.narrator)
        what, target = detail.consequence, detail.target_name
        return Fact(
            detail.id,
            author.name if author else "Gamemaster",
            log_lines.detail_text(self._content, detail.line, detail.text, what, target),
            "" if what == "color" else mechanics.consequence(what, target, detail.amount),
            details.in_force(self._world, detail),
        )

    def _notes(self) -> Iterator[str]:
        play, world = self._play, self._world
        boss, depth = boss_of(play), world.area.depth
        attacks = ", ".join(f"{by.title()} {rating}" for by, rating in boss.attacks.items())
        lair = sketches.lair(world)
        level = lair.cell[0] if lair else max(dungeon.last_level(play), depth)
        yield from filter(None, [world.keyed_notes])
        yield f"The boss, on level {level}, is {boss.name}: Defense {boss.defense}, {attacks}."
        yield from (f"Clue still to find: {clue}" for clue in boss.clues[world.clues :])
        if depth and not (lair or world.mission) and not dungeon_map.goal(world, depth):
            least = dungeon.usual_size(play)
            yield (
                f"Areas explored on this level: {dungeon_map.explored(world, depth)}. The way on comes after {least} "
                f"along a trail, and otherwise after {least + dungeon.WITHOUT_A_TRAIL}."
            )
        yield from (f"Once this area is clear, the party finds: {find}." for find in world.area.finds)


def _exit(area: Area, way: Exit) -> ExitView:
    hint = prices.door_hint(way.hint) if way.hint and way.to is None else ""
    reach = 1 if way.to else max(1, abs(way.x - area.x), abs(way.y - area.y))
    x, y = area.x + (way.x - area.x) / reach, area.y + (way.y - area.y) / reach
    return ExitView(way.id, way.door, _heading(area, way), x, y, way.way, way.to, way.trail, hint)


def _heading(area: Area, way: Exit) -> str:
    north_south = "north" if way.y < area.y else "south" if way.y > area.y else ""
    east_west = "west" if way.x < area.x else "east" if way.x > area.x else ""
    return (north_south + east_west or ("down" if way.way == "down" else "up")).title()
