"""The editor's addresses. An `id` is that of a stored adventure."""

from storytable_web.kit.runtime.routes import Route, Routes, Target

NEW = Route("/u/write")


def editor(id: str) -> Route:
    return Route(f"/u/edit/{id}")


def trial(id: str, scene: int) -> Route:
    """`scene` counts in the order of the file."""
    return Route(f"/u/try/{id}/{scene}")


def copying(key: str) -> Route:
    return Route(f"{NEW}/{key}")


BUNDLES = ("u", "adventures", "editor")
ROUTES: Routes = {
    NEW: Target("u.editor.starting", (*BUNDLES, "making_up")),
    "/u/write/*": Target("u.editor.starting", (*BUNDLES, "making_up")),
    "/u/edit/*": Target("u.editor.view", BUNDLES),
    "/u/try/*": Target("u.editor.trial", BUNDLES),
}
