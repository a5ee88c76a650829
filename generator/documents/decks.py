"""A game's rows as cards."""

from collections.abc import Sequence
from dataclasses import replace

from generator import limits
from generator.card import Card
from generator.colors import read_color
from generator.dice.values import as_row
from generator.documents.bodies import checked_icon
from generator.errors import RuinpressError
from generator.games.game import Game
from generator.games.printed import Deck, Face
from generator.names import key
from generator.rolling.adventure import setting
from generator.rolling.character import Character
from generator.rolling.scope import Scope, rows_of


def deck_title(game: Game, name: str | None) -> str:
    title, deck = game.deck(name)
    return Scope(game, setting(game, None)).text(deck.title) or title


def deck_cards(game: Game, deck: Deck) -> list[Card]:
    return scope_cards(Scope(game, setting(game, None)), deck)


@limits.metered
def scope_cards(scope: Scope, deck: Deck) -> list[Card]:
    return row_cards(_deck_scopes(scope, deck), deck)


@limits.metered
def hand_cards(character: Character, owner: str) -> list[Card]:
    """The cards that a character's player gets."""
    game, scope, cards = character.game, character.scope(), []
    for hand in game.spec.party.cards:
        if hand.each and scope.holds(hand.if_):
            rows = [as_row(inner.values["item"]) for inner in scope.each(scope.rows(hand.each), hand.where)]
            cards += row_cards(Scope(game, setting(game, None)).each(rows), game.deck(hand.deck)[1])
    return [replace(card, owner=owner) for card in cards]


@limits.metered
def table_cards(scope: Scope, owner: str) -> list[Card]:
    """The decks that the whole table shares."""
    game, cards = scope.game, []
    for hand in (hand for hand in game.spec.party.cards if not hand.each and scope.holds(hand.if_)):
        deck = game.deck(hand.deck)[1]
        rows = [as_row(inner.values["item"]) for inner in _deck_scopes(scope, deck)]
        cards += row_cards(scope.each(rows, hand.where), deck)
    return [replace(card, owner=owner) for card in cards]


def _deck_scopes(scope: Scope, deck: Deck) -> list[Scope]:
    return scope.each(scope.rows(deck.each) if deck.each else rows_of(scope.game, deck.cards), deck.where)


def row_cards(scopes: Sequence[Scope], face: Face) -> list[Card]:
    try:
        return [_card(scope, face) for scope in scopes]
    except RuinpressError as error:
        raise error.at(face.place_) from None


def _card(scope: Scope, face: Face) -> Card:
    look, group = scope.game.spec.look, scope.text(face.group)
    own_look = next((own_look for name, own_look in look.groups.items() if key(name) == key(group)), look)
    back_icon = own_look.icon.text or look.icon.text
    facts = ((scope.text(label), scope.markdown(text)) for label, text in face.facts)
    return Card(
        name=scope.text(face.name),
        text=scope.markdown(face.text),
        group=group,
        subtitle=scope.text(face.subtitle),
        cost=(cost := scope.text(face.cost)),
        unit=scope.text(face.unit) if cost else "",
        facts=tuple((label, text) for label, text in facts if text),
        flavor=scope.markdown(face.flavor),
        icon=checked_icon(scope.text(face.icon)) or back_icon,
        back_icon=back_icon,
        color=read_color(scope.text(face.color) or own_look.color.text or look.color.text),
        place=face.place_,
    )
