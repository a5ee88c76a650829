"""JSON Schemas for editors, generated from the models and widened to everything that the readers accept."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from generator.errors import did_you_mean, mistake, quoted
from generator.games.event import Event
from generator.games.labels import default_labels
from generator.games.model import Model, Several
from generator.games.spec import GameSpec
from generator.games.steps import STEP_SCHEMA, WORDS, Step

Schema = dict[str, Any]

_SCALAR = {"type": ["string", "number", "boolean"]}
_ROW = {"type": ["string", "number", "boolean", "object"]}
_ROWS = {"type": "array", "items": _ROW}
_TABLE = {
    "description": "A list of rows, a mapping of ranges such as 2-5 to rows, or a table pasted as a block of text.",
    "type": ["array", "object", "string"],
    "pattern": r"\n|^remove$",
    "items": _ROW,
    "properties": {
        "roll": _SCALAR,
        "by": _SCALAR,
        "file": _SCALAR,
        "table": _SCALAR,
        "odds": _SCALAR,
        "each": {"type": "object"},
        "rows": _ROWS | {"type": ["array", "string"], "pattern": r"\n"},
        "add": _ROWS,
        "remove": _ROWS,
    },
    "patternProperties": {r"^[-−]?[0-9]": _ROW},
    "additionalProperties": False,
}


class _Writer(GenerateJsonSchema):
    """Adds the short forms: one item for a list, and bare text for a mapping."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> Schema:
        written, default = self.generate_inner(schema["schema"]), schema.get("default")
        return written | {"default": default} if default and type(default) in (str, int, bool) else written

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def str_schema(self, schema: Any) -> Schema:
        return super().str_schema(schema) | _SCALAR

    def bool_schema(self, schema: Any) -> Schema:
        return {"enum": [True, False, "yes", "no"]}  # editors read YAML 1.2, where yes is text

    def function_before_schema(self, schema: Any) -> Schema:
        written = super().function_before_schema(schema)
        if schema["function"]["function"] is Several.func:
            return {"anyOf": [written, written["items"]]}
        return written

    def model_schema(self, schema: Any) -> Schema:
        written = super().model_schema(schema)
        if isinstance(spelled := schema["cls"].spell_out("text"), dict):
            (name,) = spelled
            return {"anyOf": [written, {"allOf": [written["properties"][name]], "not": {"type": "object"}}]}
        return written


class _GameWriter(_Writer):
    """Any file of a game may be one of several, or house rules: keys may be missing, removed or added to."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False

    def model_field_schema(self, schema: Any) -> Schema:
        return _amendable(super().model_field_schema(schema))

    def dict_schema(self, schema: Any) -> Schema:
        return {"type": "object", "additionalProperties": _amendable(self.generate_inner(schema["values_schema"]))}


def _amendable(schema: Schema) -> Schema:
    if "string" in schema.get("type", ()):
        return schema
    forms = schema.get("anyOf", [schema])
    additions = [_addition(form) for form in forms if form.get("type") == "array"]
    return {"anyOf": [*forms, *additions, {"const": "remove"}]}


def _addition(array: Schema) -> Schema:
    more = {"add": {"anyOf": [array, array["items"]]}}
    return {"type": "object", "properties": more, "required": ["add"], "additionalProperties": False}


def json_schema(kind: str = "game") -> Schema:
    """The schema of a game's files, or with "event", of an event file."""
    kinds: dict[str, tuple[type[Model], type[_Writer]]] = {"game": (GameSpec, _GameWriter), "event": (Event, _Writer)}
    if kind not in kinds:
        raise mistake(f"There is no schema for {quoted(kind)}.", did_you_mean(kind, kinds))
    model, writer = kinds[kind]
    schema: Schema = {"$schema": writer.schema_dialect} | model.model_json_schema(schema_generator=writer)
    if model is GameSpec:
        labels = {name: _SCALAR | {"default": text} for name, text in default_labels().items()}
        schema["properties"] |= {
            "tables": {"type": "object", "additionalProperties": _amendable(_TABLE)},
            "labels": {"type": "object", "properties": labels, "additionalProperties": False},
        }
        step = schema["$defs"]["Step"] = Step.model_json_schema(schema_generator=writer)
        for word in WORDS.values():  # as one mapping, so that editors offer every word
            step["properties"] |= word.model_json_schema(schema_generator=writer)["properties"]
        schema = json.loads(json.dumps(schema).replace(json.dumps(STEP_SCHEMA), '{"$ref": "#/$defs/Step"}'))
        for name in ("Section", "Part"):  # loading puts a file's text in its place before the models see it
            schema["$defs"][name]["anyOf"][0]["properties"]["file"] = _SCALAR
        sections = schema["$defs"]["Section"]["anyOf"]
        sections.append(_addition({"type": "array", "items": {"$ref": "#/$defs/Part"}}))
    return schema
