"""Take out a PDF's layers that are hidden, or not for print. A page that leaves its file would show them all."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, NameObject

from bookmaker.pages.own.operators import FILLS, SHOWS, STROKES, Operation, entry

_PLACES = {b"Do", b"sh", b"INLINE IMAGE"}


def without_hidden_layers(pdf: bytes, place: int) -> bytes:
    """The file with its page at this place, from 0, as a viewer would print it."""
    try:
        if not _hidden_layers(reader := PdfReader(io.BytesIO(pdf))):
            return pdf
    except PyPdfError:  # pdfium opens some damaged files that pypdf cannot
        return pdf
    writer, file = PdfWriter(clone_from=reader), io.BytesIO()
    page, remover = writer.pages[place], _Remover(writer)
    if (contents := page.get_contents()) is not None:
        page.replace_contents(remover.without_hidden(page, contents, {}))
    notes = entry(page, "/Annots", [])
    page[NameObject("/Annots")] = ArrayObject(each for each in notes if not remover.hides(each.get_object()))
    writer.write(file)
    return file.getvalue()


def _hidden_layers(pdf: Any) -> set[int]:
    """Their object numbers."""
    properties = entry(pdf.root_object, "/OCProperties", {})
    layers, view = entry(properties, "/OCGs", []), entry(properties, "/D", {})
    is_off = entry(view, "/BaseState", "") == "/OFF"
    hidden = (_numbers(layers) - _numbers(entry(view, "/ON", []))) if is_off else set()
    uses = ((layer, entry(entry(layer.get_object() or {}, "/Usage", {}), "/Print", {})) for layer in layers)
    unprinted = [layer for layer, use in uses if entry(use, "/PrintState", "") == "/OFF"]
    return hidden | _numbers([*entry(view, "/OFF", []), *unprinted])


def _numbers(references: Any) -> set[int]:
    return {each.idnum for each in references if hasattr(each, "idnum")}


class _Remover:
    def __init__(self, pdf: PdfWriter) -> None:
        self._pdf, self._hidden = pdf, _hidden_layers(pdf)
        self._done: set[int] = set()

    def hides(self, thing: Any) -> bool:
        """Whether a picture, a form or a note belongs to a hidden layer."""
        return not self._shows(entry(thing, "/OC", {}))

    def without_hidden(self, owner: Any, stream: Any, inherited: Any) -> ContentStream:
        """`owner` is the page or the form. It loses the pictures and forms that only hidden layers use."""
        resources, contents = entry(owner, "/Resources", inherited), ContentStream(stream, self._pdf, "bytes")
        contents.operations = [*self._shown(contents.operations, resources)]
        used = [operands[0] for operands, operator in contents.operations if operator == b"Do"]
        things = DictionaryObject({name: resources["/XObject"].raw_get(name) for name in used})
        for thing in (each.get_object() for each in things.values()):
            if thing["/Subtype"] == "/Form" and id(thing) not in self._done:
                self._done.add(id(thing))
                data = self.without_hidden(thing, thing, resources).get_data()
                if "/Filter" in thing:
                    thing[NameObject("/Filter")] = NameObject("/FlateDecode")  # the one that pypdf can write
                    thing.pop("/DecodeParms", None)
                thing.set_data(data)
        owner[NameObject("/Resources")] = DictionaryObject({**resources, NameObject("/XObject"): things})
        return contents

    def _shown(self, operations: list[Any], resources: Any) -> Iterator[Operation]:
        """A hidden part paints nothing, but the colours and clips that it sets still hold after it."""
        marks: list[bool] = []  # whether each open one shows
        for operands, operator in operations:
            if operator in (b"BMC", b"BDC"):
                layer = operands[-1] if operands[0] == "/OC" else {}
                named = entry(resources, "/Properties", {})
                marks.append(self._shows(entry(named, layer, {}) if isinstance(layer, str) else layer))
            elif operator == b"EMC":
                del marks[-1:]
            if operator == b"Do" and self.hides(resources["/XObject"][operands[0]]):
                continue
            if all(marks) or operator not in FILLS | STROKES | SHOWS | _PLACES:
                yield operands, operator
            elif operator in FILLS | STROKES:
                yield [], b"n"
            elif operator in (b"'", b'"'):
                yield [], b"T*"

    def _shows(self, layer: Any) -> bool:
        """Of a layer, or of a rule that names several (ISO 32000-1, 8.11.2.2)."""
        layer = layer and layer.get_object()
        if not layer:
            return True
        if isinstance(layer, list):
            states = [self._shows(each) for each in layer[1:]]
            return {"/And": all(states), "/Or": any(states), "/Not": not any(states)}[layer[0]]
        if "/VE" in layer:
            return self._shows(layer["/VE"])
        if "/OCGs" not in layer:
            return self._hidden.isdisjoint(_numbers([getattr(layer, "indirect_reference", None)]))
        named = layer["/OCGs"]
        states = [self._shows(each) for each in (named if isinstance(named, list) else [named])]
        rules = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or rules.get(entry(layer, "/P", ""), any(states))
