"""A book's folder with a studio on it, asked as the page would ask."""

import io
import json
from dataclasses import dataclass
from pathlib import Path

from flask.testing import FlaskClient
from PIL import Image, ImageDraw

from bookmaker.studio.workshop import Workshop

OWN_PAGE = {"X-Bookmaker": "studio"}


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


@dataclass
class Desk:
    folder: Path
    workshop: Workshop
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

    def upload(self, path, name, data, status=200, **settings):
        form = {"file": (io.BytesIO(data), name), "settings": json.dumps(settings)}
        response = self.client.post(f"/api/{path}", data=form, headers=OWN_PAGE)
        assert response.status_code == status, response.text
        return response.json if response.is_json else response

    def book(self):
        self.workshop.finished()
        return self.client.get("/api/book").json

    def cards(self):
        return [card for section in self.book()["sections"] for card in section["cards"]]

    def entry(self, title):
        sections = self.client.get("/api/book").json["sections"]
        return next(card["entry"] for section in sections for card in section["cards"] if card["title"] == title)
