"""A book's folder with a studio on it, asked as the page would ask."""

import io
import json
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask.testing import FlaskClient
from PIL import Image, ImageDraw

from bookmaker.pipeline.maker import Memory
from bookmaker.studio.app import create_app
from bookmaker.studio.session import Session

OWN_PAGE = {"X-Bookmaker": "studio"}
TOKEN = "ours"
MEMORY = Memory()  # the tests share their pictures, and each is converted once


def picture(corners=3):
    """A PNG of a polygon."""
    image, png = Image.new("RGB", (200, 200), "white"), io.BytesIO()
    ImageDraw.Draw(image).regular_polygon((100, 100, 90), corners, fill="black")
    image.save(png, "PNG")
    return png.getvalue()


def drawing(text, title="", colors=("#000000",)):
    return {
        "cells": [[".#23".index(mark) for mark in row] for row in text.split("/")],
        "colors": colors,
        "title": title,
    }


class OwnClient(FlaskClient):
    def open(self, path, **options):
        return super().open(f"{path}{'&' if '?' in path else '?'}token={TOKEN}", **options)


@dataclass
class Desk:
    folder: Path
    session: Session
    client: FlaskClient

    def put(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    @property
    def spec(self):
        return (self.folder / "book.yaml").read_bytes().decode()

    @property
    def files(self):
        return sorted(path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*") if path.is_file())

    def post(self, path, status=200, **body):
        response = self.client.post(f"/api/{path}", json=body, headers=OWN_PAGE)
        assert response.status_code == status, response.text
        return response.json if response.is_json else response

    def upload(self, path, name, data, status=200, /, **settings):
        form = {"file": (io.BytesIO(data), name), "settings": json.dumps(settings)}
        response = self.client.post(f"/api/{path}", data=form, headers=OWN_PAGE)
        assert response.status_code == status, response.text
        return response.json if response.is_json else response

    def book(self):
        self.session.finished()
        return self.client.get("/api/book").json

    def cards(self):
        return [card for section in self.book()["sections"] for card in section["cards"]]

    def entry(self, title):
        sections = self.client.get("/api/book").json["sections"]
        return next(card["entry"] for section in sections for card in section["cards"] if card["title"] == title)

    def set(self, kind, status=200, entries=(), section=0, **values):
        scope = {"kind": kind, "entries": list(entries), "section": section}
        return self.post("book/settings", status, scope=scope, values=values)

    def titles(self):
        self.session.look(fresh=True)
        return [[card["title"] for card in each["cards"]] for each in self.client.get("/api/book").json["sections"]]

    def press(self, remark, label):
        """One of a warning's or a mistake's buttons."""
        action = next(action for action in remark["actions"] if action["label"].startswith(label))
        return self.post(f"book/{action['edit']}", **action.get("body", {}))


@contextmanager
def desk_at(spec_path):
    with closing(Session(spec_path, MEMORY)) as session:
        yield Desk(spec_path.parent, session, OwnClient(create_app(session, TOKEN)))
