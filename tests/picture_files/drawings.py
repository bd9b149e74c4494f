"""Small SVGs in the ways that editors and people write them."""

import base64
import gzip
from urllib.parse import quote

from PIL import Image

from tests.imaging.pictures import saved

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SQUARE = '<rect width="50" height="50"/>'
HTML = '<div xmlns="http://www.w3.org/1999/xhtml">{}</div>'
EXTENSIBILITY = 'requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"'


def svg(body, size='viewBox="0 0 100 100"', before=""):
    return f"{before}<svg {NAMESPACES} {size}>{body}</svg>".encode()


def link(data, kind="image/svg+xml"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def image(href, size='width="100" height="100"'):
    return f'<image {size} href="{href}"/>'


def box(attributes=""):
    return f'<rect width="100" height="100" {attributes}/>'


def styled(sheet, body=None):
    return f"<style>{sheet}</style>{body or box('''class='a' id='b' ''')}"


def red(kind):
    return saved(Image.new("RGB", (8, 8), "red"), kind)


RED_SVG = svg(box('style="--c:red;fill:var(--c)"'))
# Each fills its page with red.
RED = {
    "variable": styled(":root{--c:red}", box('fill="var(--c)"')),
    "nearest variable": '<g style="--c:blue"><g style="--c:red">' + box('style="fill:var(--c)"') + "</g></g>",
    "fallbacks": box('style="fill:var(--x, var(--y, rgb(255,0,0)))"'),
    "variables in any order": box('style="fill:var(--a);--a:rgb(var(--b) 0 0);--b:255"'),
    "variables in a ring": box('style="--a:var(--b);--b:var(--a);fill:var(--a,red)"'),
    "unknown variable inherits": '<g fill="red">' + box('fill="blue" style="fill:var(--x)"') + "</g>",
    "variable through use": '<symbol id="s">'
    + box('fill="var(--c,blue)"')
    + '</symbol><use href="#s" style="--c:red"/>',
    "variable in a stop": styled(
        "svg{--c:red}", '<linearGradient id="g"><stop stop-color="var(--c)"/></linearGradient>' + box('fill="url(#g)"')
    ),
    "light-dark": box('style="fill:light-dark(red,#121212)"'),
    "draw.io's colours": box('fill="blue" style="fill:light-dark(rgb(255, 0, 0), var(--ge-dark-color, #121212))"'),
    "Figma's colours": box('fill="blue" style="fill:blue;fill:color(display-p3 0.9175 0.2003 0.1386);fill-opacity:1"'),
    "invalid after valid": box('style="fill:red;fill:shiny(3)"'),
    "invalid after attribute": styled(".a{fill:#12}", box('class="a" fill="red" opacity="1" style="opacity:lots"')),
    "current colour": '<g color="oklch(62.8% 0.2577 29.23)">' + box('fill="CURRENTCOLOR"') + "</g>",
    "current colour mixed": '<g color="red">' + box('style="fill:color-mix(in srgb,currentColor,red)"') + "</g>",
    "specificity": styled("#b{fill:red}rect.a{fill:blue}"),
    "important": styled("rect{fill:red!important}", box('style="fill:blue"')),
    "selectors": styled("svg>rect:not(.z):nth-of-type(1)[id^=b]{fill:red}rect:hover,::before{fill:blue}"),
    "bad selector": styled(".a{fill:red}.a:nonsense{fill:blue}"),
    "dark scheme": styled(".a{fill:red}@media (prefers-color-scheme:dark){.a{fill:blue}}@media print{.a{fill:blue}}"),
    "media": styled("@media screen and (min-width:10px){@media not print{.a{fill:red}}}"),
    "supports": styled("@supports (color:light-dark(red,red)){.a{fill:red}}@supports (fill:x(1)){.a{fill:blue}}"),
    "layers": styled("@layer one,two;@layer two{.a{fill:red}}@layer one{#b{fill:blue}}"),
    "nesting": styled("svg{fill:blue;.a{fill:red}}"),
    "geometry": styled("circle{r:calc(var(--r)*2);--r:50px;cx:50px;cy:50px;fill:red}", "<circle/>"),
    "transform": '<rect x="-50" width="50" height="50" fill="red" style="transform:translateX(100px) scale(2)"/>',
    "quoted url": '<pattern id="p q" width="1" height="1">'
    + box('fill="red"')
    + "</pattern>"
    + box("fill=\"url('#p q')\""),
    "blend": box('fill="#f0f"') + box('fill="#ff0" style="mix-blend-mode:multiply"'),
    "embedded SVG": image(link(RED_SVG)),
    "percent-encoded SVG": image("data:image/svg+xml;charset=utf-8," + quote(RED_SVG)),
    "SVG in SVG in SVG": image(link(svg(image(link(RED_SVG))))),
    "bitmap in SVG in SVG": image(link(svg(image(link(red("PNG"), "image/png"))))),
    "BMP": image(link(red("BMP"), "image/bmp")),
    "WebP": image(link(red("WEBP"), "image/webp")),
    "mislabelled": image(link(red("JPEG"), "image/png")),
    "wrapped": image(link(red("PNG"), "image/png;charset=utf-8").rstrip("=").replace("AAAA", "AA&#10;AA")),
    "percent-encoded PNG": image("data:image/png," + quote(red("PNG"))),
    "its own size": image(link(saved(Image.new("RGB", (2500, 2500), "red")), "image/png"), 'transform="scale(.04)"'),
    "Figma's picture": (
        box('fill="url(#p)"') + '<defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use xlink:href="#i" transform="scale(.125)"/></pattern>'
        + image(link(red("PNG"), "image/png"), 'id="i" width="8" height="8"')
        + "</defs>"
    ),
    "Illustrator's switch": (
        '<switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" width="1" height="1"/>'
        + box('fill="red"')
        + box()
        + "</switch>"
    ),
    "draw.io's apology": box('fill="red"')
    + f'<switch><g {EXTENSIBILITY}/><a href="https://example.com"><text y="50">Text is not SVG</text></a></switch>',
    "use of itself": '<g id="g">' + box('fill="red"') + '<use href="#g"/></g>',
    "repeated id": "<defs>" + box('id="r" fill="red"') + box('id="r"') + '</defs><use href="#r"/>',
}
# So do these, which no browser draws.
RED_BEYOND_BROWSERS = {
    "TIFF": image(link(red("TIFF"), "image/tiff")),
    "packed SVG": image(link(gzip.compress(RED_SVG))),
    "inks after a colour": box('style="fill:#ff0000 icc-color(Coated, 0, 1, 1, 0)"'),
}
COLOURS = {
    "rgb(10 120 200 / 100%)": (10, 120, 200),
    "hsl(0.5turn 50% 40%)": (51, 153, 153),
    "hwb(30 20% 10%)": (230, 140, 51),
    "lab(54.29 80.8 69.89)": (255, 0, 0),
    "lch(29.57 131.2 301.36)": (0, 0, 255),
    "oklab(0.86644 -0.23389 0.1795)": (0, 255, 0),
    "color(srgb-linear 0.216 0.216 0.216)": (128, 128, 128),
    "color-mix(in srgb, red 25%, blue)": (64, 0, 191),
    "color-mix(in hsl, red, blue)": (255, 0, 255),
    "color-mix(in hsl longer hue, red, blue)": (0, 255, 0),
    "color-mix(in oklab, black, white)": (99, 99, 99),
}
MORE_COLOURS = [
    *(
        f"color({space} 0.5 0.4 0.3)"
        for space in ("display-p3", "a98-rgb", "rec2020", "prophoto-rgb", "xyz", "xyz-d50")
    ),
    *(f"color-mix(in {space}, teal 30%, #e83)" for space in ("oklch", "lch", "lab", "hwb", "xyz", "srgb-linear")),
    "color-mix(in oklch, white, #06c)",
    "color-mix(in srgb, red 20%, blue 30%)",
    "color-mix(in oklab, green 40%, transparent)",
    "#0a58",
]
SCENES = {
    "a stroke that does not scale": (
        '<g transform="rotate(20) scale(4)" stroke="red" stroke-width="12" stroke-dasharray="30 10">'
        '<path d="M4 5H24" style="vector-effect:non-scaling-stroke"/></g>'
    ),
    "strokes": styled(
        "path{fill:none;stroke:navy;stroke-width:var(--w,6px);stroke-linecap:round;stroke-dasharray:20 12}",
        '<path d="M10 80Q50 -40 90 80"/><path d="M10 90H90" style="--w:2mm;stroke-dasharray:none"/>',
    ),
    "turned": '<rect x="25" y="35" width="50" height="30" style="transform:rotate(.1turn);transform-origin:50% 50%"/>',
    "clipped and masked": (
        '<clipPath id="c"><circle cx="50" cy="50" r="45"/></clipPath>'
        '<mask id="m"><rect width="100" height="60" fill="#aaa"/></mask>'
        + box('style="clip-path:url(#c);mask:url(#m);fill:lch(50 60 140)"')
    ),
    "markers": '<marker id="m" overflow="visible"><circle r="8" fill="teal"/></marker>'
    '<path d="M20 20L50 80L80 20" fill="none" stroke="red" style="marker:url(#m)"/>',
    "icons": '<symbol id="s"><circle cx="25" cy="50" r="22" style="fill:var(--c)"/></symbol>'
    '<use href="#s" style="--c:gold"/><use href="#s" x="50" style="--c:teal"/>',
    "shadow": '<filter id="f"><feOffset dx="5" dy="5"/></filter><circle cx="45" cy="45" r="30" filter="url(#f)"/>',
    "background": styled("svg{background:light-dark(navy,black)}", '<circle cx="50" cy="50" r="30" fill="#fff"/>'),
}
