"""JSON Schema from type hints, and arguments as the types that they name."""

import collections.abc
import dataclasses
import enum
import inspect
import sys
import types
import typing

from ._context import Record

_SCALARS = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_LISTS = (list, set, frozenset, tuple, collections.abc.Sequence, collections.abc.Iterable)
_DICTS = (dict, collections.abc.Mapping)
_UNIONS = (typing.Union, getattr(types, "UnionType", typing.Union))
_PRESENCES = [getattr(typing, name) for name in ("Required", "NotRequired") if hasattr(typing, name)]
_DEEPEST = 8


class Signature:
    """How a function is called: where its context goes, and what its other parameters take."""

    def __init__(self, function):
        parameters = inspect.signature(function).parameters.values()
        named = [each for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
        self._takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters)
        self._hints = _hints_of(function)
        contexts = [each.name for each in named if _is_context(self._hints.get(each.name))]
        names = [each.name for each in named]
        contexts += [name for name in ("ctx", "context") if name in names and not _is_data(self._hints.get(name))]
        self.context = contexts[0] if contexts else "context" if self._takes_any and "context" not in names else None
        self._parameters = [each for each in named if each.name != self.context]
        self.typed = {name: hint for name, hint in self._hints.items() if _names_class(hint)}

    def schema(self):
        properties = {}
        for each in self._parameters:
            properties[each.name] = _schema_of(self._hints.get(each.name), 0)
            if isinstance(each.default, (str, int)):
                properties[each.name]["default"] = each.default
        required = [each.name for each in self._parameters if each.default is each.empty]
        further = {"additionalProperties": True} if self._takes_any else {}
        return {"type": "object", "properties": properties, "required": required, **further}


def as_hinted(hint, value):
    """Builds the enums, dataclasses and Pydantic models that a hint names, also in lists, dicts and optionals."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    options = [each for each in arguments if each is not type(None)]
    if value is None:
        return None
    if origin is typing.Annotated or (origin in _UNIONS and len(options) == 1):
        return as_hinted(options[0], value)
    if origin in _LISTS and _is_uniform(arguments) and isinstance(value, list):
        return [as_hinted(arguments[0], each) for each in value]
    if origin in _DICTS and arguments and isinstance(value, dict):
        return {key: as_hinted(arguments[1], each) for key, each in value.items()}
    if _is_enum(hint):
        return hint(value)
    if hasattr(hint, "model_validate"):
        return hint.model_validate(value)
    if dataclasses.is_dataclass(hint) and isinstance(value, dict):
        hints = _hints_of(hint)
        return hint(**{name: as_hinted(hints.get(name), each) for name, each in value.items()})
    return value


def _hints_of(target):
    """A hint that cannot be evaluated, such as `int | None` on Python 3.9, costs that hint alone."""
    try:
        return typing.get_type_hints(target, include_extras=True)
    except (NameError, TypeError):
        scope = vars(sys.modules[target.__module__])
        return {name: _evaluated(hint, scope) for name, hint in getattr(target, "__annotations__", {}).items()}


def _evaluated(hint, scope):
    try:
        return eval(hint, scope) if isinstance(hint, str) else hint
    except (NameError, TypeError):
        return None


def _is_data(hint):
    """Tells `context: str`, which is an argument, from the call's context, which is a dict."""
    options = _schema_of(hint, 0).get("anyOf", [_schema_of(hint, 0)])
    return any("enum" in each or each.get("type") not in (None, "object", "null") for each in options)


def _names_class(hint):
    is_built = _is_enum(hint) or dataclasses.is_dataclass(hint) or hasattr(hint, "model_validate")
    return is_built or any(_names_class(each) for each in typing.get_args(hint))


def _is_uniform(arguments):
    return len(arguments) == 1 or arguments[1:] == (...,)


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
    if origin in _PRESENCES:
        return _schema_of(arguments[0], depth)
    if origin is typing.Literal:
        return {"enum": list(arguments)}
    if origin in _UNIONS:
        return {"anyOf": [_schema_of(each, depth + 1) for each in arguments]}
    if origin in _LISTS:
        return {"type": "array", "items": _schema_of(arguments[0], depth + 1) if _is_uniform(arguments) else {}}
    if origin in _DICTS:
        return {"type": "object", **({"additionalProperties": _schema_of(arguments[1], depth + 1)} if arguments else {})}
    if _is_enum(hint):
        return {"enum": [member.value for member in hint]}
    if hasattr(hint, "__required_keys__"):
        properties = {name: _schema_of(each, depth + 1) for name, each in _hints_of(hint).items()}
        return {"type": "object", "properties": properties, "required": sorted(hint.__required_keys__)}
    if isinstance(hint, type) and (dataclasses.is_dataclass(hint) or hasattr(hint, "model_validate")):
        fields, hints = inspect.signature(hint).parameters.values(), _hints_of(hint)
        fields = [each for each in fields if each.kind != each.VAR_KEYWORD]
        properties = {each.name: _schema_of(hints.get(each.name), depth + 1) for each in fields}
        required = [each.name for each in fields if each.default is each.empty]
        return {"type": "object", "properties": properties, "required": required}
    return {"type": _SCALARS[hint]} if isinstance(hint, type) and hint in _SCALARS else {}
