"""YAML to located data. Scalars stay text: `010`, `1:30` and `no` mean what the schema says."""

import re
from pathlib import Path
from typing import Any

import yaml

from generator import limits
from generator.errors import Place, Problem, RuinpressError, mistake, quoted
from generator.names import key
from generator.reading.files import read_text
from generator.reading.located import Fields, Items, Scalar, placed

_QUOTE = 'Put the text in "double quotes".'
_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
_COLON = re.compile(r"\s*:")
_SWALLOWED = re.compile(r"[ \t]+#[^\s#]")


def read_yaml(path: Path, problems: list[Problem] | None = None) -> Any:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, file: str, problems: list[Problem] | None = None, first_line: int = 1) -> Any:
    """Faults that leave the rest readable go to `problems` if it is given, and are raised if not."""
    if "\xa0" in text:  # copied from a web page; YAML would take such lines as not indented at all
        text = re.sub("(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text)
    reader = _Reader(text, file, first_line)
    try:
        data = reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + first_line
        raise mistake(
            "This line holds a control character.", "Delete it, or save the file as UTF-8.", Place(file, line)
        ) from None
    if problems is not None:
        problems += reader.problems
    elif reader.problems:
        raise RuinpressError(*reader.problems)
    return data


def _is_bare(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


class _Reader:
    """Builds from the parser's events, so that nesting and aliases are counted before they cost anything."""

    def __init__(self, text: str, file: str, first_line: int) -> None:
        self.file, self.lines, self.first_line = file, _BREAK.split(text), first_line
        self.next = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # each with its size and its depth
        self.size = self.deepest = 0
        self.problems: list[Problem] = []

    def document(self) -> Any:
        documents = []
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (data := self.node(event, 0)) != "":
                documents.append(data)
        if len(documents) > 1:
            raise mistake("A second document starts here.", "Remove the --- line above.", documents[1].place)
        return documents[0] if documents else placed(Scalar(""), Place(self.file, 1))

    def node(self, event: Any, depth: int) -> Any:
        place, before = Place(self.file, event.start_mark.line + self.first_line), self.size
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise mistake(f"Text cannot start with * as in {self.quote(place)}.", _QUOTE, place)
            value, size, height = self.anchors[event.anchor or ""]
            self.deepest = max(self.deepest, limits.within(depth + height, limits.NESTING, "levels of nesting", place))
            self.size = limits.within(self.size + size, limits.YAML_NODES, "values once aliases are expanded", place)
            return value
        self.size, around, self.deepest = self.size + 1, self.deepest, depth
        if self.size > limits.YAML_NODES:
            limits.within(self.size, limits.YAML_NODES, "values", place)
        if event.tag:
            self.report(f"YAML drops the word that starts with ! in {self.quote(place)}.", _QUOTE, place)
        if isinstance(event, yaml.ScalarEvent):
            value = placed(Scalar(event.value.strip()), place)
            self.size += len(value) // 100
            end: Any = event.end_mark
            if not event.style and end.line < len(self.lines) and _SWALLOWED.match(self.lines[end.line], end.column):
                hint = f"{_QUOTE} For a comment, put a space after the #."
                self.report(f"YAML drops everything after the # in {self.quote(place)}.", hint, place)
        else:
            limits.within(depth, limits.NESTING, "levels of nesting", place)
            parts, events = [], []
            while not isinstance(part := self.next(), yaml.CollectionEndEvent):
                parts.append(self.node(part, depth + 1))
                if event.flow_style:
                    events.append(part)
            listed = isinstance(event, yaml.SequenceStartEvent)
            if event.flow_style:
                parts = self.without_split_text(parts, events, listed)
            value = placed(Items(parts), place) if listed else self.mapping(parts, place)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before, self.deepest - depth
        if around > self.deepest:
            self.deepest = around
        return value

    def report(self, message: str, hint: str, place: Place) -> None:
        self.problems.append(Problem(message, hint, place))
        if len(self.problems) >= limits.PROBLEMS:
            raise RuinpressError(*self.problems)

    def mapping(self, parts: list[Any], place: Place) -> Fields:
        fields, seen, merged = placed(Fields(), place), dict[str, int](), []
        for name, value in zip(parts[::2], parts[1::2], strict=True):
            if not isinstance(name, Scalar):
                raise mistake(f"Text cannot start with a bracket as in {self.quote(place)}.", _QUOTE, place)
            if name == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key(name) in seen:
                message = f"{quoted(name)} is repeated: it is also on line {seen[key(name)]}."
                self.report(message, "Remove or rename one of them.", name.place)
            else:
                fields[name], seen[key(name)] = value, name.place.line
        for other in merged:
            if not isinstance(other, dict):
                raise mistake("<< needs a mapping to merge.", "Give it an alias of one, such as *base.", place)
            for name, value in other.items():
                if key(name) not in seen:
                    fields[name], seen[key(name)] = value, place.line
        return fields

    def without_split_text(self, parts: list[Any], events: list[Any], listed: bool) -> list[Any]:
        """Inside brackets a comma ends the text: `[1,000 gp]` is two items and `{text: a, b}` has a key `b`."""
        kept: list[Any] = []
        step = 1 if listed else 2
        for index in range(0, len(parts), step):
            part, event, split = parts[index], events[index], False
            if isinstance(part, Scalar) and kept and isinstance(kept[-1], Scalar):
                if listed and re.match(r"0\d\d\b|\d{3} +\w", part) and kept[-1][-1:].isdigit():
                    split = event.start_mark.index == events[index - 1].end_mark.index + 1 and _is_bare(event)
                elif not listed and parts[index + 1] == "":
                    split = not _COLON.match(self.lines[event.end_mark.line], event.end_mark.column)
            if split:
                is_decimal = re.fullmatch(r"\d\d?", part) and kept[-1][-1:].isdigit()
                hint = f"{_QUOTE} For a decimal, use a point." if is_decimal else _QUOTE
                self.report(f"YAML cuts the text at the comma before {quoted(part)}.", hint, part.place)
            else:
                kept += parts[index : index + step]
        return kept

    def quote(self, place: Place) -> str:
        return quoted(self.lines[min(place.line - self.first_line, len(self.lines) - 1)])

    def explain(self, error: yaml.MarkedYAMLError) -> RuinpressError:
        unclosed = "quoted scalar" in (error.context or "") or "flow" in (error.context or "")
        colonless = "simple key" in (error.context or "")
        mark = error.context_mark if unclosed or colonless else error.problem_mark
        index = mark.line if mark else 0
        place = Place(self.file, index + self.first_line)
        if "nesting" in (error.problem or ""):  # the scanner looks ahead, and may get there before we do
            return mistake("Too many levels of nesting.", f"The limit is {limits.NESTING}.", place)
        line = self.lines[min(index, len(self.lines) - 1)]
        near = "\n".join(self.lines[max(index - 1, 0) : index + 1])  # a missed colon shows on the next line
        if "\t" in line:
            hint = "Use spaces, not tabs."
        elif line.startswith("```"):
            hint = "Delete the ``` lines that were copied with the text."
        elif re.search("[-:]\xa0", near):
            hint = "This line or the one above has a no-break space, as web pages do. Type its spaces again."
        elif colonless:
            hint = "Put a colon and a space after the key, or indent this line if it continues the one above."
        elif unclosed:
            hint = "Close the quote or bracket that opens here, and quote text that holds brackets, commas or \\."
        else:
            hint = 'Check the indentation, and quote text that holds ": " or starts with * { [ or \'.'
        return mistake(f"Cannot read {self.quote(place)}: {error.problem}.", hint, place)
