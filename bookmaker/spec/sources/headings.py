"""What the heading of a list's column means, in English, German, French and Spanish."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum


class Holds(IntEnum):
    """What a column holds. The earlier ones are taken first."""

    PREFERRED_NAME = 1
    FIRST_NAME = 2
    LEGAL_FIRST_NAME = 3
    NAME = 4  # perhaps a whole one
    WORD = 5
    SURNAME = 6
    OTHER = 7


# These match a heading that is `folded`.
_PUPIL = (
    "(?:student|pupil|child(?:ren)?|kid|learner|participant|member|player|guest|your"
    "|schue?ler(?:in(?:nen)?)?|kind(?:er)?|teilnehmer(?:in)?|eleve|enfant|etudiante?|apprenant"
    "|alumn(?:o|a|oa|ado)|estudiante|nin[oa])"
)
_LEGAL = "(?:legal|official|amtlicher|officiel|oficial)"
_FIRST = "(?:(?:first|given|fore|christian|f)name|vorname|prenom|(?:primer)?nombre(?:depila)?)"
_SURNAME = (
    "(?:(?:last|family|sur|l|nach|familien|zu|lang|long)name|last|nomde(?:famille|naissance)|nomdusage"
    "|(?:primer|segundo)?apellido2?)"
)
_MEANINGS = {
    Holds.PREFERRED_NAME: (
        f"(?:preferred|pref|chosen|known|usual|nick)(?:{_FIRST}|name|first)|preferred|knownas(?:{_FIRST}|name)?|goesby"
        f"|(?:{_FIRST}|name)(?:preferred|knownas)|(?:ruf|spitz)name|bevorzugter(?:vor)?name"
        "|prenom(?:usuel|dusage|prefere)|surnom|nombre(?:preferido|social|usual)|apodo"
    ),
    Holds.FIRST_NAME: f"{_FIRST}|first",
    Holds.LEGAL_FIRST_NAME: f"{_LEGAL}(?:{_FIRST}|first)|{_FIRST}{_LEGAL}",
    Holds.NAME: (
        f"(?:full|display|sortable|{_LEGAL}|vollstandiger)?name|{_PUPIL}|nom(?:complet)?|nombrecompleto"
        f"|(?:{_SURNAME}|name|nom)s?(?:and|und|et|y)?(?:{_FIRST}|first)|{_FIRST}(?:and|und|et|y)?(?:{_SURNAME}|name|nom)"
    ),
    Holds.WORD: "(?:spelling)?word|spelling|(?:lern)?wort(?:er)?|mot|palabra",
    Holds.SURNAME: f"(?:preferred|{_LEGAL})?{_SURNAME}",
    Holds.OTHER: (
        "id|n[or]|number|e?mail(?:address)?|class|form|year|grade|group|team|gender|dob|note"
        "|nummer|klasse|gruppe|geschlecht|numero|classe|groupe|equipe|sexe|clase|curso|grupo|equipo|sexo"
    ),
}
_BEFORE = f"(?:{_PUPIL}(?:e?s)?)?"
_REMARK = "(?:1|required|optional|if(?:any|different)|fallsabweichend|sidifferent|facultatif|opcional)"
_AFTER = f"[sn]?(?:(?:ofthe|of|de[rsl]?|dela|du)?{_PUPIL}(?:e?s)?)?{_REMARK}?"
_PATTERNS = {holds: f"{_BEFORE}(?:{pattern}){_AFTER}" for holds, pattern in _MEANINGS.items()}
_ADULT = (
    "parent|guardian|carer|contact|mother|father|teacher|tutor|eltern|erzieh|mutter|vater|lehr"
    "|responsable|mere|pere|prof|madre|padre"
)
_GERMAN = r"schue?ler|klasse|gruppe|geschlecht|geb(urt|oren|dat|\b)|bemerkung|\bnr\b|nummer|punkte|jahrgang|stufe|kurs"
_LONGEST = 60


def folded(heading: str) -> str:
    """
    >>> folded("Prénom de l’élève"), folded("STUDENT_first-Name*")
    ('prenomdeleleve', 'studentfirstname')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading.casefold())))


def meaning(heading: str) -> Holds | None:
    """
    >>> meaning("Legal Forename").name, meaning("Nombre del alumno/a").name, meaning("Parent first name")
    ('LEGAL_FIRST_NAME', 'FIRST_NAME', None)
    """
    text = folded(heading[:_LONGEST])
    return next((holds for holds, pattern in _PATTERNS.items() if re.fullmatch(pattern, text)), None)


def may_be_surnames(heading: str, others: Iterable[str]) -> bool:
    """Beside other columns, "Nom" is as often the surname, and so is "Name" in German.

    >>> may_be_surnames("Nom", ["Classe"]), may_be_surnames("Name", ["Klasse"]), may_be_surnames("Name", ["Class"])
    (True, True, False)
    """
    text, beside = folded(heading[:_LONGEST]), " ".join(folded(other[:_LONGEST]) for other in others)
    is_french = re.fullmatch(f"nom{_AFTER}", text)
    is_german = re.fullmatch(f"{_BEFORE}name{_AFTER}", text) and re.search(_GERMAN, f"{text} {beside}")
    return bool(beside.strip() and (is_french or is_german))


def may_be_first_names(heading: str) -> bool:
    """Whether a heading that we do not know speaks of first names, and not of an adult's."""
    text = folded(heading[:_LONGEST])
    return bool(re.search("(first|given|fore|vor)name|prenom", text)) and not re.search(_ADULT, text)
