"""Runs the gateway's requests: `async def` functions on one event loop, and plain ones in threads."""

import asyncio
import os
import queue
import threading
from functools import partial

from ._code import Code
from ._context import Context, Record
from ._schema import as_hinted
from ._threads import Threads
from ._wire import Wire


class Host:
    def __init__(self, wire, code, loop):
        self._wire = wire
        self._code = code
        self._loop = loop
        self._threads = Threads(wire.flush)
        self._contexts = {}
        self._tasks = {}

    def take(self, messages):
        """Runs in the reading thread. A plain function goes straight to a thread, and all else to the loop."""
        for_loop = []
        for message in messages:
            name = message["params"].get("function")
            if name is None or name in self._code.coroutines:
                for_loop.append(message)
            else:
                self._handle([message])
        if for_loop:
            self._loop.call_soon_threadsafe(self._handle, for_loop)

    def _handle(self, messages):
        for message in messages:
            getattr(self, "_on_" + message["method"])(message.get("id"), message["params"])

    def _on_ping(self, request_id, _params):
        self._wire.reply(request_id, {})

    def _on_cancel(self, _request_id, params):
        call = params["call"]
        context = self._contexts.get(call)
        if context is not None:
            context.cancelled = True
        if call in self._tasks:
            self._tasks[call].cancel()
        if params["timedOut"]:
            self._threads.interrupt(call)

    def _on_call(self, call, params):
        name, arguments = params["function"], params["arguments"]
        function, signature = self._code.functions[name], self._code.signature(name)
        context = Context(params["context"], self._wire, call)
        if signature.context:
            arguments[signature.context] = context

        def invoke():
            for key in signature.typed.keys() & arguments.keys():
                arguments[key] = as_hinted(signature.typed[key], arguments[key])
            return function(**arguments)

        self._start(call, name, context, invoke)

    def _on_hook(self, call, params):
        function = self._code.functions[params["function"]]
        context = Record(params["context"])
        self._start(call, params["function"], context, partial(function, *params["arguments"], context))

    def _start(self, call, name, context, invoke):
        self._contexts[call] = context
        if name in self._code.coroutines:
            self._start_task(call, invoke)
        else:
            self._threads.run(call, partial(self._run_in_thread, call, invoke))

    def _start_task(self, call, invoke):
        task = self._tasks[call] = self._loop.create_task(self._run_on_loop(call, invoke))
        task.add_done_callback(partial(self._forget, call))

    async def _run_on_loop(self, call, invoke):
        try:
            self._wire.reply(call, {"value": await invoke()})
        except BaseException as error:
            self._fail(call, error)

    def _run_in_thread(self, call, invoke):
        try:
            value = None if vars(self._contexts[call]).get("cancelled") else invoke()
            if hasattr(type(value), "__await__"):
                return self._loop.call_soon_threadsafe(self._start_task, call, lambda: value)
            self._wire.reply(call, {"value": value}, flush=False)
        except BaseException as error:
            self._fail(call, error)
        self._forget(call)

    def _fail(self, call, error):
        if not vars(self._contexts[call]).get("cancelled"):
            self._wire.reply(call, self._code.failure(error))

    def _forget(self, call, _task=None):
        self._contexts.pop(call, None)
        self._tasks.pop(call, None)


def main():
    wire = Wire()
    loop = asyncio.new_event_loop()
    first = queue.SimpleQueue()
    host = None

    # A thread of its own sees the gateway go even while the code hangs.
    def read():
        try:
            for messages in wire.batches():
                if host:
                    host.take(messages)
                else:
                    first.put(messages[0])
        finally:
            os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    request = first.get()
    params = request["params"]
    code = Code(params["file"])
    host = Host(wire, code, loop)
    asyncio.set_event_loop(loop)
    try:
        wire.reply(request["id"], {"functions": code.load(params["text"], params["line"], params["wanted"])})
    except BaseException as error:
        wire.reply(request["id"], code.failure(error))
    asyncio.set_event_loop(loop)
    loop.run_forever()
