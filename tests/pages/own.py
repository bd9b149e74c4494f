"""PDFs such as a user brings."""

from reportlab.pdfgen.canvas import Canvas

from bookmaker.drawing.fonts import CLUE_FONT, load_font


def own_pdf(path, *pages, size=(612, 792), **options):
    """Each page is a function that draws on the canvas."""
    canvas = Canvas(str(path), pagesize=size, initialFontName=load_font(CLUE_FONT).name, initialFontSize=20, **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return path.name
