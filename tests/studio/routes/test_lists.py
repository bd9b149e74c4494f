import io

import openpyxl
import pytest

ROWS = [["Surname", "Forename", "Known as"], ["Doe", "Alan", "Al"], ["Roe", "Bo", ""]]


def workbook(rows=ROWS):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_a_workbook_s_preview_has_the_usual_reading_and_each_column_s(desk):
    preview = desk.upload("list/preview", "3B.xlsx", workbook())
    assert preview["usual"]["words"] == ["Al", "Bo"]
    assert (preview["columns"][0]["heading"], preview["columns"][0]["cells"]) == ("Surname", ["Doe", "Roe"])
    assert desk.files == []
    desk.upload("book/word-list", "3B.xlsx", workbook(), column=preview["columns"][0]["key"])
    assert desk.titles() == [["Doe", "Roe"]]


@pytest.mark.parametrize(
    ("text", "is_list"),
    [
        ("Al\nBo\n", True),
        ("rows\n1\ncolumns\n1\n", False),
        ("rows\n1\n2\n3\ncolumns\n1\n1\n", False),
        ("1,0\n1,1\n", False),
    ],
)
def test_a_puzzle_in_a_text_file_is_not_taken_for_a_list(desk, text, is_list):
    assert (desk.upload("list/preview", "a.csv" if "," in text else "a.txt", text.encode()) is not None) == is_list


def test_an_unclear_list_in_the_spec_has_a_button_for_each_column(desk):
    desk.put("class.csv", "Cats,Dogs\nTom,Rex\nKit,Bo\n")
    desk.put("book.yaml", "puzzles: [{words: class.csv}]\n")
    (problem,) = desk.book()["problems"]
    assert "'column'" not in problem["text"]
    desk.press(problem, "Take the column “2”")
    assert desk.titles()[0][-2:] == ["Rex", "Bo"]
