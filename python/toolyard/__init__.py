"""What Python handlers and hooks can import from `toolyard`."""

from dataclasses import dataclass
from typing import Any, Optional

from ._context import Context, Record

__all__ = ["Context", "HookContext", "HookResult", "custom_tool"]

HookContext = Record


@dataclass
class HookResult:
    """What a hook may return. A dict with the same keys does as well."""

    args: Optional[dict] = None
    result: Any = None
    abort: bool = False
    abort_reason: Optional[str] = None


def custom_tool(name=None, description=None):
    """Publishes a function as a tool. Its schema comes from its type hints."""

    def mark(function):
        function.toolyard_tool = {
            "name": name if isinstance(name, str) else function.__name__,
            "description": description,
        }
        return function

    return mark(name) if callable(name) else mark
