"""The printer's test sheet, and saving what it shows."""

import re

import generator
from generator.web.order import Order

_MOST_MM = 10


def calibrate(order: Order) -> None:
    """A field is in the form only once it is typed in, so the others show what is saved, whoever saved it."""
    order.view["saved"] = saved = generator.load_settings()
    paper = order.choice("usual", ("letter", "a4")) if order.text("usual") else saved.paper
    right, down = _millimetres(order, "right", saved.right), _millimetres(order, "down", saved.down)
    if order.action == "save":  # never a preview, which any address can start
        generator.save_settings(paper, right, down)
        order.forget("right", "down", "usual", "paper")
        order.view["saved"] = saved = generator.load_settings()
        order.preview(generator.calibration())
    else:
        order.deliver(lambda: generator.calibration(paper=paper), "calibration")
    order.view["is_saved"] = (paper, right, down) == (saved.paper, saved.right, saved.down)


def _millimetres(order: Order, name: str, saved: float) -> float:
    if not (text := order.text(name).replace(",", ".").replace("−", "-")):
        return saved
    if not (re.fullmatch(r"[-+]?([0-9]{1,2}(\.[0-9]{1,3})?|\.[0-9]{1,3})", text) and abs(float(text)) <= _MOST_MM):
        order.refuse(name, f"Use a number from -{_MOST_MM} to {_MOST_MM}, such as 1.5.")
    return float(text)
