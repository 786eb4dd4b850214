"""The storybook's routes. `paths` writes and reads what their "*" stands for."""

from storytable_web.kit.screen import Routes
from storytable_web.storytime.storybook.booklet import BOOKLET
from storytable_web.storytime.storybook.contents import CONTENTS
from storytable_web.storytime.storybook.reading import READING, SHARED

ROUTES: Routes = {
    "/storybook": CONTENTS,
    "/storybook/*": CONTENTS,
    "/storybook/story/*": READING,
    "/storybook/shared/*": SHARED,
    "/storybook/booklet/*": BOOKLET,
}
