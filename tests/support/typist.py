"""A random player who types a new word into every field, and then takes many of them back.

It keeps its own account of which words are private or withdrawn, apart from the kit's.
"""

import json
import re
from itertools import count

from tests.support.random_player import RandomPlayer
from utopia_nb import PlayError
from utopia_nb.core.ids import new_id
from utopia_nb.core.state.cast import Link, Person, handles
from utopia_nb.core.state.prose import named_entry, notes_entry
from utopia_nb.core.state.records import Alias
from utopia_nb.core.text.quotes import wordings_in
from utopia_nb.core.text.visibility import Visibility
from utopia_nb.story.diary.chapter import blocks_of
from utopia_nb.story.diary.lines import Line, notes_by_line
from utopia_nb.widgets.forms.form import form_for

WORD = re.compile(r"zq\d+x", re.IGNORECASE)
FREE = (Visibility.WORDS, Visibility.PRIVATE)
# These take text that must be something in particular, such as dice or an item in the shop.
PICKED = {"notation", "pack", "table", "using", "knowledge", "skill", "skills", "stunts", "gear"}
PICKED |= {"template"}


def words_in(value):
    text = value if isinstance(value, str) else json.dumps(value, default=repr)
    return {word.lower() for word in WORD.findall(text)}


def things_of(game):
    records = game.history.state.records.items()
    return {key: stored.values() for key, stored in records if stored.chapter is None}


class Typist(RandomPlayer):
    def __init__(self, game, seed, **options):
        super().__init__(game, seed, **options)
        self.numbers, self.typed = count(), set()
        self.filled = set()
        """Each rule and field that took a word."""
        self.edits = []
        """Each edit, with the words that it took off a record."""
        self.passages = {}
        """The words that each passage holds now, and whether it is private."""
        self.reworded = {}
        """Whether each line that was ever reworded still is."""
        self.pages = {}
        """Each page's title, alias and words, and whether it is private or deleted."""
        self.written, self.secrets, self.strangers, self.hidden = set(), set(), {}, {}

    def text(self):
        self.typed.add(word := f"zq{next(self.numbers)}x")
        return word.capitalize()

    def step(self, ui):
        moves = [self.fill_in] * 6 + [self.correct] * 3 + [self.write] * 2
        moves += [self.mention_stranger, self.hide, self.reword, self.split, self.take_back]
        moves += [self.keep_notes]
        if ui.screen.stage != "open" or self.game.prompt or self.random.random() < 0.35:
            return super().step(ui)
        return self.random.choice(moves)(ui)

    def watch(self, ui, what, click):
        before, head = things_of(self.game), self.game.history.head
        reply = super().watch(ui, what, click)
        history = self.game.history
        action = history.actions.get(history.head) if history.head != head else None
        if action:
            args, rule = action.opening["args"], self.game.session.game.rules[action.rule]
            self.filled |= {(action.rule, name) for name, v in args.items() if words_in(v)}
            self.secrets |= words_in(args.get("secret", ""))
            if "edit" in rule.tags:
                self.edits.append((action.id, words_in(before) - words_in(things_of(self.game))))
        return reply

    def fill_in(self, ui):
        """Play any rule, with a word in every box. Records are picked by name, in another case."""
        rules = self.game.session.game.rules
        playable = (n for n, r in rules.items() if not r.tags & {"setup", "edit", "once"})
        rule, values = rules[self.rarest(set(playable) - {"retire", "set_length"})], {}
        try:
            controls = form_for(ui.screen, rule.name).controls
        except PlayError:
            return
        for control in controls:
            free = rule.visibility[control.name] in FREE and control.name not in PICKED
            options = [each for each in control.options if each.name]
            if control.kind == "text" and free and (control.required or self.random.random() < 0.8):
                values[control.name] = self.text()
            elif control.kind in ("select", "radio") and options:
                option = self.random.choice(options)
                by_name = words_in(option.label) and WORD.fullmatch(option.label)
                values[control.name] = option.label.swapcase() if by_name else option.name
            elif control.kind != "hidden":
                values[control.name] = control.value
            elif free and control.name in ("traits", "want", "secret"):
                values[control.name] = self.text()
        if rule.name in ("fight", "add_foe", "assassinate") and (people := self.known_people()):
            values[rule.positional[0]] = self.random.choice(people).name.swapcase()
        self.send(ui, {"do": "play", "rule": rule.name, "values": values, "force": True})

    def known_people(self):
        return [
            each for each in self.game.history.state.all(Person) if each.id not in self.strangers
        ]

    def correct(self, ui):
        """Reword or erase something, or link, merge or remove people."""
        game, state, pick = self.game.session.game, self.game.history.state, self.random.choice
        rule = game.rules[self.rarest(n for n, r in game.rules.items() if "edit" in r.tags)]
        kinds = {"person": "person", "goal": "goal", "aspect": "aspect", "link": Link.kind}
        kinds |= dict.fromkeys(("source", "target", "duplicate", "into"), "person")
        args = {}
        for name, field in rule.fields.items():
            if name in kinds and field.is_required():
                if not (records := state.all(game.model(kinds[name]))):
                    return
                record = pick(records)
                named = WORD.fullmatch(getattr(record, "name", ""))
                args[name] = record.name.swapcase() if named else record.id
            elif rule.visibility[name] in FREE and name not in PICKED and pick([True, False]):
                erased = name not in ("name", "traits", "aspects") and self.random.random() < 0.2
                args[name] = "" if erased else self.text()
        self.send(ui, {"do": "play", "rule": rule.name, "args": args, "force": True})

    def write(self, ui):
        """Write, reword, erase or hide a passage, the plan, or the notes on someone."""
        pick, people = self.random.choice, self.known_people()
        places = [new_id(), named_entry(ui.screen.number, pick(["plan", "title"]))]
        places += [notes_entry(pick(people).id)] if people else []
        apart = {*self.strangers.values(), *self.reworded}
        own = [each for each in self.passages if each not in apart]
        entry = pick(places + own[-3:])
        mention = f" @{pick(people).name}" if people and self.random.random() < 0.5 else ""
        word = "" if self.random.random() < 0.15 else self.text()
        self.save_passage(ui, entry, word + mention, word)
        if self.random.random() < 0.3:
            self.mark(ui, entry, private=self.random.random() < 0.8)

    def save_passage(self, ui, entry, text, word):
        known = self.game.history.prose.entries.get(entry)
        intent = {"do": "write", "entry": entry, "revision": known.revision if known else 0}
        assert not ui.send(intent | {"text": text}).get("failed"), ui.notice
        self.passages[entry] = words_in(word), self.passages.get(entry, (0, False))[1]
        self.written |= words_in(word)

    def mark(self, ui, entry, *, private):
        ui.send({"do": "mark_private", "entry": entry, "private": private})
        self.passages[entry] = self.passages.get(entry, (set(),))[0], private

    def keep_notes(self, ui):
        """Write a page and link to it in public, or rename, hide, delete or restore one."""
        pick = self.random.choice
        if len(self.pages) < 2 or self.random.random() < 0.3:
            title, alias, word = self.text(), self.text(), self.text()
            early, late = new_id(), new_id()
            self.save_passage(ui, early, f"See [[{title}]].", "")
            ui.send({"do": "new_page", "title": title})
            page = ui.screen.ui.changed()["pane.at"]
            others = "".join(
                f" [[{each['title']}]]" for each in self.pages.values() if not each["deleted"]
            )
            ui.send({"do": "write", "entry": page, "revision": 1, "text": word + others})
            ui.send({"do": "edit_page", "page": page, "values": {"aliases": alias}})
            self.save_passage(ui, late, f"Ask @{title} of [[{alias}]].", "")
            self.pages[page] = {"title": title, "alias": alias, "word": word}
            self.pages[page] |= {"private": False, "deleted": False}
            self.written |= words_in([title, alias, word])
        page, change = pick(list(self.pages)), pick(["title", "private", "private", "deleted"])
        now = self.pages[page][change] = (
            self.text() if change == "title" else not self.pages[page][change]
        )
        if change == "private":
            ui.send({"do": "mark_private", "entry": page, "private": now})
        elif change == "deleted":
            ui.send({"do": "edit_page", "page": page, "deleted": now})
        else:
            ui.send({"do": "edit_page", "page": page, "values": {"title": now}})
            self.written |= words_in(now)

    def mention_stranger(self, ui):
        """Name someone new in a passage that is private, or that turns private."""
        entry, name, at_first = new_id(), self.text(), self.random.random() < 0.5
        if at_first:
            self.mark(ui, entry, private=True)
        ui.send({"do": "mention_newcomer", "name": name, "category": "person", "entry": entry})
        self.strangers[handles(self.game.history.state).ids[name]] = entry
        self.save_passage(ui, entry, f"@{name} was there.", "")
        if not at_first:
            self.mark(ui, entry, private=True)

    def hide(self, ui):
        session = self.game.session
        chapter = self.random.randint(1, session.calendar.chapter)
        if len(blocks := blocks_of(session, chapter)) > 1:
            block, other = self.random.sample(blocks, 2)
            kind = self.random.choice(["hide", "delete", "move", "move", "show"])
            place = {self.random.choice(["before", "after"]): other.id} if kind == "move" else {}
            with session.transaction():
                session.append(kind, {"chapter": chapter, "block": block.id} | place)
            if kind != "move":
                self.hidden[block.id] = kind != "show"

    def reword(self, ui):
        """Put a line in new words, or give it the kit's back."""
        session = self.game.session
        lines = [b.id for b in blocks_of(session, ui.screen.number) if isinstance(b, Line)]
        if lines:
            line = self.random.choice(lines)
            assert not ui.send({"do": "reword_line", "line": line}).get("failed"), ui.notice
            word = self.text() if self.random.random() < 0.8 else ""
            self.save_passage(ui, line, word, word)
            self.mark(ui, line, private=self.random.random() < 0.2)
            ui.send({"do": "finish_rewording", "line": line, "restore": False})
            self.reworded[line] = bool(word)

    def split(self, ui):
        """Cut a passage in two. Each part may later be hidden, erased or made private."""
        entry, first, second = new_id(), self.text(), self.text()
        self.save_passage(ui, entry, f"{first} {second}", f"{first} {second}")
        private = self.random.random() < 0.4
        self.mark(ui, entry, private=private)
        assert not ui.send({"do": "split_passage", "entry": entry, "at": len(first)}).get("failed")
        rest = self.game.history.steps[-2]["entry"]
        self.passages |= {entry: (words_in(first), private), rest: (words_in(second), private)}
        if self.random.random() < 0.5:
            part = self.random.choice([entry, rest])
            ui.send({"do": "take_out_block", "blocks": [part], "delete": True})
            self.hidden[part] = True

    def take_back(self, ui):
        met = ui.screen.latest and "typed_in" in ui.screen.latest.opening
        reroll = not met and self.random.random() < 0.5
        ui.send({"do": "replay", "reroll": True} if reroll else {"do": "undo"})

    def in_story(self, *, hidden):
        """The words in the kit's lines that are hidden, or in those that are not."""
        session, found = self.game.session, set()

        for chapter in range(1, session.calendar.chapter + 1):
            for notes in notes_by_line(session.history, chapter):
                line = notes[0].fields["id"]
                if bool(self.hidden.get(line) or self.reworded.get(line)) == hidden:
                    told = (n for n in notes if not self.quotes_stranger(n.fields["id"]))
                    found.update(*(words_in(note.values()) for note in told))
        return found

    def unnamed(self):
        """The strangers whom no standing action has named, or merged with someone known."""
        history, rules = self.game.history, self.game.session.game.rules
        standing = (a for a in history.actions.values() if not a.undone)
        acts = [
            a for a in standing if "edit" not in rules[a.rule].tags and "typed_in" not in a.opening
        ]
        aliases, left = history.state.all(Alias), set()
        for person in self.strangers:
            made = history.actions[person.rpartition(".")[0]]
            facts = [
                d.fact for a in history.actions.values() for d in a.facts if d.fact["id"] == person
            ]
            names = (f.get("fields", {}).get("name", "") for f in facts)
            marks = {person, *(history.state.wordings.as_written(n).lower() for n in names)} - {""}
            given = (
                v
                for a in acts
                for v in (*a.opening["args"].values(), *(x.option for x in a.answers))
            )
            texts = (each for v in given for each in (v if isinstance(v, list) else [v]))
            read = {history.state.wordings.as_written(str(each)).lower() for each in texts}
            if not made.undone and marks.isdisjoint(read):
                left.add(person)
        known = {a.kept for a in aliases if not left >= {a.duplicate, a.kept}}
        return left - known - {a.duplicate for a in aliases if a.kept in known}

    def quotes_stranger(self, note):
        return not self.stranger_words.isdisjoint(
            words_in(self.game.history.state.stored(note).values())
        )

    def verdict(self):
        """The words that every shared save must hold, and those that nothing shared may hold."""
        history, things = self.game.history, things_of(self.game)
        unnamed = self.unnamed()
        ties = {k for k, v in things.items() if unnamed & {v.get("source"), v.get("target")}}
        gone = (history.state.removed(each) for each in unnamed)
        cards = [things[each] for each in unnamed if each in things]
        self.stranger_words = words_in(cards + [each.values() for each in gone if each])
        private = self.stranger_words | words_in([things[each] for each in ties]) | self.secrets
        for entry, (words, hidden) in self.passages.items():
            about = entry.removeprefix("notes:")
            left = about != entry and about not in things and f"{about}:merged" not in things
            left |= things.get(f"{about}:merged", {"kept": "campaign"})["kept"] not in things
            if not (hidden or self.hidden.get(entry) or left):
                self.written -= words
                things[entry] = sorted(words)
        for page, held in self.pages.items():
            if held["private"]:
                private |= words_in(held)
            elif held["deleted"]:  # Links to it keep its last title, if they are still shown.
                self.written -= words_in(held["title"])
            else:
                things[page] = held
        complications = {k for k, v in things.items() if "ideas" in v}
        public = words_in([v for k, v in things.items() if k not in complications])
        public = (public | self.in_story(hidden=False)) - private
        undone = (a.opening["args"] for a in history.actions.values() if a.undone)
        standing = words_in([a.opening["args"] for a in history.actions.values() if not a.undone])
        edited = (words for action, words in self.edits if not history.actions[action].undone)
        withdrawn = set().union(*edited, self.written, words_in([*undone]) - standing)
        withdrawn |= self.in_story(hidden=True)
        return public, private | (withdrawn - public)


def copied_words(game):
    """The typed words that a fact, an answer or a prompt repeats instead of referring to."""
    steps = game.history.steps
    return words_in([step.get(part) for step in steps for part in ("facts", "answers", "prompt")])


def dangling(game):
    wordings = game.history.state.wordings
    return {each for each in wordings_in(game.history.steps) if not wordings.first_text(each)}
