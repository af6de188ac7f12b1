"""This module carries out the effects that packs describe.

`apply` runs a list of effects, and has one case for each type. `trigger_quirks` runs a monster's quirks through it,
and `trigger_omens` a quest's omens. Monsters are also spawned, revealed, wounded and removed here, since those moments
set quirks off.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import assert_never

from delve.games.adventurers.core import health, intentions, loot, meetings, pools
from delve.games.adventurers.core.clues import find_clue, quest_of
from delve.games.adventurers.core.monster_roles import INVENTED
from delve.games.adventurers.model.characters import Adventurer, Modifier, Monster
from delve.games.adventurers.model.effect_types import (
    ApEffect,
    BonusEffect,
    ClueEffect,
    DarkenEffect,
    Effect,
    EmboldenEffect,
    FigureEffect,
    FleeEffect,
    HealEffect,
    HideEffect,
    HoldEffect,
    HurtEffect,
    LightEffect,
    PullEffect,
    PushEffect,
    RevealEffect,
    RiskyEffect,
    ShatterEffect,
    SummonEffect,
    SuppliesEffect,
    TreasureEffect,
)
from delve.games.adventurers.model.entries import MonsterKind
from delve.games.adventurers.model.events import (
    Appeared,
    Became,
    Change,
    EdgeGained,
    Met,
    Moved,
    Scene,
    SceneKind,
    Shattered,
    SuppliesChanged,
    Told,
)
from delve.games.adventurers.model.world import Play
from delve.kernel.english import listed
from delve.kernel.seats import EVERYONE

Anyone = Adventurer | Monster
MAX_MONSTERS = 14
MAX_COMEBACKS = 2
"""A monster may use each of Tough, Ward, Regenerate and Healer this often in a fight, so that fights end."""


def emit_change(play: Play, figure: Anyone, change: Change) -> None:
    line = play.world.next_line("slain") if change in ("dies", "defeated") else 0
    notable = isinstance(figure, Monster) and (figure.boss or figure.kind.rank == "elite")
    play.emit(health.audience(figure), Became(figure.name, change, isinstance(figure, Monster), line, notable))


def emit_scene(play: Play, what: SceneKind) -> None:
    play.emit(EVERYONE, Scene(play.world.next_line(what), what))


def apply(play: Play, effects: Iterable[Effect], source: Anyone | None, target: Anyone | None, label: str) -> None:
    for effect in effects:
        _apply_effect(play, effect, source, target, label)


def _apply_effect(play: Play, effect: Effect, source: Anyone | None, target: Anyone | None, label: str) -> None:
    world = play.world
    figures = _affected(play, effect, source, target) if isinstance(effect, FigureEffect) else ()
    match effect:
        case HurtEffect():
            for figure in figures:
                _hurt(play, figure, effect.amount, source)
        case HealEffect():
            for figure in figures:
                health.heal(play, figure, effect.amount)
        case ShatterEffect():
            for figure in figures:
                _shatter(play, figure, effect.amount)
        case BonusEffect():
            _give_edges(play, figures, Modifier(label, effect.amount))
        case HoldEffect():
            for figure in figures:
                figure.seized = True
                emit_change(play, figure, "held")
        case PushEffect() | PullEffect():
            for figure in figures:
                _displace(play, effect, figure, source)
        case DarkenEffect():
            for figure in figures:
                _darken(play, figure)
        case LightEffect():
            for figure in figures:
                _light(play, figure)
        case HideEffect():
            for figure in figures:
                _hide(play, figure)
        case RevealEffect():
            for figure in figures:
                reveal(play, figure)
        case FleeEffect():
            for figure in figures:
                if isinstance(figure, Monster) and not figure.boss:
                    remove(play, figure, "flees")
        case SummonEffect():
            spawn(play, [play.content.monsters[effect.monster]] * effect.amount)
        case SuppliesEffect():
            if amount := max(effect.amount, -world.supplies):
                world.supplies += amount
                play.emit(EVERYONE, SuppliesChanged(amount))
        case ApEffect():
            if effect.amount > 0:
                pools.spend_hazard(play, min(effect.amount, world.hazard), "fortune")
            else:
                pools.spend(play, min(-effect.amount, world.ap), "fortune")
        case ClueEffect():
            find_clue(play)
        case TreasureEffect():
            loot.scatter(play, effect.amount)
        case RiskyEffect():
            world.area.broken_ground = True
            emit_scene(play, "risky")
        case EmboldenEffect():
            world.boss_growth += effect.amount
            emit_scene(play, "boss_grows")
        case _:
            assert_never(effect)


def _give_edges(play: Play, figures: Sequence[Anyone], given: Modifier) -> None:
    for figure in figures:
        figure.edges = [edge for edge in figure.edges if edge.label != given.label] + [given]
    if figures:
        # A hidden monster is only ever affected alone.
        play.emit(health.audience(figures[0]), EdgeGained(listed([figure.name for figure in figures]), given.amount))


def _affected(play: Play, effect: FigureEffect, source: Anyone | None, target: Anyone | None) -> Sequence[Anyone]:
    world = play.world
    # Whoever is down can be healed, but is spared the rest.
    party = world.living if isinstance(effect, HealEffect | LightEffect | DarkenEffect) else world.conscious
    monsters = [monster for monster in world.area.monsters if isinstance(effect, RevealEffect) or not monster.hidden]
    match effect.who:
        case "adventurers":
            return party
        case "monsters":
            return monsters
        case "near":
            foes: Sequence[Anyone] = party if isinstance(source, Monster) else monsters
            return [foe for foe in foes if source and foe.place == source.place]
    figure = source if effect.who == "self" else target
    return (
        [figure] if figure and any(figure is character for character in (*world.living, *world.area.monsters)) else []
    )


def _hurt(play: Play, figure: Anyone, amount: int, source: Anyone | None) -> None:
    if isinstance(figure, Adventurer):
        health.wound(play, figure, amount)
    else:
        wound_monster(play, figure, amount, source if isinstance(source, Adventurer) else None)


def _shatter(play: Play, figure: Anyone, amount: int) -> None:
    plating = figure.kind.plating if isinstance(figure, Monster) and not figure.shattered else 0
    figure.shattered += amount
    if plating:
        emit_change(play, figure, "unplated")
    play.emit(health.audience(figure), Shattered(figure.name, amount + plating))


def _darken(play: Play, figure: Anyone) -> None:
    if isinstance(figure, Adventurer) and not figure.dark:
        figure.dark = True
        if not figure.grade("nightsight"):
            emit_change(play, figure, "dark")


def _light(play: Play, figure: Anyone) -> None:
    if isinstance(figure, Adventurer) and figure.dark:
        figure.dark = False
        emit_change(play, figure, "lit")


def _hide(play: Play, figure: Anyone) -> None:
    if isinstance(figure, Adventurer) or not party_sees_hidden(play):
        emit_change(play, figure, "sneaks")
        figure.hidden = figure.veiled = True


def _displace(play: Play, effect: PushEffect | PullEffect, figure: Anyone, source: Anyone | None) -> None:
    if not play.world.fight or source is None:
        return
    gap = figure.place - source.place
    away = (gap > 0) - (gap < 0) or (1 if isinstance(figure, Monster) else -1)
    shift = away * effect.amount if isinstance(effect, PushEffect) else -away * min(effect.amount, abs(gap))
    place = min(max(figure.place + shift, 0), play.world.area.places - 1)
    if place != figure.place:
        play.emit(health.audience(figure), Moved(figure.name, place - figure.place))
        figure.place = place


def trigger_omens(play: Play, when: str) -> None:
    quest = quest_of(play)
    for number, sign in enumerate(quest.omens):
        key = f"omen {number}"
        if sign.when == when and (times := play.world.used.get(key, 0)) < sign.times:
            play.world.used[key] = times + 1
            play.emit(EVERYONE, Told(sign.text, icon=quest.icon, again=times > 0))
            apply(play, sign.effects, None, None, quest.name)


def trigger_quirks(play: Play, monster: Monster, when: str, other: Adventurer | None = None) -> None:
    for number, quirk in enumerate(monster.kind.quirks):
        if quirk.when == when and not monster.hidden and monster.use(f"quirk {number}", quirk.times):
            key, seen = f"{monster.kind.id} {number}", play.world.quirks_seen
            play.emit(EVERYONE, Told(quirk.text, monster.name, monster.kind.icon, again=key in seen))
            if key not in seen:
                seen.append(key)
            apply(play, quirk.effects, monster, other, monster.kind.name)


def party_sees_hidden(play: Play) -> bool:
    return any(member.standing and member.grade("nightsight") == 2 for member in play.world.party)


def spawn(play: Play, kinds: Sequence[MonsterKind], unseen: int = 0, boss: bool = False) -> None:
    """Bring monsters in at the far side.

    The last `unseen` start nearer and hidden. With `boss`, the first is the boss.
    """
    world, area = play.world, play.world.area
    if area.safe:  # A14
        return
    arrivals = [
        Monster(id=world.new_id(), name=kind.name, kind=_as_saved(kind), health=kind.health, place=area.places - 1)
        for kind in kinds[: max(0, MAX_MONSTERS - len(area.monsters))]
    ]
    for number, monster in enumerate(arrivals):
        monster.boss = boss and number == 0
        if number >= len(arrivals) - unseen:
            monster.hidden = monster.veiled = True
            monster.place = 1
    area.monsters += arrivals
    _introduce(play, [monster for monster in arrivals if not monster.hidden])


def _as_saved(kind: MonsterKind) -> MonsterKind:
    """Return only the fields that any monster has. A boss's lair and clues stay in the pack, and out of the state."""
    return MonsterKind(**{name: getattr(kind, name) for name in MonsterKind.__struct_fields__})


def _met(play: Play, name: str) -> Met:
    if name in play.world.area.names:
        return "here"
    return "elsewhere" if any(name in area.names for area in play.world.areas.values()) else "never"


def _introduce(play: Play, monsters: list[Monster]) -> None:
    """Announce and name monsters. They are numbered only as they are seen, so that no missing number betrays one."""
    names = play.world.area.names
    kinds = {monster.kind.name: monster.kind for monster in monsters}
    for name, count in Counter(monster.kind.name for monster in monsters).items():
        boss = any(monster.boss for monster in monsters if monster.kind.name == name)
        play.emit(EVERYONE, Appeared(name, count, kinds[name].text, kinds[name].icon, _met(play, name), boss))
    for monster in monsters:
        names.append(monster.kind.name)
        number = names.count(monster.kind.name)
        monster.name, monster.named = (f"{monster.kind.name} {number}" if number > 1 else monster.kind.name, True)
        if monster.kind.id == INVENTED:
            meetings.file_seen(play, monster.kind.name)
        elif monster.boss:
            meetings.file_monster(play, monster.kind, boss=True, known=True)
    for monster in monsters:
        trigger_quirks(play, monster, "appears")
    if monsters:
        intentions.ask_to_review(play.world, "intentions")


def reveal(play: Play, figure: Anyone) -> None:
    if not figure.hidden:
        return
    figure.hidden = figure.veiled = False
    if isinstance(figure, Monster) and not figure.named:
        _introduce(play, [figure])
    else:
        emit_change(play, figure, "revealed")
        if isinstance(figure, Monster):
            intentions.ask_to_review(play.world, "intentions")


def wound_monster(play: Play, monster: Monster, amount: int, attacker: Adventurer | None) -> None:
    if amount <= 0 or not play.world.monster(monster.id):
        return
    before = monster.health
    health.change_health(play, monster, -amount)
    monster.grudge = attacker.id if attacker else monster.grudge
    if monster.health < 0 and not {"tough", "regenerate"}.intersection(monster.kind.specials):
        remove(play, monster, "dies")
    elif monster.health > 0:
        trigger_quirks(play, monster, "hurt", attacker)
        if 2 * monster.health <= monster.full_health < 2 * before and monster.use("bloodied", 1):
            trigger_quirks(play, monster, "bloodied", attacker)
    elif before > 0:
        emit_change(play, monster, "staggered")


def remove(play: Play, monster: Monster, change: Change) -> None:
    area = play.world.area
    if play.world.monster(monster.id):
        area.monsters = [other for other in area.monsters if other is not monster]
        # In a campaign, what becomes of a villain is for the verdict to say.
        emit_change(play, monster, "beaten" if monster.boss and play.world.mission and change != "flees" else change)
        if change != "flees":
            slayer, fight = play.world.find(monster.grudge), play.world.fight
            if slayer and fight and not monster.hidden:
                fight.felled[slayer.name] = fight.felled.get(slayer.name, 0) + 1
            trigger_quirks(play, monster, "falls", slayer)
