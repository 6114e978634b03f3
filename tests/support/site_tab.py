"""Use the site's Python without a browser, sending what its JavaScript would send."""

import json
from base64 import b64decode, b64encode

from tests.support.browser_storage import finish
from tests.support.clicker import Clicker, words
from utopia_nb.hosts.web.host import Host
from utopia_nb.hosts.web.pages import LIBRARY


class Tab(Clicker):
    """It follows a reply that opens another page, and acts on the view at `section`."""

    def __init__(self, folder, database, address=LIBRARY, storage="persistent"):
        self.host, self.folder, self.storage = Host(folder, database), folder, storage
        self.open(address)

    def ask(self, **request):
        request = json.loads(json.dumps({**request, "storage": self.storage}))
        answer = json.loads(json.dumps(finish(self.host.answer(request))))
        self.address = answer["address"]
        if "sections" in answer:
            self.sections = answer["sections"]
        for number, frame in answer.get("frames", {}).items():
            self.sections[int(number)].update(frame)
        return answer

    def open(self, address, ui=None):
        self.ui = self.ask(open=address, ui=ui or {})["ui"]
        self.look_at(int(min(self.ui)))

    def look_at(self, section):
        self.section = section
        self.paint()

    def paint(self):
        self.html = self.sections[self.section]["html"]
        self.__dict__.pop("page", None)
        assert "hit a fault" not in self.html

    def repaint(self):
        self.ask(address=self.address)
        self.paint()

    @property
    def notice(self):
        return " ".join(map(words, self.page.select(".un-notice"))).replace("✕", "").strip()

    def send(self, intent):
        intent = {**intent, "head": self.page.div.get("data-head")}
        answer = self.ask(address=self.address, section=self.section, intent=intent)
        self.ui, reply = answer["ui"], answer["frames"][str(self.section)]["reply"]
        self.paint()
        if "open" in reply:
            self.open(reply["open"])
        return reply

    def type(self, text):
        box = self.page.select_one("textarea.un-compose")
        entry, revision = box["data-entry"], int(box["data-revision"])
        return self.send({"do": "write", "entry": entry, "revision": revision, "text": text})

    def give(self, name, content, *, more=False):
        piece = {"size": len(content), "at": 0, "piece": b64encode(content).decode()}
        if self.address != LIBRARY:
            self.open(LIBRARY)
        return self.send({"do": "receive", "name": name, "more": more, **piece})

    def download(self, kind, **values):
        self.send({"do": "export", "kind": kind, "values": values})
        while "download" not in (reply := self.send({"do": "export_more"})):
            assert self.page.select("[data-exporting]"), self.notice
        return b64decode(reply["content"])
