"""The sections and fields of the JIS's catalogue."""

from pathlib import Path
from typing import Annotated

from akeras.engine.catalogue.base import Catalogue, Section
from akeras.engine.catalogue.entries import Entry
from akeras.engine.catalogue.house_rules import FIRST_EDITION, Edition
from akeras.engine.schema import Key
from akeras.engine.text import say


class JisCatalogue(Catalogue):
    goods: Annotated[dict[Key, Entry], Section(say("Goods"), unique=True)]


EDITIONS = {FIRST_EDITION: Edition(JisCatalogue, Path(__file__).parent.parent / "catalogue.yaml")}
