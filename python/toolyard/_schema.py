"""JSON Schema from type hints."""

import collections.abc
import enum
import inspect
import types
import typing

from ._context import Record

_SCALARS = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_LISTS = (list, set, frozenset, tuple, collections.abc.Sequence, collections.abc.Iterable)
_UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
_DEEPEST = 8


class Signature:
    """How a function is called: where its context goes, and what its other parameters take."""

    def __init__(self, function):
        parameters = inspect.signature(function).parameters.values()
        named = [each for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
        self._takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters)
        self._hints = _hints_of(function)
        contexts = [each.name for each in named if _is_context(self._hints.get(each.name))]
        contexts += [name for name in ("ctx", "context") if any(each.name == name for each in named)]
        self.context = contexts[0] if contexts else "context" if self._takes_any else None
        self._parameters = [each for each in named if each.name != self.context]
        self.enums = {name: hint for name, hint in self._hints.items() if _is_enum(hint)}

    def schema(self):
        properties = {}
        for each in self._parameters:
            properties[each.name] = _schema_of(self._hints.get(each.name), 0)
            if isinstance(each.default, (str, int)):
                properties[each.name]["default"] = each.default
        required = [each.name for each in self._parameters if each.default is each.empty]
        return {"type": "object", "properties": properties, "required": required}


def _hints_of(target):
    try:
        return typing.get_type_hints(target, include_extras=True)
    except NameError:
        return getattr(target, "__annotations__", {})


def _is_context(hint):
    return any(isinstance(each, type) and Record in each.__mro__ for each in (hint, *typing.get_args(hint)))


def _is_enum(hint):
    return isinstance(hint, enum.EnumMeta)


def _schema_of(hint, depth):
    if depth > _DEEPEST:
        return {}
    origin = typing.get_origin(hint) or hint
    arguments = typing.get_args(hint)
    if origin is typing.Annotated:
        notes = [note for note in arguments[1:] if isinstance(note, str)]
        return {**_schema_of(arguments[0], depth), **({"description": notes[0]} if notes else {})}
    if origin is typing.Literal:
        return {"enum": list(arguments)}
    if origin in _UNIONS:
        return {"anyOf": [_schema_of(each, depth + 1) for each in arguments]}
    if origin in _LISTS:
        is_uniform = len(arguments) == 1 or arguments[1:] == (...,)
        return {"type": "array", "items": _schema_of(arguments[0], depth + 1) if is_uniform else {}}
    if origin in (dict, collections.abc.Mapping):
        return {"type": "object", **({"additionalProperties": _schema_of(arguments[1], depth + 1)} if arguments else {})}
    if _is_enum(hint):
        return {"enum": [member.value for member in hint]}
    if hasattr(hint, "__required_keys__"):
        properties = {name: _schema_of(each, depth + 1) for name, each in typing.get_type_hints(hint).items()}
        return {"type": "object", "properties": properties, "required": sorted(hint.__required_keys__)}
    return {"type": _SCALARS[hint]} if isinstance(hint, type) and hint in _SCALARS else {}
