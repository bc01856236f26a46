"""Builds workbooks to import."""

from io import BytesIO

import openpyxl
from openpyxl.styles import PatternFill

from .samples import workbook

GREEN, BLUE = "#00b050", "#0070c0"


def xlsx(rows, colours=(), merged=(), hidden=()):
    book = openpyxl.load_workbook(BytesIO(workbook(Feuille=rows)))
    for cell, colour in dict(colours).items():
        book.active[cell].fill = PatternFill(
            "solid", fgColor=colour[1:] if isinstance(colour, str) else colour
        )
    for block in merged:
        book.active.merge_cells(block)
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    book.save(saved := BytesIO())
    return saved.getvalue()
