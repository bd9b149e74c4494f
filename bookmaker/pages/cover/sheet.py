"""Put the cover together, layer by layer."""

from __future__ import annotations

import math
from dataclasses import replace

from bookmaker.colours import WHITE, oklab
from bookmaker.drawing.fonts import Font, load_font
from bookmaker.drawing.shapes import Box, Sheet
from bookmaker.manuscript import Manuscript
from bookmaker.notices import Notice
from bookmaker.pages.blocks import MIDDLE, Block, filled, layered
from bookmaker.pages.cover.back import back, blurb_text
from bookmaker.pages.cover.barcode import barcode
from bookmaker.pages.cover.choosing import Shown
from bookmaker.pages.cover.claims import levels_to_claim
from bookmaker.pages.cover.designs import composition_of
from bookmaker.pages.cover.kit import Composition, Kit, lacking, plate, too_long
from bookmaker.pages.cover.showpieces import count_pictures
from bookmaker.pages.cover.spine import LEAST_SPINE_TEXT, spine_text
from bookmaker.pages.cover.wrap import Wrap
from bookmaker.pages.design import Design
from bookmaker.resources import FONTS
from bookmaker.spec.cover import Cover


def kit_for(cover: Cover, wrap: Wrap, manuscript: Manuscript, design: Design, shown: Shown) -> Kit:
    """A spec that gives one colour has the first volume's other one throughout its series."""
    composition, book = composition_of(cover.design), design.book
    palettes = _palettes(composition, design)
    is_first = cover.color or cover.accent or design.look.volumes  # Such a look has already changed its colours.
    colour, accent = palettes[0 if is_first else ((design.spec.volume or 1) - 1) % len(palettes)]
    is_the_looks = cover.design == design.look.cover.design
    fonts = _fonts(book.cover_font if is_the_looks or cover.font else None, composition.font)
    asides = _fonts(book.aside_font if is_the_looks and composition.aside else None, composition.aside)
    colour, accent = cover.color or colour, cover.accent or accent
    shown, levels = _in_their_places(shown, cover), levels_to_claim(manuscript)
    return Kit(wrap, manuscript, design, shown, levels, colour, accent, fonts, asides, composition)


def _in_their_places(shown: Shown, cover: Cover) -> Shown:
    if not (places := shown.places) or places.design != cover.design:
        return replace(shown, places=None)
    return replace(shown, beside=shown.beside[: places.front - 1], back=shown.back[: places.back])


def _fonts(own: Font | None, bundled: str) -> tuple[Font, ...]:
    return tuple(filter(None, (own, load_font(FONTS / bundled) if bundled else None)))


def _palettes(composition: Composition, design: Design) -> list[tuple[str, str]]:
    """A look's own colours come first, and each pair stands in for the design's that is most like it."""
    others = list(composition.palettes)
    if not (colours := design.ornaments.colors if design.ornaments else design.look.colors):
        return others
    own = composition.matched(*colours)
    for ground, _ in own:
        others.remove(min(others, key=lambda pair: math.dist(oklab(pair[0]), oklab(ground))))
    return [*own, *others]


def cover_sheet(cover: Cover, kit: Kit, pages: int) -> tuple[Sheet, list[Notice]]:
    wrap, book = kit.wrap, kit.design.book
    layers, art, notices = _front_layers(cover, kit)
    if cover.lettering or art is None:
        draw_back = _blurb_on_art if art == wrap.whole else kit.composition.back or back
        layers.append(draw_back(_for_the_back(kit, layered(layers)), cover.blurb))
        if pages >= wrap.rules.spine_text_from:
            if lettering := spine_text(kit):
                band = Box(wrap.spine.left, 0, wrap.spine.width, wrap.whole.height)
                layers += [*([filled(band, kit.colour)] if art else []), Block(0, 0, (lettering,))]
            else:
                notices.append(Notice("bare-spine", {"least": LEAST_SPINE_TEXT}))

    if cover.font and book.cover_font and (letters := lacking(book.cover_font, book.title)):
        notices.append(
            Notice("cover-font-lacks", {"name": book.cover_font.path.name, "letters": " ".join(letters[:5])})
        )

    space, isbn = wrap.barcode_space, book.spec.isbn
    if kit.has_barcode:
        layers.append(filled(space, WHITE))
    if isbn:
        layers.append(barcode(isbn, kit.design.body).within(space.width, MIDDLE, space.height, MIDDLE).at(space))
    return Sheet(wrap.whole.width, wrap.whole.height, layered(layers).items), notices


def _for_the_back(kit: Kit, front: Block) -> Kit:
    """It shows no picture that the front does, unless an earlier release printed it so."""
    if (shown := kit.shown).places:
        return kit
    offered = (*shown.main, *shown.beside)
    taken = offered if kit.is_listed else offered[: count_pictures(front)]
    others = (number for number in dict.fromkeys((*shown.back, *offered)) if number not in taken)
    return replace(kit, shown=replace(shown, back=tuple(others)[: len(shown.back)]))


def front_sheet(cover: Cover, kit: Kit) -> Sheet:
    """The front alone, as it is trimmed."""
    front, (layers, _, _) = kit.wrap.front, _front_layers(cover, kit)
    return Sheet(front.width, front.height, [item.moved(-front.left, -front.top) for item in layered(layers).items])


def _front_layers(cover: Cover, kit: Kit) -> tuple[list[Block], Box | None, list[Notice]]:
    """The ground of the whole sheet and what stands on its front, the place of any artwork, and that one's notices."""
    ground, composition, path = filled(kit.wrap.whole, kit.colour), kit.composition, kit.design.book.artwork
    if path is None:
        return [ground, composition.backdrop(kit), composition.front(kit)], None, []
    from bookmaker.pages.cover.artwork import artwork

    art, notices = artwork(path, kit.wrap)
    return [ground, Block(0, 0, (art,)), *(_titles_on_art(kit) if cover.lettering else ())], art.box, notices


def _titles_on_art(kit: Kit) -> list[Block]:
    """On bands of the cover's colour, so that they read on any picture."""
    room, art, pad = kit.wrap.front_room, kit.wrap.front_with_bleed, 16 * kit.unit
    title = kit.words(kit.design.title, 58, kit.ink, room.width, 0.17)
    head = kit.stack([kit.series(kit.accent_ink, kit.accent), title, kit.subtitle(kit.accent_ink, room.width)], 12)
    foot = kit.stack([kit.claim_lines(kit.claims, kit.accent_ink, room.width), kit.author(kit.ink, room.width)], 12)
    if head.height + foot.height + 4 * pad > room.height:
        raise too_long("title, subtitle, series and author")
    layers, low = [], room.bottom - foot.height
    upper, lower = art._replace(height=room.top + head.height + pad), art._replace(top=low - pad)
    for text, top, band in ((head, room.top, upper), (foot, low, lower._replace(height=art.bottom - lower.top))):
        if text.height:
            layers += [filled(band, kit.colour), text.within(room.width).at(room._replace(top=top))]
    return layers


def _blurb_on_art(kit: Kit, blurb: str) -> Block:
    if not blurb:
        return Block(0, 0)
    room, pad = kit.wrap.back_room, 22 * kit.unit
    text = blurb_text(kit, blurb, kit.ink, room.width - 2 * pad, room.height - 2 * pad)
    return plate(text, kit.colour, pad, pad).within(room.width, MIDDLE, room.height, 0.3).at(room)
