"""The storybook's addresses."""

from storytable_web.kit.routes import Route, Routes, Target

BOOK = Route("/storybook")


def story(place: str) -> Route:
    """`place` is a story's id, perhaps with the search that found it."""
    return Route(f"{BOOK}/story/{place}")


_CODE = ("storytime",)
ROUTES: Routes = {
    BOOK: Target("storytime.storybook.contents", _CODE, "CONTENTS"),
    "/storybook/*": Target("storytime.storybook.contents", _CODE, "CONTENTS"),
    story("*"): Target("storytime.storybook.reading", _CODE, "READING"),
    "/storybook/shared/*": Target("storytime.storybook.reading", _CODE, "SHARED"),
    "/storybook/booklet/*": Target("storytime.storybook.booklet", _CODE, "BOOKLET"),
}
