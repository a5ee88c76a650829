"""A formula: its text, its tree, and where it was typed."""

from dataclasses import dataclass, field
from functools import cached_property

from generator.dice.compiling import AmountCode, Code, ListCode, compiled, compiled_amount, compiled_list
from generator.dice.nodes import Dice, Name, Node, walk
from generator.errors import NOWHERE, Place
from generator.names import key


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node = field(hash=False)
    place: Place = field(default=NOWHERE, compare=False)

    def __reduce__(self) -> tuple[type["Formula"], tuple[str, Node, Place]]:
        """Without its compiled code, which cannot be pickled."""
        return Formula, (self.text, self.tree, self.place)

    @cached_property
    def code(self) -> Code:
        return compiled(self.tree)

    @cached_property
    def amount_code(self) -> AmountCode:
        return compiled_amount(self.tree)

    @cached_property
    def list_code(self) -> ListCode:
        return compiled_list(self.tree)

    @cached_property
    def key(self) -> str:
        return key(self.text)

    @cached_property
    def names(self) -> tuple[Name, ...]:
        return tuple(node for node in walk(self.tree) if isinstance(node, Name))

    @cached_property
    def reads(self) -> frozenset[str]:
        """Each name that it reads, without the fields after it."""
        return frozenset(name.name for name in self.names)

    @cached_property
    def has_dice(self) -> bool:
        return any(isinstance(node, Dice) for node in walk(self.tree))

    @property
    def lone_name(self) -> str:
        """The name, if that is all there is."""
        return self.tree.name if isinstance(self.tree, Name) and not self.tree.fields else ""
