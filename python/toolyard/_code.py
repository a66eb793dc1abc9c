"""Loads the user's code, and words its errors by the lines of their file."""

import inspect
import os
import sys
import traceback
import types

from . import Context, HookContext, HookResult, custom_tool
from ._schema import Signature

_OWN_FOLDER = os.path.dirname(__file__)

#: The names under which files written for Easy MCP Proxy import the same things.
_ALIASES = {
    "custom_tool": custom_tool,
    "ProxyContext": Context,
    "HookResult": HookResult,
    "ToolCallContext": HookContext,
}


class Code:
    def __init__(self, file):
        self.file = file
        self.functions = {}
        self.coroutines = set()
        self._signatures = {}

    def load(self, text, line, wanted):
        """Runs the code once, and describes the functions that are `wanted` or marked as tools."""
        alias = types.ModuleType("mcp_proxy")
        vars(alias).update(_ALIASES)
        sys.modules.update({"mcp_proxy" + part: alias for part in ("", ".hooks", ".custom_tools")})
        module = sys.modules["provider"] = types.ModuleType("provider")
        vars(module).update(__file__=self.file, custom_tool=custom_tool, HookResult=HookResult)
        given = dict(vars(module))
        sys.path.append(os.path.dirname(self.file))
        exec(compile("\n" * (line - 1) + text, self.file, "exec", dont_inherit=True), vars(module))
        defined = {name: value for name, value in vars(module).items() if name not in given}
        self.functions = {name: value for name, value in defined.items() if _is_function(value, name in wanted)}
        self.coroutines = {name for name, value in self.functions.items() if inspect.iscoroutinefunction(value)}
        return [self._describe(name, name in wanted) for name in self.functions]

    def signature(self, name):
        if name not in self._signatures:
            self._signatures[name] = Signature(self.functions[name])
        return self._signatures[name]

    def failure(self, error):
        """Logs the traceback, and gives the error in one line with the deepest place in the user's file."""
        frames = [each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(_OWN_FOLDER)]
        sys.stderr.write("".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error)))
        places = [(each.filename, each.lineno) for each in frames if each.filename == self.file]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places, message = [(error.filename, error.lineno)], error.msg
        place = " (%s:%s)" % (os.path.basename(places[-1][0]), places[-1][1]) if places else ""
        return {"failure": type(error).__name__ + (": " + message if message else "") + place}

    def _describe(self, name, is_wanted):
        function = self.functions[name]
        tool = getattr(function, "toolyard_tool", None)
        if not is_wanted and not tool:
            return {"name": name}
        schema = self.signature(name).schema()
        return {"name": name, "tool": tool, "description": inspect.getdoc(function), "inputSchema": schema}


def _is_function(value, is_wanted):
    return inspect.isfunction(value) or (is_wanted and callable(value))
