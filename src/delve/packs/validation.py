"""The validator walks one entry beside its shape, puts it in its clean form, and notes whatever does not fit."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from delve.kernel.names import tidy_name
from delve.packs.form_schema import FormField, FormType, Shape, Shapes
from delve.packs.looks import COLOR_PATTERN
from delve.packs.mistakes import FieldError, Path, nearest, suggestion

MAX_FAULTS = 100
"""No more than this many errors are noted in one entry."""
_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}
_CONTAINERS: dict[str, Any] = {"list": list, "row": list, "table": dict, "part": dict}
_FILLERS: dict[str, Any] = {"dice": "1", "id": "missing", "list": ()}
_WANTED = {
    "whole": ("a whole number", "Write it in digits, such as 3."),
    "number": ("a number", "Write it in digits, such as 2.5."),
    "flag": ("true or false", "Write one of those two words."),
    "list": ("a list", "Put it in square brackets, with commas between the items."),
    "row": ("a list", "Put it in square brackets, with commas between the items."),
    "table": ("a table", "Write it as { name = value, name = value }."),
    "part": ("a table", "Write it as { name = value, name = value }."),
}


def _unsigned(text: str) -> str:
    plain = text if text.isascii() else re.sub("[−–‐‑]", "-", unicodedata.normalize("NFKC", text))
    return plain.strip().lower()


def normalize(word: str) -> str:
    """Return a word as an id: `Goblin Archer` and `goblin-archer` are both `goblin_archer`."""
    word = _unsigned(word)
    return word if word.isidentifier() else re.sub(r"[\s-]+", "_", word)


def _formula(text: str) -> str:
    tight = re.sub(r"(?<=\d) ?d ?(?=\d)", "d", " ".join(_unsigned(text).split()))
    return re.sub(r"\bd(?=\d)", "1d", re.sub(r" ?([+-]) ?", r" \1 ", tight))


def _why_not_roll(formula: str, pattern: str) -> str:
    """A pack's dice are a plain sum, which is less than chat reads. The rules add only one attribute to it."""
    attributes = re.findall(r"[a-z]{3,}", pattern)
    if re.search(pattern, formula) and not re.search(r"\b0+d|d0+\b", formula):
        named = [term for term in formula.split(" + ") if term in attributes]
        return f"Add one attribute at most, not {' and '.join(named)}." if len(named) > 1 else ""
    bare = _formula(re.sub(r"\[[^\[\]0-9]*\]", "", formula))
    if bare != formula and not _why_not_roll(bare, pattern) and not re.search(r"\[\W*(adv|dis|hal[fv])", formula):
        return f"Leave out the labels: '{bare}'. Each type of damage is an effect of its own."
    if re.search(r"[-*/×÷#]|\d ?(k|ro|d[hl])|d\d+d|\b(adv|dis|hal[fv])", formula):
        return "A pack's dice are only added up. It cannot subtract, multiply, divide, repeat, keep or reroll them."
    advice = "Add up dice and numbers, as in '2d6 + 1'."
    return f"{advice} It can end with one of: {', '.join(attributes)}." if attributes else advice


def shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return f"'{value[:60]}'" if isinstance(value, str) else str(value).lower()[:60]


class EntryValidator:
    """This checks one entry against its shape.

    With `guess`, what is wrong gives way to what was probably meant, so that later checks can still run. `known` holds
    the ids of each kind of entry, and under `icons` the icons. Lists that it lacks are not checked.
    """

    def __init__(self, shapes: Shapes, known: Mapping[str, Collection[str]], guess: bool) -> None:
        self.layouts, self.known, self.guess = shapes.layouts, dict(known), guess
        self.faults: list[FieldError] = []
        self.references: set[tuple[str, str]] = set()
        """This holds the kind and id of each other entry that this one names."""
        self._own: set[str] = set()

    def entry(self, shape: Shape, row: dict[str, Any]) -> Any:
        given = {normalize(name): value for name, value in row.items()}
        for blank in self.layouts[shape.part].blanks if shape.part else ():
            key = blank.shape.of[0] if blank.shape.form == "table" else None
            if key and key.form == "id" and not key.among:
                table = given.get(blank.name)
                self.known[blank.name] = [normalize(id) for id in table] if isinstance(table, dict) else []
                self._own.add(blank.name)
        return self.read(shape, row if "source" in given else {**row, "source": "house"}, ())

    def note(self, path: Path, problem: str, advice: str) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(FieldError(path, problem, advice))

    def read(self, shape: Shape, value: Any, path: Path) -> Any:
        if len(self.faults) >= MAX_FAULTS:
            return value
        if shape.form == "either":
            return self._either(shape, value, path)
        if shape.form == "list" and isinstance(value, str | dict):
            value = [value]
        if not isinstance(value, _CONTAINERS.get(shape.form, str | int | float)):
            return self._mistyped(shape, value, path)
        match shape.form:
            case "part":
                return self._part(self.layouts[shape.part], value, path)
            case "list" | "row" | "table":
                return self._many(shape, value, path)
            case "whole" | "number":
                return self._number(shape, value, path)
            case "flag":
                answer = _ANSWERS.get(normalize(str(value)))
                return self._mistyped(shape, value, path) if answer is None else answer
            case "term":
                terms = {normalize(str(term)): term for term in shape.terms}
                word = self._one_of(normalize(str(value)), terms, path, "is not one of the choices", "")
                return terms.get(word, value)
        return self._mistyped(shape, value, path) if isinstance(value, bool) else self._text(shape, str(value), path)

    def _mistyped(self, shape: Shape, value: Any, path: Path) -> Any:
        wanted, advice = _WANTED.get(shape.form, ("text", "Put the words in quotes."))
        self.note(path, f"This must be {wanted}, not {shown(value)}.", advice)
        return self._stand_in(shape) if self.guess else value

    def _stand_in(self, shape: Shape) -> Any:
        """Return a harmless value of this shape, or None if it has none."""
        return {"text": "?", "icon": "help", "whole": int(max(shape.least, 0)), "flag": False}.get(shape.form)

    def _one_of(self, word: str, known: Collection[str], path: Path, problem: str, otherwise: str) -> str:
        if word in known:
            return word
        guess = nearest(word, known)
        advice = suggestion(guess, known, otherwise or f"Choose from: {', '.join(known)}.")
        self.note(path, f"{shown(word)} {problem}." if word else "Nothing is chosen.", advice)
        return guess if guess and self.guess else word

    def _number(self, shape: Shape, value: Any, path: Path) -> Any:
        try:
            number = float(_unsigned(str(value)))
        except ValueError:
            return self._mistyped(shape, value, path)
        if not shape.least <= number <= shape.most:
            self.note(path, f"{shown(value)} is out of range.", f"Use {shape.least:,} to {shape.most:,}.")
            return (shape.least if number < shape.least else shape.most) if self.guess else value
        if shape.form == "number":
            return number
        return int(number) if number.is_integer() else self._mistyped(shape, value, path)

    def _text(self, shape: Shape, text: str, path: Path) -> str:
        if len(text) > shape.most:
            self.note(path, "This is too long.", f"Keep it to {shape.most:,} characters.")
            return text[: int(shape.most)] if self.guess else text
        if shape.form == "icon":
            name, advice = normalize(text).replace("_", "-"), "Use a name from game-icons.net, such as 'goblin-head'."
            icons = self.known.get("icons")
            return self._one_of(name, icons, path, "is not an icon", advice) if icons else name
        if shape.form == "id" and shape.among in self.known:
            if shape.among not in self._own:
                self.references.add((shape.among, normalize(text)))
            among = shape.among.replace("_", " ")
            advice = f"Add it to this {'entry' if shape.among in self._own else 'pack'}, or pick one that exists."
            return self._one_of(normalize(text), self.known[shape.among], path, f"is not among the {among}", advice)
        if shape.form == "dice":
            text = _formula(text)
            if advice := _why_not_roll(text, shape.pattern):
                self.note(path, f"{shown(text)} cannot be rolled.", advice)
                return "1" if self.guess else text
            return text
        text = normalize(text) if shape.form == "id" else text.strip().lower() if shape.among else text
        if not re.search(shape.pattern, text) or len(text) < shape.least:
            advice = "Use the letters a to z, digits and _, and start with a letter."
            advice = advice if shape.form == "id" else f"It must fit the pattern {shape.pattern}"
            if shape.pattern == COLOR_PATTERN:
                advice = "Write a color as # and six digits or letters from a to f, as in '#8a7a5c'."
            self.note(path, f"{shown(text)} cannot be used here." if text else "This is empty.", advice)
        return text

    def _many(self, shape: Shape, value: Any, path: Path) -> Any:
        if not shape.least <= len(value) <= shape.most:
            bound = f"at least {shape.least}" if len(value) < shape.least else f"at most {shape.most:,}"
            wanted = shape.least if shape.least == shape.most else bound
            self.note(path, f"This has {len(value):,} in it.", f"It takes {wanted}.")
            if len(value) > shape.most:
                return None if self.guess else value
        if shape.form != "table":
            items = shape.of if shape.form == "row" else shape.of * len(value)
            return [
                self.read(item, element, (*path, n))
                for n, (item, element) in enumerate(zip(items, value, strict=False))
            ]
        table = {}
        for name, part in value.items():
            key = self.read(shape.of[0], name, (*path, name if shape.of[0].form == "text" else normalize(name)))
            if key in table:
                self.note((*path, key), "This is given twice.", "Keep one of them.")
            table[key] = self.read(shape.of[1], part, (*path, key))
        return table

    def _either(self, shape: Shape, value: Any, path: Path) -> Any:
        fitting = [part for part in shape.of if isinstance(value, _CONTAINERS.get(part.form, str | int | float))]
        if len(fitting) < 2:
            return self.read((fitting or shape.of)[0], value, path)
        if not isinstance(value, dict):
            alike = [option for option in fitting if (option.form == "whole") == isinstance(value, int)]
            return self.read((alike or fitting)[0], value, path)
        tagged, field = (
            {self.layouts[option.part].tag: option for option in fitting},
            self.layouts[fitting[0].part].tag_field,
        )
        given = next((normalize(str(item)) for name, item in value.items() if normalize(name) == field), "")
        tag = self._one_of(given, tagged, (*path, field), "is not one of the choices", "")
        return self.read(tagged[tag], value, path) if tag in tagged else value

    def _part(self, layout: FormType, value: dict[str, Any], path: Path) -> dict[str, Any]:
        blanks = {blank.name: blank for blank in layout.blanks}
        given = {normalize(name): item for name, item in value.items() if item is not None}
        if len({normalize(name) for name in value}) < len(value):
            self.note(path, "A field is given twice, in different letter case.", "Keep one of them.")
        clean: dict[str, Any] = {layout.tag_field: layout.tag} if layout.tag else {}
        meant = set()
        for name, item in given.items():
            if name in blanks:
                clean[name] = self._field(blanks[name], item, (*path, name))
            elif not (layout.tag and name == layout.tag_field):
                guess = nearest(name, sorted(blanks.keys() - given.keys())) if len(self.faults) < MAX_FAULTS else None
                advice = suggestion(guess, (), f"Take it out, or use one of: {', '.join(blanks)}.")
                self.note((*path, name), "There is no such field.", advice)
                meant.add(guess)
                if not self.guess:
                    clean[name] = item
                elif guess:
                    clean[guess] = self._field(blanks[guess], item, (*path, name))
        for name, blank in blanks.items():
            if blank.required and name not in given and name not in meant:
                choices = suggestion(None, map(str, blank.shape.terms), "Add it.")
                self.note((*path, name), "This is missing.", f"{choices} {blank.help}".strip())
                clean |= {name: self._stand_in(blank.shape)} if self.guess else {}
        self._require_effect_fields(layout, clean, path)
        return {name: field_value for name, field_value in clean.items() if field_value is not None}

    def _require_effect_fields(self, layout: FormType, clean: dict[str, Any], path: Path) -> None:
        """Note each field that this effect needs and lacks. A guess fills it, so that later checks can still run."""
        tag = str(clean.get("do"))
        for blank in layout.blanks:
            if blank.name in layout.needs.get(tag, ()) and clean.get(blank.name) is None:
                if all(fault.path != (*path, blank.name) for fault in self.faults):
                    self.note((*path, blank.name), f"A '{tag}' effect needs its {blank.name}.", "Add it.")
                if self.guess:
                    clean[blank.name] = blank.shape.terms[0] if blank.shape.terms else _FILLERS.get(blank.shape.form)

    def _field(self, blank: FormField, value: Any, path: Path) -> Any:
        if blank.required and blank.name in ("name", "label") and not tidy_name(str(value)):
            self.note(path, "This is empty.", "Say what it is called.")
        if value == "" and blank.default in ("", None) and not blank.required:
            return None
        return self.read(blank.shape, value, path)
