"""Builds PDFs for the tests. Places are in points from the top left of a Letter page."""

from io import BytesIO

import pypdfium2
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 612, 792


class Pdf:
    def __init__(self, **options):
        self._file = BytesIO()
        self.canvas = Canvas(self._file, (WIDTH, HEIGHT), **options)

    def line(self, text, y, x=72, size=10, bold=False):
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        self.canvas.drawString(x, HEIGHT - y, text)
        return self

    def lines(self, texts, y, x=72, size=10):
        for index, text in enumerate(texts):
            self.line(text, y + 1.2 * size * index, x, size)
        return self

    def paragraph(self, text, y, x=72, width=468, size=10):
        return self.lines(wrap(text, width, size), y, x, size)

    def table(self, rows, y, xs, bold_rows=1):
        for index, row in enumerate(rows):
            for x, cell in zip(xs, row, strict=True):
                if cell:
                    self.line(cell, y + 18 * index, x, bold=index < bold_rows)
        return self

    def picture(self, image):
        self.canvas.drawImage(ImageReader(image), 0, 0, WIDTH, HEIGHT)
        return self

    def scan_of(self, other, turn=0):
        page = pypdfium2.PdfDocument(other.data())[0]
        return self.picture(page.render(2.5, grayscale=True).to_pil().rotate(turn, resample=2, fillcolor=255))

    def page(self):
        self.canvas.showPage()
        return self

    def data(self):
        self.canvas.save()
        return self._file.getvalue()


def wrap(text, width=468, size=10):
    return simpleSplit(text, "Helvetica", size, width)
