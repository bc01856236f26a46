"""The form of a catalogue's entry, used as its script uses it."""

import json

from lxml import html


class EntryPage:
    def __init__(self, bench, section, **query):
        self.bench = bench
        [self.form] = html.fromstring(bench.page("entry", section=section, **query)).xpath(
            "//form[@data-entry]"
        )
        self.form.attrib.clear()

    @property
    def text(self):
        return " ".join(" ".join(self.form.itertext()).split())

    @property
    def errors(self):
        """By the path of their field."""
        alerts = self.form.xpath(".//*[@role='alert'][text()]")
        return {alert.get("id", "").removeprefix("error:"): alert.text for alert in alerts}

    def type(self, **texts):
        """A double underscore stands for a dot."""
        for name, text in texts.items():
            self.form.fields[name.replace("__", ".")] = text
        return self

    def act(self, **action):
        return self._draw(self._send("entry", action=action).json())

    def save(self, **more):
        """Whether it was saved."""
        self.answer = self._send("save-entry", **more).json()
        if "form" in self.answer:
            self._draw(self.answer)
        return "location" in self.answer

    def _send(self, route, **more):
        typed = {}
        for field in (field for field in self.form.inputs if field.name):
            box = getattr(field, "checkable", False)
            if not box or field.checked:
                typed.setdefault(field.name, []).append(
                    field.get("value", "on") if box else field.value or ""
                )
        identity = json.loads(self.form.xpath(".//@data-identity")[0])
        return self.bench.send(route, **identity, typed=typed, **more)

    def _draw(self, answer):
        self.form = html.fromstring(f"<form>{answer['form']}</form>")
        return self
