"""Character sheets with form fields, as two other programs make them."""

import io
import subprocess
import sys

import pikepdf
from reportlab.pdfgen.canvas import Canvas

HTML = """<style>@page { size: A4; margin: 15mm } input, textarea, select { display: block; margin: 1mm 0 4mm }
textarea { width: 90mm; height: 30mm }</style><h1>Hero record</h1><form>
Name <input name="Character Name" style="width: 80mm"> Strength <input name="STR" style="width: 12mm">
Class <select name="class"><option>Fighter<option>Mage</select> Inspired <input type="checkbox" name="inspired">
Story <textarea name="back_story"></textarea></form>"""


def from_weasyprint():
    """In a process of its own, since importing WeasyPrint makes Pillow accept damaged pictures."""
    command = [sys.executable, "-m", "weasyprint", "--quiet", "--pdf-forms", "-", "-"]
    return subprocess.run(command, input=HTML.encode(), capture_output=True, check=True).stdout


def from_reportlab():
    canvas = Canvas(data := io.BytesIO(), pagesize=(612, 792))
    form = canvas.acroForm
    canvas.drawString(40, 760, "Hero record")
    form.textfield(name="CharacterName", x=40, y=720, width=220, height=24, fontSize=14)
    form.textfield(name="Text7", tooltip="Strength", x=40, y=670, width=36, height=30, fontSize=18)
    form.textfield(name="Campaign", value="Winter league", x=300, y=720, width=160, height=20)
    form.textfield(name="Motto", x=300, y=680, width=90, height=12, fontSize=9)
    form.textfield(name="Code", x=420, y=680, width=80, height=20, maxlen=4, fieldFlags="comb")
    form.choice(name="Class", value="Fighter", options=["Fighter", "Mage"], x=100, y=670, width=100, height=20)
    form.checkbox(name="Inspired", x=40, y=630, size=14)
    for number, side in enumerate(("Law", "Chaos")):
        form.radio(name="Side", value=side, x=100 + 30 * number, y=630, size=20)
    for number in range(3):
        form.checkbox(name=f"Stress {number + 1}", x=200 + 14 * number, y=630, size=9)
        form.textfield(name=f"Gear {number + 1}", x=40, y=580 - 18 * number, width=200, height=16, fontSize=10)
    canvas.showPage()
    form.textfield(name="CharacterName 2", x=40, y=720, width=220, height=24)
    form.textfield(name="Back story", x=40, y=560, width=260, height=120, fieldFlags="multiline", fontSize=10)
    canvas.showPage()
    canvas.save()
    return data.getvalue()


def changed(data, change):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        change(pdf)
        pdf.save(output := io.BytesIO())
    return output.getvalue()


def boxes(data):
    """Each field's page, and its left, top, right and bottom from the top left. Radio buttons give their last."""
    found = {}
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for number, page in enumerate(pdf.pages):
            for widget in page.get("/Annots", ()):
                left, y1, right, y2 = map(float, widget.Rect)
                height, name = float(page.MediaBox[3]), str(widget.get("/T") or widget.Parent.T)
                found[name] = number, (left, height - max(y1, y2), right, height - min(y1, y2))
    return found
