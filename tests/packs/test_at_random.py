"""Whatever passes the check must be playable. Entries are changed at random, by their shapes, and bots play them."""

from itertools import islice
from random import Random

import pytest

from delve.games.adventurers import quick_start as expeditions
from delve.games.multiverse import quick_start
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import PARTY, REFEREE, Seat
from delve.table.registry import GAMES
from delve.workshop.homebrew import drafts, pack_files, previews

PACKS, MOVES = 150, 250


class Meddler:
    def __init__(self, game, rng):
        self.rng, self.shapes = rng, pack_files.shapes(game)
        self.entries = drafts.entries_in(game, pack_files.examples(game))
        self.built_in = pack_files.vocabulary(game).built_in()

    def value(self, shape, entry, depth=0):
        rng = self.rng
        match shape.form:
            case "whole" | "number":
                return rng.choice([shape.least, shape.most, *(min(max(n, shape.least), shape.most) for n in range(4))])
            case "flag":
                return rng.random() < 0.5
            case "term":
                return rng.choice(shape.terms)
            case "id":
                own = [row["id"] for row in self.entries.get(shape.among, ())] * 20
                return rng.choice([*own, *(entry.get(shape.among) or getattr(self.built_in, shape.among, "a"))])
            case "either":
                return self.value(rng.choice(shape.of), entry, depth)
            case "row":
                return [self.value(part, entry, depth) for part in shape.of]
            case "list" | "table":
                count = max(int(shape.least), rng.randrange(3))
                rows = [[self.value(part, entry, depth) for part in shape.of] for _ in range(count)]
                return dict(rows) if shape.form == "table" else [row[0] for row in rows]
            case "part":
                layout = self.shapes.layouts[shape.part]
                used = (
                    form_field
                    for form_field in layout.blanks
                    if form_field.required or rng.random() < 0.4 / (1 + depth)
                )
                tag = {layout.tag_field: layout.tag} if layout.tag else {}
                return tag | {form_field.name: self.value(form_field.shape, entry, depth + 1) for form_field in used}
        texts = {"icon": ["frog"], "dice": ["0", "1d1", "3d6 + might", "99d99"]}
        return rng.choice(texts.get(shape.form, ["", "{x}", "A", "B"]))

    def fields(self, shape, value):
        """Every field of every table inside, whether it is given or not."""
        if shape.form == "either":
            tagged = (part for part in shape.of if part.part and isinstance(value, dict))
            shape = next(
                (member for member in tagged if self.shapes.layouts[member.part].tag == value.get("kind", "")), shape
            )
        if shape.form == "part":
            for blank in self.shapes.layouts[shape.part].blanks:
                yield from [(value, blank)] * (blank.name != "id")
                yield from self.fields(blank.shape, value[blank.name]) if blank.name in value else ()
        elif shape.form in ("list", "table"):
            for item in value.values() if shape.form == "table" else value:
                yield from self.fields(shape.of[-1], item)

    def meddle(self, game):
        """Make several changes, and keep each that passes the check."""
        for _ in range(8):
            kind, entry = self.rng.choice([(kind, row) for kind, rows in self.entries.items() for row in rows])
            holder, blank = self.rng.choice(list(self.fields(self.shapes.kinds[kind], entry)))
            before = dict(holder)
            holder[blank.name] = self.value(blank.shape, entry)
            content, _, mistakes = pack_files.overlay_of(game, [("mine", drafts.as_toml(self.entries))])
            previews.preview_entry(game, content, kind, entry["id"])
            if mistakes:
                holder.clear()
                holder.update(before)
        return pack_files.content_with(game, [("mine", drafts.as_toml(self.entries))])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(PACKS))
def test_a_pack_that_passes_the_check_can_be_played(seed):
    name, rng = "multiverse" if seed % 4 else "adventurers", Random(seed)
    content = Meddler(name, rng).meddle(name)
    game = GAMES[name].bind(content)
    game.catalog()
    if name == "adventurers":
        opening = expeditions.opening(content, ["elf", "dwarf"], quest="the_last_swarm")
    elif seed % 2:
        opening = quick_start.opening(content, ["tarn", "brumtha"], "toad_pool")
    else:
        opening = quick_start.embarking(content, ["tarn", "brumtha"], "the_sour_well")
    state = new_state(game, opening)
    for number, move in enumerate(islice(play_out(game, state, rng), MOVES)):
        for notice in move.notices:
            game.describe_event(notice.event)
        if number % 10 == 0:
            view = game.view(state, Seat(frozenset({REFEREE, PARTY, "p1", "p2"})))
            for prompt in game.prompts(state):
                game.describe_prompt(state, view, prompt)
