"""This module turns listed answers into buttons. Words come from the seat's view, so no label betrays a secret."""

from functools import lru_cache

from delve.games.adventurers.combat import attacks, fleeing, party_orders, plans, traps
from delve.games.adventurers.core import health, loot, magic_details, narration, trait_tests
from delve.games.adventurers.expedition import anytime_actions, camping, dungeon, exploring, leaving, lobby
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.model.view_types import AdventurersView, AreaView, ExitView, ItemView, MonsterView, Sheet
from delve.games.adventurers.model.world import STORY, Consequence
from delve.games.adventurers.referee import hazards, improvising, rulings, sketching
from delve.games.adventurers.wording import mechanics, missions, prices
from delve.games.adventurers.wording.rolls import die_key
from delve.kernel.display import Button, Odds
from delve.kernel.english import percent, sentence, signed
from delve.kernel.prompts import Answer, Option, Prompt

_FEATURES = {
    "corridor": ("A corridor", "Safe and empty."),
    "chamber": ("A chamber", "Monsters, and a hoard."),
    "major_chamber": ("A major chamber", "A champion, riches and a clue. On the last level, the boss."),
    "secret_door": ("A secret door", "A new way on from this room."),
}
_SCALES = (
    ("A small working", "+2 to a roll, a shove or cover."),
    ("A strong working", "Also: hold a monster fast, or light the area."),
    ("A great working", "Also: bless the whole party here, or see a clue."),
)
_PACES = {
    "every": ("Every test", "You are asked about every roll, even a certain one."),
    "usual": ("As usual", "You are asked about attacks, defenses and one more roll a turn, unless they are certain."),
    "swift": ("Only with a choice", "Unless a Special could help, the better die is kept and your narration gives +1."),
}
_ORDERS = {
    "hold": ("Hold", "halt", "Bots stay in their bands, and attack from there."),
    "guard": ("Guard me", "checked-shield", "Bots attack whatever goes for you, and step in if you are in danger."),
    "save": ("Save your AP", "round-star", "Bots spend AP only to get back on their feet."),
}
_LENGTHS = {"short": ("Short", "Two levels, about half an hour."), "evening": ("An evening", "Three large levels.")}
_DETAILS = {
    "color": ("Just color", "quill-ink"),
    "edge": ("{signed} {target}", "sparkles"),
    "hinder": ("{signed} {target}", "sparkles"),
    "embolden": ("{signed} {target}", "claw-slashes"),
    "advance": ("Step in", "boot-prints"),
    "withdraw": ("Fall back", "boot-prints"),
    "shove": ("Drive {target} back", "push"),
    "lunge": ("{target} closes in", "claw-slashes"),
    "snare": ("Hold {target}", "frozen-body"),
    "cover": ("Cover", "stone-wall"),
    "footing": ("Sure footing", "boot-prints"),
    "shelter": ("Shelter", "campfire"),
    "rubble": ("Risky ground", "stone-pile"),
    "gloom": ("Poor sight", "fog"),
    "glow": ("Light", "torch"),
    "blessing": ("Blessing", "sparkles"),
    "scry": ("A vision", "crystal-ball"),
}


def _odds_label(answer: Answer, label: str) -> str:
    if isinstance(answer, plans.Attack | attacks.Aim) and label != "move":
        return "Hit"
    return f"{label} gets clear" if isinstance(answer, fleeing.Flee) else sentence(label)


@lru_cache(maxsize=256)
def habits(options: tuple[Option, ...]) -> list[Button]:
    """Return the buttons for standing orders. They are cached, since they are always on offer and ignore the view."""
    found = []
    for option in options:
        match a := option.answer:
            case anytime_actions.SetPace():
                label, note = _PACES[a.pace]
                found.append(Button(a, label, "habit", note=note, subject="Ask about my rolls", on=option.on))
            case anytime_actions.SetStandingOrder():
                about = "Resilience at 0 Health" if a.about == "resilience" else a.about.title()
                found.append(Button(a, a.habit.title(), "habit", subject=about, on=option.on))
    return found


def _what_is_kept(view: AdventurersView) -> str:
    if all(sheet.state == "dead" for sheet in view.party):
        return "Nobody survived, so a new party sets out."
    if view.outcome == "defeat" and not any(sheet.items for sheet in view.party):
        return "Survivors keep their Levels. Their treasure is lost."
    return "Survivors keep their Levels and treasure."


class Buttons:
    def __init__(self, content: Content, view: AdventurersView, prompt: Prompt) -> None:
        self.content, self.view, self.prompt = content, view, prompt
        monsters = view.scene.monsters if view.scene else []
        self.figures: dict[str | None, Sheet | MonsterView] = {member.id: member for member in view.party}
        self.figures |= {monster.id: monster for monster in monsters}

    def all(self) -> list[Button]:
        return [self._of(option) for option in self.prompt.options]

    def _of(self, option: Option) -> Button:
        answer = option.answer
        button = (
            self._rolling(answer)
            or self._fighting(answer)
            or self._party(answer)
            or self._own(answer)
            or self._referee(answer)
            or missions.button(self.view, answer)
        )
        assert button, answer
        if option.cost:
            for_adventurers = self.prompt.role in self.figures or self.prompt.role == "party"
            button.cost = f"{option.cost} {'AP' if for_adventurers else 'Hazard'}"
        if button.group == "boost":
            button.note = sentence(button.note.removeprefix(f"{button.cost}: "))
        if option.odds:
            button.odds = tuple(Odds(_odds_label(answer, label), percent(chance)) for label, chance in option.odds)
        button.barred, button.on = option.barred or "", option.on
        return button

    def _name(self, figure: str | None) -> str:
        return self.figures[figure].name if figure else ""

    def _item(self, which: str) -> ItemView:
        lying = self.view.scene.loot if self.view.scene else []
        return next(item for item in (*lying, *(i for who in self.view.party for i in who.items)) if item.id == which)

    def _exit(self, which: str) -> tuple[AreaView, ExitView]:
        return next((area, way) for area in self.view.chart for way in area.exits if way.id == which)

    def _special(self, a: Answer, special: str, group: str, label: str = "", subject: str = "") -> Button:
        entry = self.content.specials[special]
        return Button(a, label or entry.name, group, entry.icon, entry.text, subject)

    def _detail(self, a: Answer, consequence: Consequence, figure: str | None, strength: int) -> Button:
        amount, target = -strength if consequence == "hinder" else strength, self._name(figure)
        label, icon = _DETAILS[consequence]
        note = mechanics.consequence(consequence, target, amount)
        return Button(a, label.format(signed=signed(amount), target=target), "detail", icon, note)

    @property
    def _price_of_selling(self) -> str:
        """Return the words to add to a button, if handing one more narration over gives the monsters the upper hand."""
        return ", foes +1" if self.view.fight and not self.view.fight.hand_overs_to_spare else ""

    def _sell(self, a: Answer) -> Button:
        note = "The gamemaster narrates instead, and a penalty counts double."
        if self._price_of_selling:
            note += " The monsters also gain the upper hand for this fight: +1 to attack and, from +2, harder hits."
        return Button(a, f"Hand over for +1 AP{self._price_of_selling}", "sell", "card-exchange", note)

    def _keep(self, a: trait_tests.Keep) -> Button:
        roll = next(roll for roll in self.view.rolls if roll.id == self.prompt.subject)
        success = next(die.success for die in roll.dice if die.key == die_key(a))
        if a.consequence:
            button = self._detail(a, a.consequence, a.target, 1)
        elif a.sell:
            button = self._sell(a)
        elif a.buy or trait_tests.player_narrates(a.color, success):
            button = Button(a, "Narrate later", "later", "hourglass", "It waits until your next roll replaces it.")
        else:
            button = Button(a, "Let the gamemaster narrate", "die", "quill-ink", "Expect a small setback.")
        button.subject = die_key(a)
        return button

    def _rolling(self, a: Answer) -> Button | None:
        match a:
            case narration.Narrate():
                told = next(told for told in self.view.narrations if told.id == a.narration)
                return self._detail(a, a.consequence, a.target, told.strength)
            case narration.SellNarration():
                return self._sell(a)
            case narration.RewardDetail():
                return Button(a, "Reward the latest detail", "tool", "round-star")
            case trait_tests.Keep():
                return self._keep(a)
            case trait_tests.UseMagic():
                icon = self.content.specials["spellcasting"].icon
                return Button(a, "Use Magic instead", "main", icon, "With your Magic, these dice succeed.")
            case trait_tests.Boost():
                return self._special(a, a.special, "boost")
            case trait_tests.ToggleBurstTarget():
                icon = self.content.specials["burst"].icon
                return Button(a, f"Burst: also {self._name(a.target)}", "sweep", icon)
            case trait_tests.Assist():
                icon = self.content.specials["assist"].icon
                return Button(a, f"{self._name(self.prompt.role)}: Assist", "main", icon, "Lend two more dice.")
            case narration.BuyNarration():
                return Button(a, "Hand over: narrate it yourself", "main", "card-exchange")
            case narration.Offer():
                return Button(a, "Hand over: offer a point for it", "main", "card-exchange")
            case narration.Reply(accept=True):
                return Button(a, f"Take 1 AP and hand over{self._price_of_selling}", "reply", "card-exchange")
            case narration.Reply():
                return Button(a, "Refuse", "reply")
            case narration.Veto():
                return Button(a, "Veto", "veto", "cancel", subject=a.detail)
            case narration.AddDetail():
                return Button(a, "Add a detail", "tool" if self.prompt.role == STORY else "more", "quill-ink")
        return None

    def _attack(self, a: plans.Attack) -> Button:
        me = self.figures[self.prompt.role]
        if a.target is None:
            return Button(a, "Stand ready", "main", "eye-target", "Attack whatever shows itself.")
        verb = "Reach" if a.reach else {"strike": "Strike", "shoot": "Shoot", "magic": "Cast"}[a.by]
        if a.to != me.place:
            nearer = abs(a.to - self.figures[a.target].place) < abs(me.place - self.figures[a.target].place)
            verb = f"{'Close in' if nearer else 'Step away'}, {verb}"
        return Button(a, verb, "attack", self.content.terms[a.by].icon, subject=a.target)

    def _brace(self, a: plans.Brace) -> Button:
        """Return the button for Brace or Guard. It is a main choice when it answers a heavy blow."""
        intentions = (foe.intention for foe in self.view.scene.monsters) if self.view.scene else ()
        heavy_at = {intention.target for intention in intentions if intention and intention.heavy_blow}
        group = "answer" if (a.guards or self.prompt.role) in heavy_at else "extra"
        if a.guards:
            return Button(a, f"Guard {self._name(a.guards)}", group, "checked-shield", mechanics.GUARD)
        return Button(a, "Brace", group, "checked-shield", mechanics.BRACE)

    def _dash(self, a: plans.Dash) -> Button:
        button = self._special(a, "fast", "place", "Then Fast", str(a.place))
        there = [figure.name for figure in self.figures.values() if figure.place == a.place]
        where = f"Next To {there[-1]}" if there else "in an empty band"
        if a.place != self.figures[self.prompt.role].place:
            button.note = f"Move again in step 5, before any Strike, to stand {where}."
        return button

    def _fighting(self, a: Answer) -> Button | None:
        match a:
            case plans.Attack():
                return self._attack(a)
            case attacks.Aim():
                return Button(a, "Attack", "attack", self.content.terms[self.prompt.subject].icon, subject=a.target)
            case plans.HoldBack():
                return Button(a, "No attack", "extra", "hourglass", "Only make the Move that you have picked, if any.")
            case plans.Brace():
                return self._brace(a)
            case plans.LeaveLastBlow():
                return Button(a, "Leave the last blow", "courtesy", "crowned-skull", "Let a friend fell the boss.")
            case plans.PlanAgain():
                return Button(a, "Plan again", "main", "eye-target", "Any AP that you set aside comes back.")
            case plans.KeepPlan():
                return Button(a, "Keep my plan", "main", "hourglass")
            case party_orders.GiveOrder(kind="focus", target=str(target)):
                return Button(a, self._name(target), "focus", self.figures[target].icon, subject=target)
            case party_orders.GiveOrder():
                label, icon, note = _ORDERS[a.kind]
                return Button(a, label, "order", icon, note, a.kind)
            case plans.Relight():
                return Button(a, "Relight", "extra", "torch", "In a fight, this takes the whole turn.")
            case plans.MoveTo():
                here = self.figures[self.prompt.role].place == a.place
                return Button(a, "Stay here" if here else "Move here", "place", "boot-prints", subject=str(a.place))
            case plans.Dash():
                return self._dash(a)
            case plans.Sneak():
                return self._special(a, "sneak", "extra")
            case magic_details.Conjure():
                label, note = _SCALES[a.scale - 1]
                return Button(a, label, "magic", "magic-swirl", note)
            case plans.Order():
                return Button(a, "Wait" if a.order == "wait" else self._name(a.order), "attack", subject=a.monster)
            case plans.WindUp():
                note = "One monster a turn can wind up its heavy blow."
                return Button(a, "Heavy blow", "attack", "claw-slashes", note, a.monster)
            case plans.SetMonsterBudget():
                label = f"Go, with up to {a.budget} for Specials" if a.budget else "Go"
                return Button(
                    a, label, "main", "claw-slashes", "" if a.budget else "Without an order, each follows its nature."
                )
            case fleeing.Flee() if self.view.mission and self.view.mission.can_snatch:
                note = "You get away with the prize, but the boss stays at large and the lair gives no Level."
                return Button(a, "Snatch it and flee", "extra", "run", note)
            case fleeing.Flee():
                price = "" if self.view.quest and self.view.quest.won else prices.price_of_alarm(self.content)
                note = f"Everyone gets away, but a failed Move lets a foe strike first. {price}"
                return Button(a, "Flee", "extra", "run", note.strip(), cost="Alarm +1" if price else "")
            case fleeing.Pursue():
                return Button(a, "The hunters give chase" if a.follow else "Let them go", "main", "wolf-howl")
            case health.Resilience():
                return Button(
                    a, f"{self._name(self.prompt.role)}: heroic resilience", "main", "heart-plus", "Regain lost Health."
                )
            case health.StayDown():
                return Button(a, "Not now", "main", "knocked-out-stars")
        return None

    def _party(self, a: Answer) -> Button | None:
        match a:
            case exploring.PushAhead():
                area, way = self._exit(a.exit)
                here = self.view.scene is not None and area.id == self.view.scene.area
                note = {
                    "lair": "The boss is behind it.",
                    "passage": f"The trail leads this way. {way.hint}".strip() if way.trail else way.hint,
                }.get(way.way, "")
                icon = {"lair": "crowned-skull", "passage": "footsteps" if way.trail else "wooden-door"}.get(
                    way.way, "stairs"
                )
                label = f"{way.heading}: {way.door}" if here else f"From the {area.name}: {way.door}"
                at_hand = here or (way.trail and self.view.mission)
                return Button(a, label, "main" if at_hand else "elsewhere", icon, note, way.id)
            case exploring.Travel():
                area = next(area for area in self.view.chart if area.id == a.area)
                note = "Monsters wait there." if area.occupied else "A way out." if area.way_out else ""
                return Button(a, f"Back to the {area.name}", "travel", area.icon or "footsteps", note, area.id)
            case exploring.Force():
                label, note = _FEATURES[a.feature]
                if self.view.mission:
                    note = note.removesuffix(" On the last level, the boss.")
                return Button(
                    a, f"{self._exit(a.exit)[1].heading}: {label.lower()}" if a.exit else label, "force", "key", note
                )
            case traps.Attempt():
                return Button(a, self._name(a.who), "attempt", self.figures[a.who].icon, subject=str(a.approach))
            case dungeon.Secure(pay=True):
                return Button(a, "Make it safe", "main", "checked-shield", "No hazards here, ever, and no treasure.")
            case dungeon.Secure():
                return Button(a, "Take your chances", "main", "rolling-dices", "The area is dangerous.")
            case camping.Camp():
                return Button(
                    a,
                    "Make camp",
                    "extra",
                    "campfire",
                    f"Uses one of the supplies.{missions.time_note(self.view, 1)}"
                    if self.view.supplies
                    else "With no supplies it heals nothing.",
                )
            case leaving.Leave():
                over = (self.view.quest and self.view.quest.won) or (self.view.mission and self.view.mission.lost)
                return Button(a, "Leave the dungeon", "main" if over else "extra", "exit-door")
            case leaving.GoBackIn():
                note = f"Healed and restocked. {prices.price_of_alarm(self.content)}"
                note += missions.time_note(self.view, leaving.TIME_OUTSIDE)
                return Button(a, "Go back in", "main", "cave-entrance", note.strip())
            case leaving.GiveUp():
                return Button(
                    a, "Give up the quest", "main", "flying-flag", "The patron takes what this quest gave you."
                )
            case lobby.Embark(dungeon=str(which)):
                keyed = self.content.dungeons[which]
                return Button(a, keyed.name, "main", keyed.icon, keyed.hook)
            case lobby.Embark(quest=None):
                return Button(a, "Any quest", "main", "rolling-dices", "Let the gamemaster draw one.")
            case lobby.Embark(quest=str(which)):
                quest = self.content.quests[which]
                return Button(a, quest.name, "main", quest.icon, quest.hook)
            case lobby.SetLength():
                return Button(a, _LENGTHS[a.length][0], "setting", "hourglass", _LENGTHS[a.length][1])
            case lobby.FreeCasting():
                return Button(a, "Free casting", "setting", "magic-swirl", "Spells cost no AP.")
            case lobby.Retire():
                return Button(a, f"Take {self._name(a.who)} off the list", "retire", "cancel", subject=a.who)
            case lobby.NewQuest():
                return Button(a, "On to another quest", "main", "scroll-unfurled", _what_is_kept(self.view))
        return None

    def _own(self, a: Answer) -> Button | None:
        match a:
            case lobby.Bring():
                profile = self.content.profiles[a.profile]
                return Button(a, profile.name, "profile", profile.icon, profile.text, profile.id)
            case health.Tend():
                return self._special(a, "healer", "main", f"Heal {self._name(a.target)}")
            case anytime_actions.Use():
                label = f"Use on {self._name(a.target)}" if a.target else "Use"
                return Button(a, label, "item", subject=a.item)
            case loot.Give():
                return Button(a, f"Give to {self._name(a.to)}", "give", subject=a.item)
            case loot.Take():
                item, taker = self._item(a.item), self._name(a.to or self.prompt.role)
                if self.prompt.kind == "pick_up":
                    return Button(a, f"{taker} takes {item.name}", "main", item.icon, f"{item.does}.")
                return Button(a, f"{taker} takes it", "take", item.icon, subject=a.item)
            case leaving.GainLevel(gain="health"):
                return Button(a, "+1 Health", "main", "hearts", "Your full Health rises by 1.")
            case leaving.GainLevel():
                entry, me = self.content.specials[a.gain], self.figures[self.prompt.role]
                if any(special.name == entry.name for special in me.specials):
                    return Button(a, f"Improved {entry.name}", "main", entry.icon, entry.improved)
                return self._special(a, a.gain, "main")
        return None

    def _referee(self, a: Answer) -> Button | None:
        match a:
            case dungeon.RollArea():
                return Button(a, "Roll on the dungeon table", "main", "rolling-dices", "The party gets new AP.")
            case dungeon.EnterKeyed():
                return Button(a, "The room as you keyed it", "main", "quill-ink", "The party gets new AP.")
            case sketching.ShowSecretDoor():
                return Button(a, "Show the secret door here", "tool", "secret-door")
            case dungeon.ForceRow():
                return Button(a, a.row, "force", "key")
            case dungeon.ForceWayOn():
                return Button(a, "The way on: stairs, or the boss's door", "force", "stairs")
            case camping.Rest():
                return Button(a, f"Heal {a.amount}", "extra", "campfire")
            case camping.Ambush():
                return Button(a, "Ambush", "extra", "claw-slashes")
            case hazards.LightsOut():
                return Button(a, "Lights Out", "tool", "candle-skull")
            case rulings.Reward():
                return Button(a, "Give 1 AP for something cool", "tool", "round-star")
            case rulings.PlantClue():
                return Button(a, "Plant a clue", "tool", "magnifying-glass")
            case improvising.Truce():
                return Button(a, "Call a truce", "tool", "flying-flag", "Every monster stands down.")
            case rulings.Unmask():
                return Button(a, f"Reveal {self._name(a.monster)}", "monster", "eye-target", subject=a.monster)
            case rulings.Rout():
                return Button(a, f"{self._name(a.monster)} runs off", "monster", "run", subject=a.monster)
        return None
