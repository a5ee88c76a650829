"""The sections of a game that say what is printed."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from generator.dice.wording import Wording, wording
from generator.games.model import NO_TEXT, AnyCase, Label, Model, Several, Sum, Text, Words, problems_so_far, report
from generator.games.steps import Recipe, Source

Frame = Literal["chamfer", "round", "box", "torn", "tab"]
Share = Annotated[float, Field(ge=0.1, le=100)]
BLOCKS = ("scores", "badges", "track", "list", "notes", "tips", "checkbox")


def _columns(value: Any) -> Any:
    return (
        list(value.items())
        if isinstance(value, dict)
        else [("", cell) for cell in value]
        if isinstance(value, list)
        else value
    )


Columns = Annotated[
    tuple[tuple[Text, Text], ...], BeforeValidator(_columns), WithJsonSchema({"type": ["object", "array"]})
]


class Part(Model):
    """Text, or a table or text for each of some rows."""

    each: Sum | None = None
    where: Sum | None = None
    sort: Sum | None = None
    show: Columns = ()
    icon: Text = NO_TEXT
    portrait: Text = NO_TEXT
    text: Text = NO_TEXT
    markdown: tuple[Text, ...] = ()  # the lines of a file, each with its own place
    body: "Body" = ()
    slots: Sum | None = None
    takes: Sum | None = None
    if_: Sum | None = None

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _slots_fit(self) -> Self:
        if self.takes and not self.slots:
            report("takes needs slots to take.", "Add slots: and how many there are.", self.takes.place)
        if self.slots and (self.body or self.markdown or (self.show and self.text)):
            report("A slot holds one line.", "Give the part either show or text, and no body.", self.place_)
        return self


Body = Annotated[tuple[Part, ...], Several]


class Section(Model):
    """A titled stretch of a page."""

    body: Body = ()
    icon: Text = NO_TEXT
    columns: Annotated[int, Field(ge=1, le=3)] = 2
    new_page: bool = False
    if_: Sum | None = None

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"body": value}


Pages = dict[Text, Section]


class Figure(Model):
    """A score, badge or tip."""

    label: Text
    value: Text = NO_TEXT
    note: Text = NO_TEXT
    die: Text = NO_TEXT
    text: Text = NO_TEXT
    blank: Text = NO_TEXT
    ticked: Sum | None = None
    if_: Sum | None = None

    @model_validator(mode="after")
    def _value_or_box(self) -> Self:
        if self.ticked and (self.value or self.text):
            report("A tick box has no value or text.", "Remove that, or remove ticked.", self.ticked.place)
        return self


class Block(Model):
    """One box of a sheet."""

    scores: tuple[Figure, ...] = ()
    badges: tuple[Figure, ...] = ()
    tips: tuple[Figure, ...] = ()
    track: Text = NO_TEXT
    list: Text = NO_TEXT
    notes: Text = NO_TEXT
    checkbox: Text = NO_TEXT
    ticked: Sum | None = None
    value: Sum | None = None
    ticks: Annotated[Literal["boxes", "circles"], AnyCase] = "boxes"
    body: Body = ()
    blank: Text = NO_TEXT
    note: Text = NO_TEXT
    width: Share | None = None
    height: Share | None = None
    if_: Sum | None = None

    @property
    def kind(self) -> str:
        return next((kind for kind in BLOCKS if getattr(self, kind)), "notes")

    @property
    def title(self) -> Wording:
        return self.track or self.list or self.notes or self.checkbox

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.scores or self.badges or self.tips

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        misspelt = any(problem.place == self.place_ for problem in problems_so_far())
        if sum(bool(getattr(self, kind)) for kind in BLOCKS) != 1 and not misspelt:
            report("A block needs exactly one kind.", f"Use one of: {', '.join(BLOCKS)}.", self.place_)
        if self.track and not self.value:
            report(f'The track "{self.track.text}" has no value.', "Add value: and a formula.", self.place_)
        if self.checkbox and self.value:
            report("A checkbox has no value.", "Write ticked: and when it starts ticked.", self.value.place)
        if (self.ticked and not self.checkbox) or any(tip.ticked for tip in self.tips):
            report("Only a checkbox, a badge or a score can be ticked.", "Write checkbox: and its label.", self.place_)
        return self


class FormSlot(Model):
    """A place on a PDF, in millimetres from the top left of its page."""

    text: Text
    page: Annotated[int, Field(ge=1)] = 1
    x: Annotated[float, Field(ge=0, le=5000)]
    y: Annotated[float, Field(ge=0, le=5000)]
    width: Annotated[float, Field(ge=2, le=5000)]
    height: Annotated[float, Field(ge=2, le=5000)]
    size: Annotated[float, Field(ge=0, le=200)] = 0
    align: Annotated[Literal["left", "center", "right"], AnyCase] = "left"
    lines: bool = False
    tick: bool = False
    label: Words = ""


class Sheet(Model):
    """A character sheet."""

    icon: Text = NO_TEXT
    portrait: Text = NO_TEXT
    color: Text = NO_TEXT
    subtitle: Text = NO_TEXT
    xp: Annotated[int, Field(ge=0, le=20)] = 0
    rows: tuple[Annotated[tuple[Block, ...], Several], ...] = ()
    back: Pages = {}
    form: Label = ""
    fields: dict[Label, Text] = {}
    slots: Annotated[tuple[FormSlot, ...], Several] = ()

    @model_validator(mode="after")
    def _has_its_form(self) -> Self:
        if (self.fields or self.slots) and not self.form:
            report("Fields and slots belong to a PDF.", "Add form: and the name of its file.", self.place_)
        return self


class Face(Model):
    """What a card shows."""

    # Made when needed, since the first formula builds the parser.
    name: Text = Field(default_factory=lambda: wording("<name>"))
    icon: Text = Field(default_factory=lambda: wording("<icon>"))
    text: Text = Field(default_factory=lambda: wording("<text>"))
    color: Text = NO_TEXT
    group: Text = NO_TEXT
    subtitle: Text = NO_TEXT
    cost: Text = NO_TEXT
    unit: Text = NO_TEXT
    facts: Columns = ()
    flavor: Text = NO_TEXT


class Deck(Face):
    """A card for each row of a table."""

    title: Text = NO_TEXT
    each: Sum | None = None
    cards: Source = None
    where: Sum | None = None

    @model_validator(mode="after")
    def _has_rows(self) -> Self:
        if bool(self.each) == bool(self.cards) or isinstance(self.cards, str):
            report("A deck needs its rows.", "Give each: a table's name, or cards: a list of rows.", self.place_)
        return self


class Loot(Model):
    """Tables to roll on, and rolled hauls."""

    tables: Pages = {}
    recipe: Recipe = ()
    haul: Body = ()
    finds: Sum | None = None
    outside: Face | None = None
    inside: Face = Field(default_factory=lambda: Face.model_construct())


class PlayersHandout(Model):
    """A page that the players find."""

    title: Text = NO_TEXT
    icon: Text = NO_TEXT
    body: Body


class Adventure(Model):
    """An adventure: how it is rolled, the GM's pages, and what the players are handed."""

    recipe: Recipe
    opening: Body = ()
    page: Pages = {}
    differ: Annotated[tuple[Sum, ...], Several] = ()
    foes: Sum | None = None
    finds: Sum | None = None
    handout: PlayersHandout | None = None
    clues: Deck | None = None


class Hand(Model):
    """Cards that each character gets; without `each`, a whole deck for the table."""

    deck: str
    each: Sum | None = None
    where: Sum | None = None
    if_: Sum | None = None


class Initiative(Model):
    """Markers for the order of play."""

    each_character: bool = False
    markers: Source = None


class Funnel(Model):
    """A level at which each player runs several characters."""

    level: int = 0
    characters: Annotated[int, Field(ge=1, le=4)] = 4


class Party(Model):
    """What makes a good table, and what the GM sees of it."""

    mix: Annotated[tuple[Sum, ...], Several] = ()
    differ: Annotated[tuple[Sum, ...], Several] = ()
    avoid: Annotated[tuple[Sum, ...], Several] = ()
    bond: Text = NO_TEXT
    pitch: Text = NO_TEXT
    tent: Text = NO_TEXT
    roster: Columns = ()
    cards: Annotated[tuple[Hand, ...], Several] = ()
    foe_hits: Sum | None = None
    hero_hits: Sum | None = None
    initiative: Initiative | None = None
    funnel: Funnel | None = None


class Group(Model):
    """The colour and icon of a group of cards."""

    color: Text = NO_TEXT
    icon: Text = NO_TEXT


class Look(Model):
    """Colours, fonts and shapes."""

    color: Text = wording("#1f4f9e")
    icon: Text = wording("rolling-dices")
    heading_font: Text = wording("Chakra Petch")
    body_font: Text = wording("Fira Sans")
    frame: Annotated[Frame, AnyCase] = "round"
    badge: Annotated[Literal[Frame, "hexagon", "circle", "shield", "diamond"], AnyCase] = "circle"
    groups: dict[str, Group] = {}
