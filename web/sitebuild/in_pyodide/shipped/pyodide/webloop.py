"""A stand-in for Pyodide's event loop, which would bring in asyncio, sockets, threads and logging."""


def _initialize_event_loop():
    pass
