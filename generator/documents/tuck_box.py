"""A box that folds up round a deck."""

from dataclasses import replace

from generator.card import Card
from generator.documents.card_faces import CardPrinter
from generator.documents.credits import credit_text
from generator.documents.job import Job
from generator.documents.printout import Printout
from generator.errors import Kind, mistake
from generator.markup import escape
from generator.press.interface import BLACK, MM, Piece, Point, Polyline, as_typed, at, grey, group, painted, strokes

CARD_THICKNESS = 0.33 * MM  # heavy cardstock
_EASE, _TUCK, _GLUE, _THINNEST, _MARGIN = 1.5 * MM, 14 * MM, 9 * MM, 8 * MM, 7 * MM


def tuck_boxes(job: Job, printer: CardPrinter, card: Card, title: str, count: int, cover: Piece | None) -> Printout:
    """As few equal boxes as hold the deck and fit the paper. `cover` is the deck's own back, if it has one."""
    width, height = (side + _EASE for side in printer.size)
    room = [side - 2 * _MARGIN for side in job.paper]
    deepest, turned = max(
        (min((across - _GLUE) / 2 - width, (down - height) / 2 - _TUCK), turned)
        for turned, (across, down) in enumerate((room, room[::-1]))
    )
    if deepest < _THINNEST:
        hint = "Choose a smaller size, or leave out --box."
        raise mistake("A box for cards of this size does not fit the paper.", hint, kind=Kind.BOX_TOO_LARGE)
    boxes = -(-count // int((deepest - _EASE) / CARD_THICKNESS))
    each = -(-count // boxes)
    thickness, pages = max(each * CARD_THICKNESS + _EASE, _THINNEST), []
    picture = card.picture if card.finished or card.template else None
    icon_credit = "" if picture and cover else job.say("icon_credit")
    for number in range(1, boxes + 1):
        name = f"{title} · {job.say('page', page=number, pages=boxes)}" if boxes > 1 else title
        about = f"{job.say('card_count', count=min(each, count - each * (number - 1)))}\n\n{icon_credit}".strip()
        label = Card(name, about, icon=card.back_icon or card.icon, color=card.color, picture=picture)
        credited = replace(label, text=f"{about}\n\n{escape(credit_text(job))}".strip())
        if len(printer.faces(credited)) == 1:
            label = credited
        net = _net(job, printer, label, cover or printer.back(label), width, height, thickness).turned(
            3 if turned else 0
        )
        marks = at((job.paper[0] - net.width) / 2, (job.paper[1] - net.height) / 2, net.marks)
        pages.append(job.press.page(Piece(*job.paper, marks)).marked(name))
    finishing = "Use cardstock. Cut the solid lines, fold the dashed ones, and glue the side tab."
    return job.printout(title, pages, "", finishing)


def _net(job: Job, printer: CardPrinter, label: Card, back: Piece, width: float, height: float, thick: float) -> Piece:
    """Side, front, side, back and glue tab in a row; a lid with a tuck at each end of the back."""
    top, dust, slope = thick + _TUCK, min(thick, 12 * MM), 2 * MM
    bottom, (a, b, c, d) = top + height, (thick, thick + width, 2 * thick + width, 2 * thick + 2 * width)

    def end(y: float, way: int) -> list[Point]:
        def flap(left: float, right: float) -> list[Point]:
            return [(left, y), (left + slope, y + way * dust), (right - slope, y + way * dust), (right, y)]

        lid, tip = y + way * thick, y + way * (thick + _TUCK)
        return [*flap(0, a), *flap(b, c), (c, lid), (c + 2 * slope, tip), (d - 2 * slope, tip), (d, lid), (d, y)]

    cut = [*end(top, -1), (d + _GLUE, top + slope), (d + _GLUE, bottom - slope), *reversed(end(bottom, 1))]
    folds = [[(x, top), (x, bottom)] for x in (a, b, c, d)] + [[(c, y), (d, y)] for y in (top - thick, bottom + thick)]
    folds += [[(left, y), (right, y)] for y in (top, bottom) for left, right in ((0, a), (b, d))]
    marks = group(
        painted([Polyline(cut, closed=True)], stroke=BLACK),
        strokes(folds, grey(0x77), 0.4, dashed=True),
        at(a + _EASE / 2, top + _EASE / 2, back.marks),
        at(c + _EASE / 2, top + _EASE / 2, printer.faces(label)[0].marks),
    )
    name = job.stamper(job.caption_layout(), label.color).loose(as_typed(label.name, "h3"), height, size=9.5)
    if name.height < thick:
        spine = Piece(height, thick, at(0, (thick - name.height) / 2, name.marks)).turned(1)
        marks += at(0, top, spine.marks) + at(b, top, spine.marks)
    return Piece(d + _GLUE, bottom + top, marks)
