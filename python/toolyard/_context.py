"""The `context` that a handler is given."""

import asyncio
import base64


class Record(dict):
    """A dict whose keys can also be read as attributes."""

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError(f"the context has no {name!r}") from None


class _Done:
    """Lets a method that has nothing to wait for be called with or without `await`."""

    def __await__(self):
        return iter(())


def _when_answered(answer):
    try:
        return asyncio.wrap_future(answer, loop=asyncio.get_running_loop())
    except RuntimeError:
        return answer.result()


class Context(Record):
    """One call. In `async def`, await `ask` and `call_tool`. In a plain `def`, they return their answers."""

    #: Whether the caller has stopped waiting.
    cancelled = False

    def __init__(self, fields, wire, call):
        super().__init__(fields)
        self._wire = wire
        self._call = call

    def progress(self, progress, total=None, message=None):
        """Tells the caller how far the call is, and starts its timeout again."""
        given = {"call": self._call, "progress": progress, "total": total, "message": message}
        self._wire.notify("progress", {key: value for key, value in given.items() if value is not None})
        return _Done()

    report_progress = progress

    def ask(self, message, schema=None):
        """Asks the person. Gives `{"action", "content"}`; without a schema, the content is `{"answer": text}`."""
        return _when_answered(self._wire.request("ask", {"call": self._call, "message": message, "schema": schema}))

    def call_tool(self, tool, arguments=None, /, **more):
        """Calls `server.tool` as the same caller, and gives its whole MCP result."""
        params = {"call": self._call, "tool": tool, "arguments": {**(arguments or {}), **more}}
        return _when_answered(self._wire.request("call_tool", params))

    @staticmethod
    def image(data, mime_type="image/png"):
        """A result that is one image, from bytes or base64."""
        encoded = data if isinstance(data, str) else base64.b64encode(data).decode()
        return {"content": [{"type": "image", "data": encoded, "mimeType": mime_type}]}
