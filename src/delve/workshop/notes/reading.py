"""This module makes cards of a referee's notes.

A heading is a card, unless it names a group ("People"), rumors, secrets, or a part of the card above it ("Appearance").
Under a group, each item of a list is a card too. A name that comes twice, even in two files, is one card. A card that
is secret as a whole has nothing on its public side, and every link to it is secret.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from delve.kernel.cards import MAX_NAME, MAX_TAG, MAX_TAGS
from delve.kernel.names import name_key, tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.notes import secrets, vocabulary
from delve.workshop.notes.files import NotesFile, markdown_of, without_front_matter
from delve.workshop.notes.outline import ITEM, NAME_LEVEL, PART_LEVEL, Block, Section, bare, outline, outline_blocks
from delve.workshop.notes.vocabulary import NoteKind, kind_grouped, kind_labelled

MAX_CARDS = 500
MAX_NAME_WORDS = 6
LINK = re.compile(r"\[\[([^\[\]|#\n]{0,200})(?:#([^\[\]|\n]{0,200}))?(?:\|([^\[\]\n]{0,200}))?\]\]")
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_CALLOUT = re.compile(r"> ?\[!([\w-]+)[^\]\n]{0,40}\][+-]? *(.*)")
_READ_OUT = ("quote", "cite", "read-aloud", "readaloud", "read", "description", "public")
_APPOSITION = re.compile(r"(?: [—–-]+ |[—–]|, |: | (?=\())")
_BOLD_NAME = re.compile(r"(\*\*[^*\n]{1,100}\*\*|\[\[[^\[\]\n]{1,200}\]\])[ .,:—–-]*(.*)", re.DOTALL)
_LABELLED = re.compile(r"[*_]{0,2}(rumou?r|handout|npc)(?: #?\d+)?[*_]{0,2} ?[:—–][*_]{0,2}\s*(.+)", re.I | re.DOTALL)
_VERDICT = re.compile(
    r"[*_]{0,2}(?:[(\[]|[—–-] )(?:(?:partly|partially|half|mostly)[ -])?(?:true|false|a lie|[tf](?=[)\]]))\b"
    r"(?:[^()\[\]]{0,600}[)\]][*_]{0,2}|.*)|(?:^|(?<=[.!?\"”] ))[*_]{0,2}(?:true|false)[*_]{0,2}(?:[:.,;].*|$)",
    re.IGNORECASE | re.DOTALL,
)
_HOMES = ("location", "home", "town", "place", "parent")


@dataclass(eq=False)
class Note:
    """A note is a card as the notes have it."""

    name: str
    kind: NoteKind
    guessed: bool
    wholly_secret: bool = False
    text: str = ""
    secret: str = ""
    rumors: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    """These are names, of other notes or of cards that are already in the book."""
    secret_links: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Context:
    owner: Note | None = None
    place: Note | None = None
    group: NoteKind | None = None
    secret: bool = False


def read(files: list[NotesFile]) -> list[Note]:
    reader = _Reader()
    for file, text in zip(files, markdown_of(files), strict=True):
        if text.strip():
            reader.read_file(PurePosixPath(file.name).stem, text)
    if not reader.notes:
        raise Refusal("There is nothing in these notes. Put each place or person under a heading, as in “# Greyfen”.")
    return reader.linked()


def _joined(text: str, more: str) -> str:
    """Return the text with another block, which continues a list if both are items of one."""
    if not (text and more.strip(" \n>*_-")):
        return text or (more.strip() if more.strip(" \n>*_-") else "")
    in_a_list = ITEM.match(more) and ITEM.match(text[text.rfind("\n") + 1 :].lstrip())
    return text + ("\n" if in_a_list else "\n\n") + more.strip()


def _name_and_rest(text: str) -> tuple[str, str]:
    """Split "**Mara**, who keeps the inn" or "Mara: keeps the inn"."""
    if bold := _BOLD_NAME.match(text):
        link = LINK.search(bold[1])
        name, rest = _target(link) if link else bare(bold[1]).rstrip(".,"), bold[2]
    else:
        first, newline, below = text.partition("\n")
        name, *after = _APPOSITION.split(first, maxsplit=1)
        name, rest = bare(name), "".join(after) + newline + below
    rest = re.sub(r"\n(?: {1,4}|\t)", "\n", rest).strip()
    return name, rest[:1].upper() + rest[1:]


def _target(link: re.Match[str]) -> str:
    return link[1].rpartition("/")[2].removesuffix(".md").strip()


class _Reader:
    def __init__(self) -> None:
        self.notes: dict[str, Note] = {}
        self._enclosed = secrets.Enclosed()
        self._file = ""
        self._top: list[Note] = []
        """These are the notes of this file that are inside no other."""

    def read_file(self, name: str, text: str) -> None:
        properties, text = without_front_matter(text)
        root = outline(self._enclosed.taken_from(text))
        self._file, self._top = tidy_name(next(iter(properties.pop("title", [])), name)), []
        words = [word for key in ("type", "kind", "category", "tags", "tag") for word in properties.get(key, [])]
        tags = [tag.lstrip("#") for word in words for tag in re.split(r"[, ]+", word) if tag.lstrip("#")]
        flags = [
            value if key in ("visibility", "access", "audience") else key
            for key, values in properties.items()
            for value in values
            if value.casefold() not in ("false", "no", "") and (key != "secret" or value.casefold() in ("true", "yes"))
        ]
        secret = any(map(secrets.is_label, (*tags, *flags)))
        kind = next(filter(None, (kind_labelled(tag.rpartition("/")[2]) for tag in tags)), None)
        titles = [section for section in root.children if section.level == 1]
        if len(titles) == 1 and titles[0] is root.children[0] and (self._file or properties):
            root, titles[0].blocks = titles[0], root.blocks + titles[0].blocks
        elif root.blocks or (self._file and not titles and not vocabulary.JOTTINGS.search(self._file.casefold())):
            root.title = self._file if self._file and not titles else f"Notes: {self._file}".rstrip(": ")
        context = _Context(secret=secret or bool(secrets.MARKER.search(name) or secrets.is_label(name)))
        if root.title:
            note = self._section(root, replace(context, group=kind))
        else:
            note = next(filter(None, [self._section(section, context) for section in root.children]), None)
        if note:
            note.aliases += [name, *properties.pop("aliases", []), *properties.pop("alias", [])]
            note.tags += tags
        self._add_properties(note, properties)
        self._settle_strays()

    def _add_properties(self, note: Note | None, properties: dict[str, list[str]]) -> None:
        for key, values in properties.items():
            if key in _HOMES and note:
                note.links += [_target(link) if (link := LINK.search(value)) else value for value in values]
            elif key not in ("type", "kind", "category", "tags", "tag", "cssclasses") and any(values):
                note = note or self._loose()
                note.secret = _joined(note.secret, f"- {key}: {', '.join(values)}")

    def _settle_strays(self) -> None:
        """If a file has one place, the people and handouts beside it belong to it."""
        places = [note for note in self._top if note.kind == "place"]
        for note in self._top if len(places) == 1 else ():
            if note.kind in ("person", "handout"):
                self._nest(note, places[0])

    def _note(self, name: str, kind: NoteKind, context: _Context, guessed: bool = False) -> Note:
        name = tidy_name(name)[:MAX_NAME].strip() or "Notes"
        note = self.notes.setdefault(name_key(name), Note(name, kind, guessed))
        if len(self.notes) > MAX_CARDS:
            raise Refusal(f"These notes make over {MAX_CARDS} cards. Import them in parts.")
        if note.guessed and not guessed:
            note.kind, note.guessed = kind, False
        note.wholly_secret |= context.secret
        if context.owner:
            self._nest(note, context.owner)
        elif note not in self._top:
            self._top.append(note)
        return note

    @staticmethod
    def _nest(note: Note, owner: Note) -> None:
        """Link a note to the one that it is under. What is merely kept in a place is for the party to find."""
        (owner.links if note.kind in ("person", "place", "faction") else owner.secret_links).append(note.name)

    def _loose(self) -> Note:
        """Return the note for words that are under no card's heading."""
        places = [note for note in self._top if note.kind == "place"]
        return places[0] if len(places) == 1 else self._note(self._file or "Notes", "thread", _Context(), guessed=True)

    def _section(self, section: Section, context: _Context) -> Note | None:
        """Read a section, and return the note that it is, if it is one."""
        heading, hidden = self._enclosed.pulled_from(section.title[:600])
        heading, tags = _TAG.sub("", heading), _TAG.findall(heading)
        title, blocks, note = bare(heading.replace("\0", "")), section.blocks, None
        marked = bool(secrets.MARKER.search(heading)) or any(map(secrets.is_label, tags))
        inner = replace(context, secret=context.secret or section.secret or marked)
        label, _, after = title.partition(":")
        title = bare(
            re.sub(r"[(\[{][^()\[\]{}]*[)\]}]", lambda aside: "" if secrets.is_label(aside[0]) else aside[0], title)
        )
        blocks = [*(Block([self._enclosed.placeholder(passage)]) for passage in hidden), *blocks]
        key = title.casefold()
        if secrets.is_label(title) or not title or (after and secrets.is_label(label)):
            inner = replace(inner, secret=inner.secret or bool(title), group=None)
            self._blocks([Block([after.strip()]), *blocks] if after.strip() else blocks, inner)
        elif vocabulary.RUMORS.fullmatch(key):
            self._rumors(blocks, inner)
            for child in section.children:
                if secrets.HINT.search(child.title) or child.children or child.level >= NAME_LEVEL:
                    self._section(child, inner)
                else:
                    self._rumors(child.blocks or [Block([child.title])], inner)
            return None
        elif (group := kind_grouped(title)) and not self._is_one_handout(group, section):
            # A town's villains must not walk on stage with it.
            inner = replace(inner, group=group, secret=inner.secret or "villain" in key)
            self._group(blocks, inner)
        elif context.owner and (vocabulary.PUBLIC_ASPECT.fullmatch(key) or vocabulary.SECRET_ASPECT.fullmatch(key)):
            hide = inner.secret or bool(vocabulary.SECRET_ASPECT.fullmatch(key))
            inner = replace(inner, secret=hide, group=None)
            self._blocks([Block([f"**{title}**"]), *blocks] if hide else blocks, inner)
        elif not (context.owner or context.group) and vocabulary.JOTTINGS.search(key):
            if blocks:
                note = self._note(title, "thread", inner, guessed=True)
                self._blocks(blocks, replace(inner, owner=note, secret=True))
        else:
            opening = section.children[0] if section.children and not blocks and context.owner else None
            announced = bool(opening and opening.level == PART_LEVEL and secrets.is_label(opening.title))
            note = self._card(title, tags, blocks, replace(inner, secret=inner.secret or announced))
            place = note if note.kind == "place" else context.place
            inner = _Context(note, place, None, inner.secret or note.wholly_secret)
        for child in section.children:
            self._section(child, inner)
        return note

    @staticmethod
    def _is_one_handout(group: NoteKind, section: Section) -> bool:
        is_list = section.children or all(block.is_item for block in section.blocks)
        return group == "handout" and bool(section.blocks) and not (is_list and bare(section.title).endswith("s"))

    def _card(self, title: str, tags: list[str], blocks: list[Block], context: _Context) -> Note:
        name, rest = _name_and_rest(title)
        kind = kind_labelled(name) if rest else None
        if kind:
            title = rest
            name, rest = _name_and_rest(title)
        if rest and (labelled := kind_labelled(rest.strip("()"))):
            kind, rest, title = labelled, "", name
        tags = [*tags, *(tag for block in blocks if self._is_tags(block) for tag in _TAG.findall(block.text))]
        kind = kind or next(filter(None, (kind_labelled(tag.rpartition("/")[2]) for tag in tags)), context.group)
        if (kind or kind_labelled(name)) == "handout":
            kind, name, rest = "handout", title.strip('"“”'), ""
            if kind_labelled(name) and context.owner:
                name = f"{name} from {context.owner.name}"
        elif secrets.HINT.search(name):
            context = replace(context, secret=True)
        if any(map(secrets.is_label, tags)):
            context = replace(context, secret=True)
        blocks = [block for block in blocks if not self._is_tags(block)]
        if rest:
            rest = rest[1:-1].capitalize() if re.fullmatch(r"\([^()]*\)", rest) else rest
            blocks = [Block([rest]), *blocks]
        opening = "\n".join(block.text for block in blocks[:2])
        owner = context.owner
        if kind is None and owner and owner.kind not in ("place", "faction", "thread"):
            # An unknown heading under a person says more about them, and perhaps more than players know.
            self._blocks([Block([f"**{title}**"]), *blocks], replace(context, secret=True))
            return owner
        note = self._note(name, kind or vocabulary.guessed_kind(name, opening, bool(owner)), context, not kind)
        note.tags += tags
        place = note if note.kind == "place" else context.place
        self._blocks(blocks, _Context(note, place, None, context.secret))
        return note

    @staticmethod
    def _is_tags(block: Block) -> bool:
        return not _TAG.sub("", block.text).strip()

    def _group(self, blocks: list[Block], context: _Context) -> None:
        """Read the blocks under a heading such as "People"."""
        rest_of_section: list[Block] = []
        for block, secret in zip(blocks, self._run_on(blocks), strict=True):
            text = block.text[item.end() :] if (item := ITEM.match(block.text)) else block.text
            name, rest = _name_and_rest(text)
            named = 0 < len(name.split()) <= MAX_NAME_WORDS and not re.search(r"[.!?]$|\0", name)
            if named and (item or _BOLD_NAME.match(text)) and not secrets.is_label(name):
                aside = re.match(r"[(\[][^()\[\]]*[)\]]", rest)
                secret |= bool(secrets.HINT.search(name) or (aside and secrets.is_label(aside[0])))
                inner = replace(context, secret=context.secret or secret)
                note = self._note(name, context.group or "person", inner)
                self._blocks(outline_blocks(rest), _Context(note, context.place, None, inner.secret))
            elif secret or context.group == "thread":
                self._blocks([block], replace(context, secret=True))
            else:
                rest_of_section.append(block)
        self._blocks(rest_of_section, context)

    @staticmethod
    def _run_on(blocks: list[Block]) -> list[bool]:
        """Say of each block whether it continues a secret paragraph, as a list does that follows "Secret:"."""
        secret, running, leads = [], False, False
        for before, block in zip([None, *blocks], blocks, strict=False):
            in_list = block.is_item and before is not None and (before.is_item or leads or running)
            running = (running or leads) and (block.tight or in_list or bool(before and before.text.endswith(":")))
            secret.append(running)
            leads = not block.is_item and block.text[0] != ">" and bool(secrets.split(block.text, secrets.MARKER)[1])
        return secret

    def _blocks(self, blocks: list[Block], context: _Context) -> None:
        for block, runs_on in zip(blocks, self._run_on(blocks), strict=True):
            inner, text = replace(context, secret=context.secret or runs_on), block.text
            if callout := _CALLOUT.match(text):
                self._callout(callout[1].casefold(), callout[2], block.lines[1:], inner)
            elif labelled := _LABELLED.match(text[item.end() :] if (item := ITEM.match(text)) else text):
                self._labelled(labelled[1].casefold(), labelled[2], inner)
            else:
                self._write(text, inner)

    def _callout(self, kind: str, title: str, lines: list[str], context: _Context) -> None:
        body = "\n".join(re.sub(r"^> ?", "", line) for line in lines)
        context = replace(
            context, secret=context.secret or bool(secrets.MARKER.search(title) or secrets.is_label(title))
        )
        if kind in ("handout", "letter"):
            title, hidden = self._enclosed.pulled_from(title)
            blocks = [Block([self._enclosed.placeholder(passage)]) for passage in hidden]
            self._card(bare(title) or "Handout", ["handout"], [*blocks, *outline_blocks(body)], context)
        elif vocabulary.RUMORS.fullmatch(kind):
            self._rumors(outline_blocks(body or title), context)
        elif kind in _READ_OUT and "[!" not in body:
            self._write(f"{title}\n{body}".strip(), context)
        else:
            self._write(
                f"**{bare(title)}**\n{body}" if title and body else title or body, replace(context, secret=True)
            )

    def _labelled(self, label: str, text: str, context: _Context) -> None:
        if label == "npc":
            return self._group([Block(f"- {text}".split("\n"))], replace(context, group="person"))
        if label != "handout":
            return self._rumors([Block([text])], context)
        title, rest = _name_and_rest(text)
        if not rest or len(title.split()) > MAX_NAME_WORDS + 2 or re.search(r'["“\0]', title):
            title, rest = "Handout", text
        self._card(title, ["handout"], outline_blocks(rest), context)
        return None

    def _write(self, text: str, context: _Context) -> None:
        note = context.owner or self._loose()
        if context.secret or "[!" in text:
            note.secret = _joined(note.secret, self._enclosed.put_back(text))
            return
        public, secret = secrets.split(text, secrets.MARKER if note.kind == "handout" else secrets.HINT)
        public, hidden = self._enclosed.pulled_from(public)
        note.tags += _TAG.findall(public)
        public = re.sub(r"==|\[\^\w{1,20}\]| \^[\w-]{1,20}$", "", re.sub(rf" ?{_TAG.pattern}", "", public))
        note.text = _joined(note.text, public)
        for passage in (*hidden, self._enclosed.put_back(secret)):
            note.secret = _joined(note.secret, passage)

    def _rumors(self, blocks: list[Block], context: _Context) -> None:
        """Add rumors to the nearest place. Whether one is true goes on the secret side."""
        note = context.place or context.owner or self._loose()
        for block, runs_on in zip(blocks, self._run_on(blocks), strict=True):
            for text, whole in _rumors_in(block):
                public, secret = secrets.split(text, secrets.MARKER)
                public, hidden = self._enclosed.pulled_from(public)
                rumor = " ".join(_VERDICT.sub("", public).split())
                if context.secret or runs_on or "[!" in whole:
                    rumor = ""
                if rumor.strip("*_>- "):
                    note.rumors.append(rumor)
                if secret or hidden or rumor != " ".join(whole.split()):
                    note.secret = _joined(note.secret, f"- {self._enclosed.put_back(whole)}")

    def linked(self) -> list[Note]:
        """Return the notes with their links gathered, and each link in their text under its card's own name."""
        named = {name_key(alias): note for note in self.notes.values() for alias in note.aliases if alias} | self.notes

        def relinked(text: str, links: list[str], public: bool) -> str:
            def link(found: re.Match[str]) -> str:
                target = named.get(name_key(found[2] or "")) or named.get(name_key(_target(found)))
                name = target.name if target else _target(found)
                words = (found[3] or "").strip() or (found[2] if target and name_key(found[2] or "") in named else "")
                words = words or _target(found) or found[2] or ""
                links.append(name)
                if not name or (public and target and target.wholly_secret):
                    return words
                return f"[[{name}]]" if words == name else f"[[{name}|{words}]]"

            return LINK.sub(link, text)

        for note in self.notes.values():
            if note.wholly_secret:
                note.text, note.secret = "", _joined(note.text, note.secret)
            note.text = relinked(note.text, note.links, public=True)
            note.secret = relinked(note.secret, note.secret_links, public=False)
            note.rumors = [relinked(rumor, note.secret_links, public=True) for rumor in dict.fromkeys(note.rumors)]
            note.rumors = [LINK.sub(lambda found: found[3] or found[1], rumor) for rumor in note.rumors]
            note.tags = list(dict.fromkeys(tag[:MAX_TAG] for tag in note.tags))[: MAX_TAGS - 1]
            targets = {name: named.get(name_key(name)) for name in (*note.links, *note.secret_links) if name}
            is_open = {
                target.name if target else name
                for name, target in targets.items()
                if name in note.links and not (note.wholly_secret or (target and target.wholly_secret))
            }
            names = list(dict.fromkeys(target.name if target else name for name, target in targets.items()))
            note.links = [name for name in names if name in is_open and name != note.name]
            note.secret_links = [name for name in names if name not in is_open and name != note.name]
        return list(self.notes.values())


def _rumors_in(block: Block) -> list[tuple[str, str]]:
    """Return each rumor in a block, with all that the notes say of it. What is nested under one is the referee's."""
    if block.text[0] == "|":
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in block.lines]
        column = next(
            (place for place, cell in enumerate(rows[0]) if vocabulary.RUMORS.fullmatch(bare(cell).casefold())), None
        )
        rumors = []
        for row in rows[2:]:
            cells = [cell for cell in row if re.search(r"[^\d\s–-]", cell)]
            if cells:
                rumors.append(
                    (row[column] if column is not None and column < len(row) else cells[0], " — ".join(cells))
                )
        return rumors
    text = block.text[item.end() :] if (item := ITEM.match(block.text)) else block.text
    if item:
        return [(re.split(r"\n\s*(?=[-*+>] )", text)[0], text)]
    return [(text, text)] if secrets.MARKER.search(text) or "[!" in text else [(line, line) for line in block.lines]
