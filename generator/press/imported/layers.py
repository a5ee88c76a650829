"""Which layers print (ISO 32000, 8.11). Where viewers disagree, a layer stays off: it may be the GM's."""

from typing import Any

from pikepdf import Array, Dictionary

from generator import limits
from generator.press.imported.objects import entry, listed, name


class Layers:
    def __init__(self, catalog: Any) -> None:
        settings = entry(catalog, "/OCProperties", "/D")
        self._on_unless_listed = name(entry(settings, "/BaseState")) != "/OFF"
        self._on, self._off = _ids(entry(settings, "/ON")), _ids(entry(settings, "/OFF"))
        self._set_by_printing: set[tuple[int, int]] = set()
        for rule in listed(entry(settings, "/AS")):
            if name(entry(rule, "/Event")) == "/Print" and "/Print" in map(name, listed(entry(rule, "/Category"))):
                self._set_by_printing |= _ids(entry(rule, "/OCGs"))
        self._expressions: dict[tuple[int, int], bool] = {}

    def prints(self, condition: Any) -> bool:
        """`condition` is a layer, a rule over several layers, or nothing."""
        if not isinstance(condition, Dictionary):
            return True
        if isinstance(expression := condition.get("/VE"), Array) and len(expression) > 1:
            return self._holds(expression, 0)
        if "/OCGs" not in condition and name(condition.get("/Type")) != "/OCMD":
            return self._is_on(condition)
        states = [self._is_on(layer) for layer in listed(condition.get("/OCGs")) if isinstance(layer, Dictionary)]
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or policies.get(name(condition.get("/P")), any(states))

    def _is_on(self, layer: Any) -> bool:
        printing = name(entry(layer, "/Usage", "/Print", "/PrintState"))
        if printing == "/OFF":
            return False
        if printing == "/ON" and layer.objgen in self._set_by_printing:
            return True
        if layer.objgen in self._off or name(entry(layer, "/Usage", "/View", "/ViewState")) == "/OFF":
            return False
        return self._on_unless_listed or layer.objgen in self._on

    def _holds(self, expression: Any, depth: int) -> bool:
        if not isinstance(expression, Array):
            return isinstance(expression, Dictionary) and self._is_on(expression)
        if expression.objgen in self._expressions:
            return self._expressions[expression.objgen]
        limits.within(depth, limits.NESTING, "levels in a layer's rule")
        word, *terms = listed(expression) or [None]
        states = [self._holds(term, depth + 1) for term in terms]
        result = {"/And": all(states), "/Or": any(states), "/Not": not any(states)}.get(name(word), False)
        if expression.is_indirect:  # shared terms would otherwise multiply
            self._expressions[expression.objgen] = result
        return result


def _ids(layers: Any) -> set[tuple[int, int]]:
    return {layer.objgen for layer in listed(layers) if isinstance(layer, Dictionary) and layer.is_indirect}
