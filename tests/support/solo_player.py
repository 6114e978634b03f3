"""A seeded player of the living world, who makes enemies and does not answer every card."""

import random

from utopia_nb import Campaign
from utopia_nb.core.state.cast import Person
from utopia_nb.story.threads import Thread

CHARACTERS = {"utopia": "Dillion", "ghosting": "Fixer"}
CATEGORIES = ["person"] * 5 + ["organization", "organization", "place"]
VERBS = ["robbed", "robbed", "fought", "deceived", "let down", "spared", "helped", "helped", "paid"]


class SoloPlayer:
    """An even seed plays on gentle, and an odd one on harsh."""

    def __init__(self, path, game, seed, **setup):
        world = ("gentle", "harsh")[seed % 2]
        self.game = Campaign.start(
            path, game=game, character=CHARACTERS[game], seed=seed, world=world, ask=False, **setup
        )
        self.random, self.is_utopia = random.Random(seed), game == "utopia"
        self.read = {}
        """What each card said, by its id."""

    def play(self, chapters, cast=0):
        """Play on. By the end, there are at least `cast` in the sphere."""
        state = self.game.session.history.state
        for done in range(1, chapters + 1):
            chapter = self.game.chapter(self.game.session.calendar.chapter)
            self.recover(chapter)
            chapter.begin(force=True)
            dealt = chapter.meanwhile
            self.read |= {card.id: card.text for card in dealt}
            for card in dealt:
                if card.id in [each.id for each in chapter.meanwhile]:  # One may end another.
                    self.face(card)
            while len(state.stored_of(Person.kind)) < cast * done // chapters:
                self.meet(chapter)
            self.live(chapter)
            self.recover(chapter)
            if self.chance(0.2):
                self.face(chapter.what_now())
            chapter.close(force=True)

    def chance(self, odds):
        return self.random.random() < odds

    def face(self, card):
        """Of twenty cards, answer eleven, ignore five, dismiss three and redraw one."""
        self.read[card.id], die = card.text, self.random.randrange(20)
        if die < 11:
            card.answer(self.random.choice(card.options), force=True)
        elif die < 14:
            card.dismiss()
        elif die == 14:
            self.face(card.redraw())

    def someone(self, *categories):
        """Half the time one of the three oldest, who are dealt with again and again."""
        everyone = (each.fields for each in self.game.session.history.state.stored_of(Person.kind))
        living = [each for each in everyone if not each.get("dead")]
        ids = [each["id"] for each in living if each.get("category", "person") in categories]
        return self.random.choice(ids[:3] if self.chance(0.5) else ids[-12:]) if ids else None

    def meet(self, chapter):
        known = self.someone("person", "organization")
        met = chapter.meet(category=self.random.choice(CATEGORIES), key=self.random.getrandbits(32))
        if known and self.chance(0.7):
            chapter.link(met.id, known, self.random.choice(["owes", "works for", "kin to"]))

    def live(self, chapter):
        if self.chance(0.5):
            self.meet(chapter)
        if self.chance(0.6) and (victim := self.someone("person", "organization")):
            verb = self.random.choice(VERBS)
            chapter.deed(victim, verb)
            if verb == "fought" and self.chance(0.4):
                chapter.describe(victim, dead=True)
        if self.chance(0.3) and (mark := self.someone("person")):
            self.swindle(chapter, mark)
        if self.chance(0.3):
            self.work(chapter)
        if self.chance(0.02) and (extra := self.someone("person")):
            chapter.remove_npc(extra)
        if self.chance(0.3):
            chapter.open_thread(f"Who sent parcel {chapter.number}?")
        if self.chance(0.25) and (threads := self.game.session.history.state.all(Thread)):
            chapter.close_thread(self.random.choice(threads[-8:]).id)

    def swindle(self, chapter, mark):
        """Deeds that the rules record by themselves."""
        steals = self.chance(0.5)
        if not self.is_utopia:
            skill = "Steal" if steals else "Deceive"
            chapter.overcome("the usual", skill=skill, against=mark, force=True)
        elif steals:
            chapter.gather_resources("the usual", skill="sneak", person=mark, force=True)
        else:
            chapter.persuade("the usual", skill="deception", person=mark, force=True)

    def work(self, chapter):
        """A job, which is let down one time in three."""
        job, is_done = f"Errand {chapter.number}", self.chance(2 / 3)
        chapter.take_job(job, employer=self.someone("person") or "", force=True)
        if not self.is_utopia:
            chapter.finish_job(job, failed=not is_done, force=True)
        elif is_done:
            chapter.complete_goal(job, force=True)

    def recover(self, chapter):
        """The character must last the campaign."""
        for owed in self.game.complications:
            chapter.settle(owed.id)
        character = self.game.character
        if not self.is_utopia:
            return
        if character.dead or len(character.wounds) > 1 or character.resources < 4:
            chapter.override("a lucky break", wounds=[], resources=10, danger=1, dead=False)
