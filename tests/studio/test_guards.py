import io
import re
from contextlib import suppress

import pytest

from tests.studio.desk import OWN_PAGE, picture

RENAME = {"scope": {"kind": "book"}, "values": {"title": "Changed"}}


@pytest.mark.parametrize("host", ["elsewhere.invalid", "localhost.elsewhere.invalid", "127.0.0.1.invalid:80", ""])
@pytest.mark.parametrize("path", ["/", "/api/book", "/studio/static/start.js"])
def test_another_host_name_is_refused(desk, host, path):
    assert desk.client.get(path, environ_overrides={"HTTP_HOST": host}).status_code in (400, 403)


@pytest.mark.parametrize("query", ["", "?token=", "?token=our", "?token=öurs"])
def test_without_the_token_only_our_own_scripts_and_fonts_are_served(desk, query):
    app = desk.client.application
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint not in ("static", "run")]
    for rule in rules:
        path = re.sub(r"<any\((\w+)[^>]*>|<[^>]*>", lambda part: part[1] or "1", rule.rule)
        for method in rule.methods:
            assert app.test_client().open(path + query, method=method, headers=OWN_PAGE).status_code == 401, path
    assert len(rules) > 30
    assert app.test_client().get("/").text.startswith("This studio opens only at the whole address")
    with app.test_client().get("/studio/static/start.js") as script:
        assert script.status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {},
        OWN_PAGE | {"Origin": "https://elsewhere.invalid"},
        OWN_PAGE | {"Origin": "http://localhost:9"},
        OWN_PAGE | {"Origin": "null"},
        OWN_PAGE | {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_change_the_book(desk, headers):
    assert desk.client.post("/api/book/settings", json=RENAME, headers=headers).status_code == 403
    assert desk.files == []


def test_another_site_cannot_read_the_book_or_frame_the_page_but_may_link_to_it(desk):
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert desk.client.get("/api/book", headers=elsewhere).status_code == 403
    with desk.client.get("/", headers=elsewhere) as page:
        assert page.status_code == 200
        assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/studio/static/../app.py", "/fonts/..%2fpyproject.toml", "/api/book/picture/x.png"])
def test_no_address_leads_to_a_file_that_the_spec_does_not_name(desk, path):
    desk.put("x.png", picture())
    assert desk.client.get(path).status_code == 404


@pytest.mark.parametrize("name", ["font", "layout", "extends", "exclude", "artwork", "image", "file", "words", "text"])
@pytest.mark.parametrize("written", [str, lambda path: f"../{path.name}", lambda path: [f"a\n{path}"]])
def test_the_page_cannot_make_the_spec_name_a_file_elsewhere(desk, tmp_path, name, written):
    (outside := tmp_path / "other.txt").write_text("title: Secret\n", encoding="utf-8")
    desk.put("book.yaml", spec := "puzzles: [{text: A, title: One}]\n")
    refusal = desk.set("group", 422, [desk.entry("One")], **{name: written(outside)})["error"]
    assert "book's folder" in refusal or "file's name" in refusal
    assert desk.spec == spec


@pytest.mark.parametrize(
    "values", [{"puzzles": "../a.png"}, {"cover": {"artwork": "../a.png"}}, {"defaults": {"a": 1}}]
)
def test_nor_can_it_by_a_setting_that_holds_others(desk, tmp_path, values):
    (tmp_path / "a.png").write_bytes(picture())
    desk.set("book", 422, **values)
    assert desk.files == []


def test_a_layout_which_could_name_any_file_cannot_be_uploaded(desk):
    desk.upload("book/setting-file", "own.yaml", b"extends: book", 422, scope={"kind": "book"}, name="layout")
    assert desk.files == []


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("../../up.png", "up.png"),
        ("C:/Users/a b.PNG", "a b.png"),
        (".x*[1].png", "x 1.png"),
        ("nul.png", "nul picture.png"),
    ],
)
def test_an_upload_stays_in_the_book_s_folder_under_a_plain_name(desk, name, kept):
    desk.upload("book/add", name, picture())
    assert desk.files == ["book.yaml", f"pictures/{kept}"]


def test_nothing_is_written_through_a_link_that_leaves_the_folder(desk, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    with suppress(OSError):
        (desk.folder / "pictures").symlink_to(outside, target_is_directory=True)
    if not (desk.folder / "pictures").is_symlink():
        pytest.skip("this user may not make links")
    assert "out of the book's folder" in desk.upload("book/add", "a.png", picture(), 422)["error"]
    assert list(outside.iterdir()) == []


def test_an_upload_over_the_limit_is_refused_unread(desk):
    response = desk.client.post(
        "/api/book/add",
        input_stream=io.BytesIO(),
        content_type="multipart/form-data; boundary=x",
        environ_overrides={"CONTENT_LENGTH": str(51 * 2**20)},
        headers=OWN_PAGE,
    )
    assert (response.status_code, response.json["error"]) == (
        413,
        "this is over the limit of 50 MB. Use a smaller copy.",
    )


@pytest.mark.parametrize("name", ["broken.png", "notes.docx"])
def test_a_bad_upload_is_named_and_not_kept(desk, name):
    assert desk.upload("book/add", name, b"not a picture", 422)["error"].startswith(f"{name}: ")
    assert desk.files == []


@pytest.mark.parametrize(
    "body", ["", "[1", "[]", '{"cells": [[9]], "colors": ["#000000"]}', '{"cells": [], "colors": ["red"]}']
)
@pytest.mark.parametrize(
    "path", ["judge", "repair", "export", "solve", "clues", "play", "trace", "book/save", "book/move", "book/settings"]
)
def test_a_malformed_request_gets_a_message(desk, path, body):
    response = desk.client.post(f"/api/{path}", data=body, headers=OWN_PAGE)
    assert response.status_code in (400, 422)
    assert response.json["error"]
