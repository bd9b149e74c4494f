import csv
import io
import zipfile
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookmaker.errors import BookmakerError
from bookmaker.spec.sources.word_lists import columns_of, read_words, words_in
from tests.books import mistakes

PUPILS = ["Zoë", "Mary Ann"]


def workbook(**sheets):
    """An .xlsx file with these sheets, each a list of rows. One whose name starts with _ is hidden."""
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    file, names, links = io.BytesIO(), "", ""
    with zipfile.ZipFile(file, "w") as archive:
        for number, (name, rows) in enumerate(sheets.items(), 1):
            state = "hidden" if name.startswith("_") else "visible"
            names += f'<sheet name="{name}" state="{state}" sheetId="{number}" r:id="r{number}"/>'
            links += f'<Relationship Id="r{number}" Type="{office}/worksheet" Target="worksheets/{number}.xml"/>'
            body = rows if isinstance(rows, str) else "".join(sheet_row(*each) for each in enumerate(rows, 1))
            archive.writestr(f"xl/worksheets/{number}.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>")
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{office}"><sheets>{names}</sheets></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        main = f'<Relationship Id="r" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
    return file.getvalue()


def sheet_row(line, cells):
    def cell(letter, value):
        content = f' t="inlineStr"><is><t>{escape(value)}</t></is>' if isinstance(value, str) else f"><v>{value}</v>"
        return f'<c r="{letter}{line}"{content}</c>'

    return f'<row r="{line}">{"".join(map(cell, "ABCDEFG", cells))}</row>'


def refusal(data, column=""):
    with pytest.raises(BookmakerError) as caught:
        read_words(data.encode() if isinstance(data, str) else data, "class.csv", column)
    return caught.value.problems[0]


LISTS = {
    "typed": "Zoë\n\n Mary  Ann \n",
    "empty columns": '"Zoë",,\n"Mary Ann",,\n,,\n',
    "headed": "Name\nZoë\nMary Ann",
    "headed in lower case": "name\nZoë\nMary Ann",
    "titled": "Class 3B\nFirst name\nZoë\nMary Ann",
    "numbered": "Class 3B:\n1. Zoë\n2) Mary Ann",
    "bullets": "• Zoë\n•\tMary Ann",
    "a column of numbers": "1,Zoë\n2,Mary Ann",
    "from a chat": "```csv\nZo\u00adë\u200b\n\u200eMary Ann\n```",
    "Markdown": "| # | Name |\n|---|---|\n| 1 | Zoë |\n| 2 | Mary Ann |",
    "last and first, headed": "Name\nRoth, Zoë\nWhite, Mary Ann",
    "German Excel": "sep=;\nKlasse 3b;;\nNr.;Name;Vorname\n1;Roth;Zoë\n2;Weiß;Mary Ann\n3;;",
    "commas between semicolons": "Name, Vorname;Note\nRoth, Zoë;1,5\nWeiß, Mary Ann;2,0",
    "a remark": '# Exported on Monday\nLast Name,First Name,Email\nRoth,Zoë,z@example.org\n"White, Jr",Mary Ann,',
    "tabs": "Student\tReading group\nZoë\tA\nMary Ann\tB",
    "some preferred names": "First Name,Preferred Name\nZoë,N/A\nMarianne,Mary Ann",
    "a remark in a heading": "First Name,Preferred Name (if different)\nZoë,\nMarianne,Mary Ann",
    "no preferred names": "Preferred Name,Student\n,Zoë\n,Mary Ann",
    "a cell of two lines": 'First name,Notes\nZoë,"Nuts\nsee office, room 2"\nMary Ann,',
    "a parent first": "Parent First Name,Child's First Name\nEva,Zoë\nTom,Mary Ann",
    "numbers under Student": "Student,Name\nS1002,Zoë\nS1003,Mary Ann",
    "a footer": "Name,Class\nZoë,3B\nMary Ann,3B\n\nTotal students: 2,",
    "headings on each page": "Name,Class\nZoë,3B\nName,Class\nMary Ann,3B",
    "details above": "Class,3B\nTeacher,Mr Fox\n\nName,Table\nZoë,Red\nMary Ann,Blue",
    "Google Classroom": "Last Name,First Name,Email Address,Quiz\nDate,,,5 Jan\nPoints,,,9\nDate,Zoë,,7\nLi,Mary Ann,,",
    "Canvas": (
        'Student,ID,Quiz\n,,Manual Posting\n    Points Possible,,10\n"Roth, Zoë",11,9\n"Li, Mary Ann",12,8\n'
        '"Student, Test",13,'
    ),
    "SIMS": "Legal Surname,Legal Forename,Preferred Surname,Forename\nRoth,Zoë,Roth,Zoë\nLi,Marianne,Li,Mary Ann",
    "Pronote": "Élèves;Né(e) le;Sexe\nROTH Zoë;01/02/2017;F\nLE GALL-ROUX Mary Ann;03/04/2017;F",
    "Pronote, with a second heading": 'Nom;Sexe;Heures manquées\n;;Toutes\n"ROTH Zoë";F;0h\n"LI Mary Ann";F;2h',
    "Pronote, with some usual names": "Élèves;Prénom d'usage\nROTH Zoë;\nLI Marianne;Mary Ann",
    "PowerSchool": 'Student_Number,LastFirst,Grade_Level\n1001,"Roth, Zoë T",3\n1002,"Li, Mary Ann",3',
    "Arbor": "Arbor Student ID,Legal First Name,Legal Last Name,KnownAsFirstName\n1,Zoë,Roth,\n2,Marianne,Li,Mary Ann",
    "DaNis": "SchuelerNachname;SchuelerRufname;GruppeBezeichnung\nRoth;Zoë;3b\nLi;Mary Ann;3b",
    "Canvas in Spanish": 'Estudiante,ID,Tarea\n    Puntos posibles,,10\n"Roth, Zoë",11,9\n"Li, Mary Ann",12,8',
    "Nom alone": "Nom\nZoë\nMary Ann",
    "ONDE": "Nom élève;Nom d'usage élève;Prénom élève;Prénom 2\nROTH;;Zoë;Eva\nLI;;Mary Ann;",
    "Untis": "name\tlongName\tforeName\tklasse.name\nRothZoe\tRoth\tZoë\t3b\nLiMar\tLi\tMary Ann\t3b",
    "Séneca": '"Alumno/a","Unidad"\n"García López, Zoë","3º A"\n"Li, Mary Ann","3º A"',
    "Moodle": "Nombre,Apellido(s),Número de ID\nZoë,García,1\nMary Ann,Li,2",
    "Numbers": "Table 1\nSurname;First name(s)\nRoth;Zoë\nLi;Mary Ann\n;\n;",
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_a_list_gives_its_names_however_it_was_saved(text):
    assert words_in(text) == PUPILS


@pytest.mark.parametrize(
    "words",
    [
        ["name", "Word", "42", "Yes, please", "3.14"],
        ["cat", "name", "total", "first", "child"],
        ["2 + 2", "3 + 4", "5 + 1"],
        ["Mary Ann", "Nan", "Page"],
        ["AJ Smith", "Ben"],
        ["AJ Smith", "TJ Jones"],
    ],
)
def test_words_that_look_like_a_heading_or_a_number_stay(words):
    assert words_in("\n".join(f'"{word}"' for word in words)) == words
    assert words_in("Word,Week\n" + "\n".join(f'"{word}",1' for word in words)) == words


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("First Name,Last Name\nAda,Marsh\n,Wulan\n", 3),
        ('First Name,Notes\nAda,"one\ntwo"\n,absent\n', 4),
        ("Name,Class\nAda,3B\nBen,3B\nGirls: 1,\n", 4),
        ("Name,Class\nAda,3B\nBen,3B\n\nOak Tree School,\n", 5),
        ("Name,Class\nMarsh, Ada,3B\n", 2),
        ('Name\nAda\n"Ben\nCleo"\n', 3),
        ("Name\nAda\nBen, Cleo\nDev\n", 3),
        ("Nom;Prénom du jeune\nBlanc;Léa\n", 1),
        ("First name,First name\nAda,Ben\n", 1),
        ("Student,Mark\n1002,A\n1003,B\n", 1),
        ("Surname,Called\nMarsh,Ada\n", 1),
        ("Ada,Student\nBen,Student\n", 1),
        ("Name,Mark\nAda,3\nBen,4\nMedian,3.5\n", 4),
        ("Name,Mark\nGroup A,\nAda,3\n", 2),
        ("Username,Last name\namarsh,Marsh\n", 1),
        ("Student ID\n1002\n1003\n", 1),
        ("100234\n100235\n", 1),
        ("Class 3B\nAda\nBen\n", 1),
        ("Igel\nVorname\nLena\n", 2),
        ("Ada\nBen\nTotal: 2\n", 3),
        ("First Name,Last Name,Sex\nAda,Marsh,F\nBen,Okoye,M\n\nMales,1,\nFemales,1,\n", 5),
        ("Ben\nAda (nut allergy)\n", 2),
        ("Name\nBen\nZo\ufffd\n", 3),
        ("Ben\nJi?í\n", 2),
        ("Nom;Classe\nBlanc;CE2\nRoux;CE2\nLe Gall;CE2\n", 2),
        ("Nom de l'élève;Sexe\nLE GALL;F\nDA SILVA;M\n", 2),
        ("Nr.;Name;Klasse\n1;Roth;3b\n2;Weiß;3b\n", 2),
        ("Last name,First name\nMarsh,\nOkoye,\n", 1),
        ("Ada, Ben\nCleo, Dev\n", 1),
        ('"Paris, France"\n"Rome, Italy"\n', 1),
        ("Surname Forename,Form\nMarsh Ada,3B\nVan Dam Ben,3B\n", 2),
    ],
)
def test_an_unclear_list_is_refused_at_its_line(text, line):
    problem = refusal(text)
    assert (problem.code, problem.source, problem.line) == ("unclear-list", "class.csv", line)
    assert problem.values["columns"]


def test_one_name_in_another_form_does_not_give_the_rest_their_surnames():
    assert words_in("Élèves\nROTH Zoe\u0308\nMary Ann\nLE GALL Hugo") == [*PUPILS, "Hugo"]


def test_an_open_quotation_does_not_swallow_the_class():
    assert refusal('First name,Notes\nAda,"sits in front\nBen,\n').line == 2


@pytest.mark.parametrize("line", ["Roth, Zoë", "Roth;Zoë", "Roth\tZoë\tSam"])
def test_several_words_on_a_line_are_not_guessed_at(tmp_path, line):
    (tmp_path / "class.txt").write_text(f"Sam\n{line}\n", encoding="utf-8")
    ((_, message),) = mistakes(tmp_path, "puzzles: [{words: class.txt}]")
    assert "class.txt:2: this line has both 'Roth' and 'Zoë'" in message


@pytest.mark.parametrize(
    ("text", "column", "words", "headings"),
    [
        ("Team,Mascot\nRed,Fox\nBlue,Owl", "MASCOT", ["Fox", "Owl"], ("Mascot",)),
        ("Team,Mascot\nRed,Fox\nBlue,Owl", "2", ["Fox", "Owl"], ("Mascot",)),
        ("Beast,Legs\nFox,4\nOwl,2", "1", ["Fox", "Owl"], ("Beast",)),
        ("Marsh,Ada\nOkoye,Ben", "2", ["Ada", "Ben"], ("2",)),
        ("Marsh, Ada\nOkoye, Ben", "2", ["Ada", "Ben"], ("2",)),
        ('"Marsh, Ada"\n"Okoye, Ben"', "1", ["Ada", "Ben"], ("1",)),
        ("Nom;Classe\nLéa;CE2\nHugo;CE2", "Nom", ["Léa", "Hugo"], ("Nom",)),
        ("Name\nAda 1\nAda 2", "Name", ["Ada 1", "Ada 2"], ("Name",)),
        ("Forename,Known as\nAdelheid,Ada\nBen,", "Known as", ["Ada", "Ben"], ("Known as", "Forename")),
    ],
)
def test_column_chooses(text, column, words, headings):
    assert read_words(text.encode(), "a.csv", column) == (words, headings)


def test_an_unknown_column_is_answered_with_those_that_there_are():
    problem = refusal("Team,Mascot\nRed,Fox\n", "Mascott")
    assert "Did you mean 'Mascot'?" in problem.message and problem.values["columns"] == ["Team", "Mascot"]


def test_each_column_of_the_preview_can_be_chosen():
    data = b"Name,Name,\nAda,Marsh,Red\nBen,Okoye,Blue\n"
    columns = columns_of(data, "a.csv")
    assert [column.key for column in columns] == ["1", "2", "3"]
    assert [read_words(data, "a.csv", column.key).words for column in columns] == [column.cells for column in columns]


def test_a_workbook_gives_the_sheet_that_has_the_list():
    roll = [["Class 3B"], [], ["No.", "Last name", "First name"], [1, "Roth", "Zoë"], [2, "Li", "Mary Ann"]]
    data = workbook(Summary=[["Exported from Numbers"]], Roll=roll, Marks=roll, _Old=[["Name"], ["Tom"]], Sheet3=[])
    assert read_words(data, "a.xlsx") == (PUPILS, ("First name",))
    assert read_words(data, "a.xlsx", "1").words == ["1", "2"]
    assert refusal(workbook(A=roll, B=[["Name"], ["Tom"]])).values == {"sheets": ["A", "B"]}
    assert refusal(workbook(A=[*roll, [3, "Wulan"]])).line == 6


@pytest.mark.parametrize("pupils", [[["Ada"], ["Ben"]], [["Nom", "Classe"], ["Léa", "CE2"]], [["Word"], ["cat"]]])
def test_a_sheet_is_not_taken_for_its_heading_while_another_could_be_the_list(pupils):
    data = workbook(Pupils=pupils, Staff=[["First name", "Room"], ["Joan", 4]])
    assert set(refusal(data).values["sheets"]) == {"Pupils", "Staff"}
    assert read_words(data, "a.xlsx", "First name").words == ["Joan"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (workbook(A=[["Ada"]])[:200], "no workbook"),
        (workbook(A=[]), "is empty"),
        (workbook(A='<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'), "over the limit"),
        (b"Ada\n" * 30_000, "over the limit"),
        (b"{\\rtf1 Ada}", "not plain text"),
        (b"Name\n", "is empty"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_list_says_so(data, words):
    assert words in refusal(data).message


@given(
    st.lists(st.sampled_from(["Zoë", "Mary Ann", "Thảo", "D'Arcy", "Nan"]), min_size=1, max_size=5),
    st.permutations(["Surname", "FIRST_NAME", "Notes"]),
    st.text('ab1,;|"\t\n ', max_size=8),
    st.sampled_from(",;\t"),
)
def test_nothing_in_the_other_columns_changes_the_names(names, headings, note, delimiter):
    writer = csv.DictWriter(file := io.StringIO(), headings, delimiter=delimiter)
    writer.writeheader()
    writer.writerows({"Surname": "Li", "FIRST_NAME": name, "Notes": note} for name in names)
    assert read_words(file.getvalue().encode(), "a.csv").words == names
