"""The files that the cards page is handed: which it keeps, and where they go among those that it has."""

from pathlib import Path, PurePosixPath

import generator
from generator.card_files.artwork import looks_like_picture as is_picture
from generator.card_files.picture_folder import is_a_back
from generator.card_files.template_files import looks_like_template as is_template
from generator.web.arrivals import ending_in
from generator.web.order import Order
from generator.web.pages.wrong_files import refuse_other_pages_files

__all__ = ["is_picture", "is_template", "lists_in", "take_card_files"]
_is_for_a_template = ending_in(".ttf", ".otf", ".css")
_WANTED = "a spreadsheet, a JSON, YAML or Markdown file of cards, pictures or a template"


def lists_in(order: Order) -> list[str]:
    """Each is judged alone: those that the draft has were accepted as lists, whatever came later."""
    return [name for name, path in order.paths.items() if not is_picture(name) and generator.card_lists([path])]


def take_card_files(order: Order) -> None:
    if name := order.take("sample"):
        _use_sample(order, name)
    old, new = lists_in(order), set[str]()
    for number, arrival in enumerate(order.arrivals):
        # A text file that joins finished pictures is judged as if it had come with them.
        lists = generator.card_lists([*arrival.files.values(), *(() if old else order.paths.values())])
        if len(old) == 1 and len(arrival.files) == 1 and lists:
            # A corrected copy may have a new name, and its pictures are still where they were.
            arrival = arrival._replace(files={str(PurePosixPath(old[0]).with_name(lists[0].name)): lists[0]})
        order.arrivals[number] = arrival
        refuse_other_pages_files(order, arrival)
        new |= {name for name, path in arrival.files.items() if path in lists}

    def is_list(name: str) -> bool:
        return name in new or name in old

    names = order.take_files(is_list, extra=_is_for_the_cards, wanted=_WANTED, copies=True)
    _notice_a_back(order, names)


def _use_sample(order: Order, template: str) -> None:
    with order.blaming("template"):
        _, sample = generator.copy_card_template(template, order.folder / "sample")
    lists = lists_in(order)
    order.keep_files({name: path for name, path in order.paths.items() if name not in lists} | {sample.name: sample})
    order.form.pop("unticked", None)
    order.forget("earlier.")


def _is_for_the_cards(name: str) -> bool:
    return is_picture(name) or is_template(name) or _is_for_a_template(name)


def _notice_a_back(order: Order, names: list[str]) -> None:
    """Finished pictures find their own backs. For any other cards, a file called back is meant as that."""
    usable = [name for name in names if is_picture(name) or is_template(name)]
    if any(arrival.purpose == "back" for arrival in order.arrivals):
        if len(usable) != 1:
            order.refuse("files", "Choose one picture, or one template, for the back.")
        order.form["back"] = usable
    elif not order.text("back") and (backs := [name for name in usable if is_a_back(Path(name))]):
        has_fronts = any(is_picture(name) and not is_a_back(Path(name)) for name in order.files)
        if lists_in(order) or not has_fronts or is_template(backs[0]):
            order.form["back"] = backs[:1]
