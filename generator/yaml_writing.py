"""Data as YAML: a new file, or changes to a user's file that leave its comments and layout."""

import re
from collections import Counter
from copy import copy
from difflib import SequenceMatcher
from functools import cache, lru_cache
from io import StringIO
from typing import Any

import yaml
from yaml.representer import SafeRepresenter
from yaml.resolver import Resolver

from generator.errors import mistake
from generator.names import key

_WIDTH = 100_000


class OneLine(dict[str, Any]):
    """A mapping that is written on one line."""


_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_MAPPING_STARTS = {is_flat: yaml.MappingStartEvent(None, None, True, flow_style=is_flat) for is_flat in (False, True)}
_LIST_START = yaml.SequenceStartEvent(None, None, True, flow_style=False)
_MAPPING_END, _LIST_END = yaml.MappingEndEvent(), yaml.SequenceEndEvent()


def dump_yaml(data: Any) -> str:
    """It goes straight to PyYAML's emitter, in a third of the time that `yaml.dump` takes."""
    events: list[yaml.Event] = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    _add_events(data, events)
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=_WIDTH))


def _add_events(data: Any, events: list[yaml.Event]) -> None:
    if isinstance(data, dict):
        events.append(_MAPPING_STARTS[isinstance(data, OneLine)])
        for name, item in data.items():
            events.append(_scalar(name))
            _add_events(item, events)
        events.append(_MAPPING_END)
    elif isinstance(data, (list, tuple)):
        events.append(_LIST_START)
        for item in data:
            _add_events(item, events)
        events.append(_LIST_END)
    else:
        events.append(_scalar(data))


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: object) -> yaml.Event:
    """A text that would be read as something else gets quotes."""
    node: Any = SafeRepresenter().represent_data(value)
    is_plain = Resolver().resolve(yaml.ScalarNode, node.value, (True, False)) == node.tag
    return yaml.ScalarEvent(None, node.tag, (is_plain, isinstance(value, str)), node.value)


def as_text(data: Any) -> Any:
    """Data as our reader would give it back, for comparing: every scalar as text, and keys in one spelling."""
    if isinstance(data, dict):
        return {key(str(name)): as_text(item) for name, item in data.items()}
    if isinstance(data, list | tuple):
        return [as_text(item) for item in data]
    return str(data).lower() if isinstance(data, bool) else str(data).strip()


def edit_yaml(text: str, old: Any, new: Any) -> str:
    """`text` with the changes that turn `old`, which is what it means, into `new`. All else stays as typed."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    editor = YAML()
    editor.Resolver, editor.preserve_quotes, editor.width = _text_resolver(), True, _WIDTH
    editor.representer.add_representer(OneLine, _one_line)
    head = re.match(r"(?:[ \t]*(?:#.*)?\n|---[ \t]*\n)*", text)[0]  # type: ignore[index]
    body = re.sub("(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text[len(head) :])
    if not body.startswith("-") and (indented := re.search(r"(?m)^\w.*:\s*\n( +)- ", body)):
        editor.indent(mapping=2, sequence=len(indented[1]) + 2, offset=len(indented[1]))
    try:
        editor.dump(_edited(editor.load(body), old, new), output := StringIO())
    except YAMLError:
        raise mistake("This YAML is too unusual to edit.", "Write it without tags or repeated keys.") from None
    return head + _with_all_comments(body, output.getvalue())


def _with_all_comments(before: str, after: str) -> str:
    """ruamel.yaml drops the comment lines that follow some items in braces. They go back where they stood."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    lost = Counter(line.strip() for line in old if line.lstrip().startswith("#")) - Counter(map(str.strip, new))
    if not lost:
        return after
    lines: list[str] = []
    matcher = SequenceMatcher(None, [line.strip() for line in old], [line.strip() for line in new])
    for change, start, end, first, last in matcher.get_opcodes():
        waiting = new[first:last]
        for line in old[start:end] if change != "equal" else ():
            if lost[line.strip()] > 0:
                lost[line.strip()] -= 1
                lines.append(line.rstrip("\n") + "\n")
            elif waiting:
                lines.append(waiting.pop(0))
        lines += waiting
    return "".join(lines)


@cache
def _text_resolver() -> Any:
    """Scalars stay text, as in our reader, so that 010, +1 and 1.50 come back as they were typed."""
    from ruamel.yaml.resolver import VersionedResolver

    class TextResolver(VersionedResolver):
        def add_version_implicit_resolver(self, version: Any, tag: Any, pattern: Any, first: Any) -> None:
            if tag.endswith(":merge"):
                super().add_version_implicit_resolver(version, tag, pattern, first)
            elif tag.endswith(":null"):
                super().add_version_implicit_resolver(version, tag, re.compile("^$"), [""])

    return TextResolver


def _one_line(representer: Any, data: OneLine) -> Any:
    return representer.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)


def _edited(node: Any, old: Any, new: Any) -> Any:
    if as_text(old) == as_text(new):
        return node
    if all(isinstance(each, dict) for each in (node, old, new)):
        return _edited_mapping(_own_copy(node), {key(name): item for name, item in old.items()}, new)
    if all(isinstance(each, list) for each in (node, old, new)) and len(node) == len(old):
        node = _own_copy(node)
        for index, item in enumerate(new):
            if index < len(old):
                node[index] = _edited(node[index], old[index], item)
            else:
                node.append(_typed(item))
        for index in reversed(range(len(new), len(old))):
            del node[index]
        return node
    return _typed(new)


def _edited_mapping(node: Any, old: dict[str, Any], new: dict[str, Any]) -> Any:
    spellings, position = {key(str(name)): name for name in node}, 0
    for name in old.keys() - map(key, new):
        node.pop(spellings.get(name), None)
    for name, item in new.items():
        if (typed := spellings.get(key(name))) is not None:
            node[typed] = _edited(node[typed], old.get(key(name), ""), item)
            position = list(node).index(typed) + 1
        elif key(name) not in old or as_text(old[key(name)]) != as_text(item):
            node.insert(position, name, _typed(item))
            position += 1
    return node


def _own_copy(node: Any) -> Any:
    """An alias elsewhere may share the node, and must not change with it."""
    own: Any = node.copy() if isinstance(node, dict) else type(node)(node)
    node.copy_attributes(own)
    if node.anchor.value:
        own._yaml_anchor = copy(node.anchor)
        own.yaml_set_anchor(None)
    return own


def _typed(data: Any) -> Any:
    """New data as text, in quotes where another YAML reader would take it for a number or a date."""
    from ruamel.yaml.scalarstring import SingleQuotedScalarString

    if isinstance(data, dict):
        typed = {str(name): _typed(item) for name, item in data.items()}
        return OneLine(typed) if isinstance(data, OneLine) else typed
    if isinstance(data, list | tuple):
        return [_typed(item) for item in data]
    if isinstance(data, str):
        return SingleQuotedScalarString(data) if dump_yaml(str(data)).startswith("'") else str(data)
    return as_text(data)
