"""Small files of the kinds that an ORGA brings."""

import io
import json

import openpyxl


def square(x, y, side=10, height=None):
    top = y + (height or side)
    return [[x, y], [x + side, y], [x + side, top], [x, top], [x, y]]


def feature(*rings, **properties):
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": "Polygon", "coordinates": rings},
    }


def geojson(*features):
    return json.dumps({"type": "FeatureCollection", "features": features}, ensure_ascii=False).encode()


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<svg {spaces}>{body}</svg>'.encode()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


TWO_LAYERS = svg(
    """
    <defs><path id="pattern" d="M0,0 5,0 5,5Z"/></defs>
    <g inkscape:groupmode="layer" inkscape:label="Décor"><circle id="rose" cx="300" cy="300" r="9"/></g>
    <g inkscape:groupmode="layer" inkscape:label="Terres" transform="translate(100,0) scale(2)">
      <rect id="rect1" inkscape:label="Val d'Été" width="10" height="10"/>
      <g transform="translate(10,0)"><path id="marais" d="m 0.01,0 h 10 c 3,3 3,7 0,10 h -10 z"/></g>
      <polygon id="p9" points="0,10 10,10 5,20"><title>Pointe</title></polygon>
      <path id="route" d="M0,0 20,20"/>
    </g>"""
)
ROSTER = """Personnage,Faction,Notoriété,Bonus,Spécialisation
Dame des Saules,Valbrume,8,1,Ferme
Maître Écueil,Corsaires,6,0,Repaire de contrebandiers
Sœur d'Orée,Valbrume,5,0,Lieu saint
"""
