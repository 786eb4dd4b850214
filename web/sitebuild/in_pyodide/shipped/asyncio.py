"""A stand-in. Pyodide imports asyncio as it starts, but the app never awaits."""
