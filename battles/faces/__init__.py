"""Tactique's part of the pages."""

from collections.abc import Mapping

from akeras.table.faces.outlook import AnyOutlook


class EmpireFaces:
    def slots(self, outlook: AnyOutlook) -> Mapping[str, str]:
        return {}

    def panel(self, outlook: AnyOutlook, name: str, query: Mapping[str, str]) -> str | None:
        return None
