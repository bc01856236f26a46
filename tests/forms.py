"""A page's form, posted back as a browser would."""

from html.parser import HTMLParser

from django.urls import reverse

NOT_SENT = ("submit", "file", "checkbox", "radio")


class Form(HTMLParser):
    """The fields of the admin's page for a row, or of any address."""

    def __init__(self, client, target):
        super().__init__()
        self.client, self.address = client, target if isinstance(target, str) else admin_page(target)
        self._read(client.get(self.address))

    def save(self, changes=None, /, **more):
        """The response. When the form comes back, it can be saved again."""
        changes = {**(changes or {}), **more}
        assert set(changes) <= self.names, sorted(self.names)
        response = self.client.post(self.address, self.values | changes)
        if response.status_code == 200:
            self._read(response)
        return response

    def _read(self, response):
        assert response.status_code == 200
        self.values, self.names, self._open, self.text = {}, set(), None, response.text
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name, kind = attrs.get("name"), attrs.get("type")
        if tag in ("input", "select", "textarea") and name:
            self.names |= {name, *(name.replace("__prefix__", str(row)) for row in range(20))}
            self._open = tag, name
        if tag == "option" and "selected" in attrs:
            self.values.setdefault(self._open[1], []).append(attrs["value"])
        elif tag == "input" and name and ("checked" in attrs or kind not in NOT_SENT):
            self.values.setdefault(name, []).append(attrs.get("value", "on" * (kind == "checkbox")))

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def admin_page(row, action="change"):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{action}", args=[row.pk])
