"""A game's deck or the user's own list, ticked and laid out."""

from typing import Any

import generator
from generator import Card, CardList, Game, Printout, RuinpressError
from generator.web.order import Order, Stopped
from generator.web.pages.card_arrivals import take_card_files
from generator.web.pages.card_choice import chosen_cards
from generator.web.pages.card_design import Design, chosen_design
from generator.web.pages.card_source import game_deck, own_cards

_last: dict[object, Printout] = {}  # turning a page or searching must not lay the deck out again


def cards(order: Order) -> None:
    order.view |= {"sizes": generator.SIZES, "layouts": generator.LAYOUTS, "roles": generator.ROLES}
    take_card_files(order)
    stock, game, design = order.stock(large=True), order.game(), chosen_design(order)
    if order.action == "template":
        return _copy_template(order)
    order.view["is_own"] = True  # until it is known not to be
    if own := own_cards(order, design):
        chosen = chosen_cards(order, own, "unticked")
    else:
        order.view["is_own"] = False
        deck = game_deck(order, game)
        chosen = chosen_cards(order, deck, f"unticked.{order.text('game')}.{order.text('deck')}")
    # Finished pictures are the user's own, so they must not carry the game's credit.
    look = None if (own and order.text("plain")) or all(card.finished for card in chosen.cards) else game
    options = _printing(order, stock)
    if order.outcome.problems:
        raise Stopped
    ending = ".png" if order.action == "png" else ""
    order.deliver(lambda: _printout(order, look, chosen, design, options), chosen.title, "cards", ending=ending)


def _copy_template(order: Order) -> None:
    name = order.choice("template", generator.card_templates())
    generator.copy_card_template(name, order.folder / name)
    order.deliver_folder(order.folder / name, "Unzip it, edit the two files, and drop them on this page.")


def _printing(order: Order, stock: dict[str, Any]) -> dict[str, Any]:
    """The API's options. A field that the page hides for this service or layout has no effect."""
    if (size := order.choice("size", (*generator.SIZES, "other"))) == "other":
        size = order.text("other_size", "63x88")
    layout, service = order.choice("layout", generator.LAYOUTS), order.choice("service", ("", *generator.SERVICES))
    box = bool(order.text("box")) and service != "tts"
    if service:
        return stock | {"size": size, "service": service, "box": box, "paper": stock["paper"] if box else None}
    separate = order.choice("separate", ("", "same", "reversed")) if layout.startswith("duplex") else ""
    return stock | {"size": size, "layout": layout, "separate": separate or None, "box": box}


def _printout(order: Order, look: Game | None, chosen: CardList, design: Design, options: dict[str, Any]) -> Printout:
    printer = generator.load_settings()
    key = (look, chosen.cards, chosen.title, order.text("files"), design, printer.right, printer.down, *options.items())
    if key not in _last:
        with order.blaming("other_size" if order.text("size") == "other" else "size"):  # a trial with no long text
            generator.cards(look, [Card("A")], **{name: each for name, each in options.items() if name != "box"})
        _last.clear()
        try:
            _last[key] = generator.cards(look, chosen, progress=order.progress, **design._asdict(), **options)
        except RuinpressError as error:
            with order.blaming("files" if _is_about_an_arrival(order, error) else ""):
                raise
    order.view["print_notes"] = [str(order.reworded(note)) for note in _last[key].notes]
    return _last[key]


def _is_about_an_arrival(order: Order, error: RuinpressError) -> bool:
    """A damaged picture or template shows itself only when it is printed."""
    names = [name.rpartition("/")[2] for arrival in order.arrivals for name in arrival.files]
    return any(name in problem.place.file or name in problem.message for problem in error.problems for name in names)
