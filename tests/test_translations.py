"""French is the first language: every marked sentence has it, in the compiled catalogue too."""

import gettext
import re

import pytest
from django.utils import translation

from akeras.engine import french
from akeras.engine.text import joined, say
from scripts import translations

BLANKS = re.compile(r"\{\w*\}|%\(\w+\)[sd]|</?\w+>")


@pytest.fixture(scope="module")
def catalogue():
    return translations.in_step(translations.stored())


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_every_sentence_has_its_french(catalogue):
    assert len(catalogue) > 500
    assert [message.id for message in translations.untranslated(catalogue)] == []


def test_the_french_has_the_blanks_of_the_english(catalogue):
    for message in catalogue:
        english, french = (
            set(BLANKS.findall(" ".join(forms(text)))) for text in (message.id, message.string)
        )
        assert not message.id or not french or french == english, message.id


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    with translations.CATALOGUE.with_suffix(".mo").open("rb") as file:
        shipped = gettext.GNUTranslations(file)
    for message in catalogue:
        if message.id and not message.context and all(forms(message.string)):
            found = shipped.ngettext(*message.id, 2) if message.pluralizable else shipped.gettext(message.id)
            assert found == forms(message.string)[-1]


@pytest.mark.parametrize(
    "ending", ["d’Aldric", "d’Éloïse", "d’Ysolde", "de Yann", "de Hugues", "de Brann", "de A2", "de {x}"]
)
def test_french_elides_before_a_name(ending):
    with translation.override("fr"):
        assert str(say("The battle of {place}", place=ending[2:].strip())) == f"La bataille {ending}"


@pytest.mark.parametrize(
    ("name", "of", "at"),
    [
        ("Le Tertre", "du Tertre", "au Tertre"),
        ("les {Aulnes}", "des {Aulnes}", "aux {Aulnes}"),
        ("La Combe", "de La Combe", "à La Combe"),
        ("Lescar", "de Lescar", "à Lescar"),
        ("Anse", "d’Anse", "à Anse"),
    ],
)
def test_french_contracts_a_names_article(name, of, at):
    with translation.override("fr"):
        assert str(say("The battle of {place}", place=name)) == f"La bataille {of}"
        assert str(say("Found a stud at {place}", place=name)) == f"Créer un élevage {at}"


@pytest.mark.parametrize(
    ("names", "sentence", "expected"),
    [
        (["Les Louves"], "The camp of {who} lies in ruins.", "Les Louves voient leur camp tomber en ruine."),
        (["Lescar"], "The camp of {who} lies in ruins.", "Lescar voit son camp tomber en ruine."),
        (["Les Louves"], "{who} arrives, and plays last.", "Les Louves arrivent, et joueront en dernier."),
        (["Les Louves"], "{who} withdraws.", "Les Louves se replient."),
        (["Ana", "Bo", "Cy"], "Taxes are levied by {who}.", "Ana, Bo et Cy lèvent l’impôt."),
    ],
)
def test_french_verbs_agree_with_their_factions(names, sentence, expected):
    with translation.override("fr"):
        assert str(say(sentence, who=joined(names))) == expected
    with translation.override("en"):
        assert str(say("{who} made sa", who=joined(names))).endswith(" made sa")


def test_every_verb_that_follows_a_faction_has_a_plural(catalogue):
    sentences = [forms(message.string)[0] for message in catalogue if message.id]
    clauses = [found[0] for sentence in sentences for found in french.CLAUSE.finditer(sentence)]
    assert len(clauses) > 100
    assert [each for each in clauses if french.in_the_plural(each) == each] == []
