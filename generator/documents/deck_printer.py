"""Each card's fronts with what lies behind them, whether they are ours, a template's or finished pictures."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import repeat

from generator.card import Back, Card
from generator.cores import on_all_cores
from generator.documents.card_faces import CardPrinter
from generator.documents.card_pictures import PicturePrinter
from generator.documents.templated_cards import TEXT_BACK, TemplatePrinter
from generator.errors import NOWHERE, Place, Problem, quoted
from generator.markup import escape
from generator.names import counted
from generator.press.interface import EMPTY, Piece

Pair = tuple[Piece, Piece | None]
_NOTES = 5
_CHUNK = 20  # cards
_LIKE_A_FILE = re.compile(r"[\w ./\\-]*\w\.(?!com$|org$|net$)[a-z]{3,4}|[\w.-]+[/\\][a-z][\w./\\-]+")


class DeckPrinter:
    def __init__(self, usual: CardPrinter, cards: Sequence[Card], layout: str, picture_bleed: float | None) -> None:
        self._job, self._usual, self._cards = usual.job, usual, cards
        self._backless = [card for card in cards if card.finished and not card.back]
        is_one_sided = layout.startswith("duplex") and len(self._backless) == len(cards)
        self.layout = "fronts" if is_one_sided else layout
        self._pictures = PicturePrinter(usual.job, usual.size, picture_bleed)
        self._templates = TemplatePrinter(usual.job, usual.size, cards, self._pictures)
        self._text_back = lru_cache(None)(self._make_text_back)
        self._has_usual_front = self._has_usual_back = False
        self._deck_backs: dict[int, Piece] = {}  # by id, since most cards share one
        self._file_names: dict[str, Place] = {}  # texts on backs that may be meant as pictures
        self._wants_backs = layout != "fronts"

    @property
    def uses_icons(self) -> bool:
        return self._has_usual_front or self._has_usual_back or self._templates.uses_icons

    def each_cards_pairs(self) -> Iterator[list[Pair]]:
        def usual_faces(card: Card) -> list[Piece]:
            return [] if card.template or card.finished else self._usual.faces(card)

        has_usual = any(not (card.template or card.finished) for card in self._cards)
        faces = on_all_cores(usual_faces, self._cards, _CHUNK, learners=[self._job.press]) if has_usual else repeat([])
        return map(self._pairs, self._cards, faces)

    def _pairs(self, card: Card, usual_faces: Sequence[Piece] = ()) -> list[Pair]:
        faces = self._faces(card, usual_faces)
        if self.layout == "fronts":
            return [(face, None) for face in faces]
        if card.back:  # long text goes on further cards, since the user has said what is on the back
            back = self._own_back(card, card.back)
            if card.back.is_the_decks:
                self._deck_backs[id(back)] = back
            return [(face, back) for face in faces]
        if len(faces) % 2:
            faces = [*faces, self._usual_back(card)]
        return list(zip(faces[::2], faces[1::2], strict=True))

    def _faces(self, card: Card, usual: Sequence[Piece]) -> list[Piece]:
        if card.template:
            return self._templates.faces(card, card.template)
        if card.finished and card.picture:
            return [self._pictures.front(card.picture)]
        self._has_usual_front |= card.picture is None  # the picture takes the icon's place
        return list(usual) or self._usual.faces(card)

    def _usual_back(self, card: Card) -> Piece:
        if card.finished:
            return Piece(*self._usual.size, EMPTY)
        self._has_usual_back = True
        return self._usual.back(card, credited=self.layout == "single")

    def _own_back(self, card: Card, back: Back) -> Piece:
        color = "" if back.is_the_decks else card.color  # a deck's back must not give the card away
        if back.picture:
            return self._pictures.back(back.picture, card.picture if card.finished else None)
        if back.template:
            return self._templates.faces(replace(card, color=color), back.template, may_continue=False)[0]
        label = Card(self._usual.title) if back.is_the_decks else Card(card.name, color=color, place=card.place)
        if _LIKE_A_FILE.fullmatch(back.text):
            self._file_names.setdefault(back.text, NOWHERE if back.is_the_decks else card.place)
        text = self._templates.with_columns(back.text, card) if "<" in back.text else back.text
        return self._text_back(replace(label, text=text))

    def _make_text_back(self, label: Card) -> Piece:
        return self._templates.faces(label, TEXT_BACK, may_continue=False)[0]

    def cover(self) -> Piece | None:
        """A back for the whole deck, which gives no card away. None if one of ours will do."""
        if len(set(map(self._job.press.checksum, self._deck_backs.values()))) == 1:
            return next(iter(self._deck_backs.values()))
        return None if self.uses_icons else self._text_back(Card(self._usual.title, escape(self._usual.title)))

    def finish(self) -> list[Pair]:
        """Raise what did not fit, add the notes to the job's, and give a card for the icons' credit if one is needed.

        Sheets have that credit in their margins, and single cards on our own backs.
        """
        self._templates.refuse_misfits()
        notes = self._job.press.notes
        notes += [*self._templates.notes(), *self._pictures.notes(), *self._notes_on_backs()]
        for text, place in list(self._file_names.items())[:_NOTES]:
            hint = "For a picture, give its whole name, ending in .png or .jpg."
            notes.append(Problem(f"The back {quoted(text)} is printed as words.", hint, place))
        if self.layout != "single" or not self.uses_icons or self._has_usual_back:
            return []
        notes.append(Problem("The last card is for the icons' credit, since this deck has no other place for it."))
        first = self._cards[0]
        text = self._job.say("icon_credit").replace(", ", ",\n")
        credit = Card(self._usual.title, text, icon=first.back_icon, color=first.color)
        return self._pairs(replace(credit, back=first.back if first.back and first.back.is_the_decks else None))

    def _notes_on_backs(self) -> list[Problem]:
        if not self._wants_backs:
            has_backs = any(card.back for card in self._cards)
            return [Problem("The fronts layout leaves out the cards' own backs.")] if has_backs else []
        hint = "For a back, add a picture named back.png."
        if self.layout == "fronts":
            return [Problem("The pictures have no backs, so they print on one side.", hint)]
        if self._backless:
            count, first = counted(len(self._backless), "card"), quoted(self._backless[0].name)
            return [Problem(f"The back is blank on {count}, starting with {first}.", hint)]
        return []
