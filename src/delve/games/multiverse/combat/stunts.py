"""A stunt turns the scenery on a foe, for one action and one resolution. Each piece of scenery serves once."""

from delve.games.multiverse.combat import actions, barred_doors, effects
from delve.games.multiverse.entries.combat import Attribute, Bonus, BoonEffect, DamageEffect, Effect, StateEffect
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, COVER, DOOR, OPEN_DOOR, painted
from delve.games.multiverse.model.world import Actor, Frame, Play
from delve.games.multiverse.stats import resolutions, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.english import midsentence, sentence
from delve.kernel.seats import EVERYONE
from delve.story.attempts.entries import Setting, Stunt
from delve.story.attempts.rules import THING, Performer, Plan, Stakes, Surroundings, Target
from delve.story.events import Attempted, StoryNote

ACTION = "interact"
MARK, MARK_A_STEP = 12, 2
AT_HAND, RANGE = 2, 4
"""A Hero can use what is on the map within the first of these distances, on a foe within the second."""
RUBBLE = ":"
_FIXTURES = {
    (BRAZIER,): Target("The brazier", (THING, "hot", "tippable"), ("brazier", "coals", "fire")),
    (COVER,): Target("The crates", (THING, "cover", "tippable", "breakable", "flammable"), ("crate", "barrel", "box")),
    (DOOR, OPEN_DOOR): Target("The door", (THING, "door"), ("door", "gate", "doorway")),
}
_EFFECTS: dict[Stunt, tuple[Effect, ...]] = {
    "fire": (DamageEffect(dice="1d6", type="fire"), StateEffect(state="burning")),
    "crush": (DamageEffect(dice="2d6", type="slam"), StateEffect(state="prone")),
    "trip": (DamageEffect(dice="1d6", type="slam"), StateEffect(state="prone")),
    "distract": (StateEffect(state="vulnerable", rounds=2),),
    "cover": (BoonEffect(bonuses=(Bonus(to="armor", amount=2),), rounds=2),),
    "bar": (),
}
_STAKES: dict[Stunt, str] = {
    "fire": "{foe} takes 1d6 fire damage and is Burning",
    "crush": "{foe} takes 2d6 damage and falls Prone",
    "trip": "{foe} takes 1d6 damage and falls Prone",
    "distract": "{foe} is Vulnerable until the next round ends",
    "cover": "{hero} has +2 Armor until the next round ends",
    "bar": f"the door is shut, and foes must spend {barred_doors.BLOWS} actions to break the bar",
}


def surroundings(play: Play, key: str, name: str, text: str, setting: Setting) -> Surroundings | None:
    """Return what is around the Hero whose turn it is."""
    world = play.world
    hero = world.actors.get(world.active or "")
    if not (hero and hero.hero and not hero.puppeteer):
        return None
    near = grid.spread(hero.body, AT_HAND) & grid.spread(world.ground.view(hero.square, hero.size, AT_HAND))
    fixtures = []
    for signs, fixture in _FIXTURES.items():
        # The chart is the map as the party knows it.
        squares = [
            square
            for square in grid.squares(near & world.ground.inside & world.explored)
            if world.ground.sign(square) in signs and world.chart[square // grid.ROW][square % grid.ROW] in signs
        ]
        if squares:
            nearest = min(squares, key=lambda square: grid.gap(hero.square, hero.size, square, 1))
            fixtures.append(Target(fixture.name, fixture.tags, fixture.words, square=nearest))
    seen = (actor for actor in world.present if actor.opposes(hero) and vision.seen(play, actor))
    foes = {foe.id: foe.name for foe in sorted(seen, key=hero.distance)}
    performers = [Performer(hero.id, hero.name, hero.role)]
    return Surroundings(key, name, text, setting, performers, fixtures=tuple(fixtures), foes=foes)


def _kind(plan: Plan) -> Stunt:
    assert plan.verb.stunt
    return "fire" if "hot" in plan.target.tags and plan.foe else plan.verb.stunt


def _victim(play: Play, plan: Plan) -> Actor | None:
    return play.world.actors.get(plan.foe)


def why_not_try(play: Play, plan: Plan) -> str | None:
    world, square = play.world, plan.target.square
    hero, victim = world.actors[plan.actor], _victim(play, plan)
    if "door" in plan.target.tags and square is None:
        return f"There is no door within {AT_HAND} squares."
    if square is not None and _kind(plan) == "bar":
        if any(grid.has(actor.body, square) and vision.seen(play, actor) for actor in world.present):
            return "Somebody is standing in the doorway."
    elif _kind(plan) == "bar" or "door" in plan.target.tags:
        return "In a fight, a door can be barred, and nothing else can."
    if victim and not victim.body & world.ground.view(hero.square, hero.size, RANGE):
        return f"{victim.name} must be within {RANGE} squares, with nothing in the way."
    return actions.why_not_act(hero, ACTION)


def resolution(play: Play, plan: Plan, attribute: Attribute) -> Resolution:
    victim = _victim(play, plan)
    mark = MARK + (victim.kind.level if victim else 0) + MARK_A_STEP * plan.steps
    return resolutions.prepare(play, play.world.actors[plan.actor], "a stunt", attribute, mark)


def stakes(play: Play, plan: Plan) -> Stakes:
    victim = _victim(play, plan)
    won = _STAKES[_kind(plan)].format(foe=victim.name if victim else "", hero=plan.hero)
    return Stakes([won], [f"the action is lost, and so is the chance to use {midsentence(plan.target.name)}"])


def begin(play: Play, plan: Plan, attribute: Attribute, text: str) -> None:
    hero, made = play.world.actors[plan.actor], resolution(play, plan, attribute)
    actions.spend(play, hero, ACTION)
    actions.unhide(play, hero)
    actions.make_noise(play, hero)
    play.emit(EVERYONE, Attempted(hero.name, text))
    play.push(Resolve(hero.id, None, made), StuntRolled(plan=plan))


class StuntRolled(RollResultFrame, tag="stunt_rolled", frozen=True, kw_only=True):
    plan: Plan

    def run(self, play: Play) -> None:
        world, plan, square = play.world, self.plan, self.plan.target.square
        kind, victim = _kind(plan), _victim(play, plan)
        blocked = kind == "bar" and any(grid.has(actor.body, square or 0) for actor in world.present)
        if not self.succeeded or blocked:
            return play.emit(EVERYONE, StoryNote("The stunt does not come off.", good=False, read=True))
        if square is not None and kind == "bar":
            world.terrain = painted(world.terrain, square, DOOR)
            barred_doors.bar(play, square)
            play.emit(EVERYONE, StoryNote(f"{plan.hero} bars the door.", good=True, read=True))
        elif square is not None and victim:
            world.terrain = painted(world.terrain, square, RUBBLE)
        label, target = sentence(plan.target.name), victim.id if victim else plan.actor
        applied: list[Frame] = [effects.ApplyEffect(effect, target, label) for effect in _EFFECTS[kind]]
        return play.push(*applied)
