"""Play from here: a run that is never stored, and so counts no ending or point."""

from storytable.u import adventures as adv
from storytable.u.adventures.editing.cover import picture_in
from storytable.u.adventures.editing.draft import adventure_of, draft_of, with_start
from storytable.u.adventures.editing.overview import overview_of, picture_at
from storytable_web.kit.runtime.screen import Screen, World
from storytable_web.u.adventures.scene.model import Playing
from storytable_web.u.adventures.scene.update import only_check
from storytable_web.u.adventures.scene.view import view
from storytable_web.u.adventures.storage import SavedRun, written_adventure
from storytable_web.u.editor import routes


def _open(world: World, rest: str) -> Playing:
    id, _, number = rest.partition("/")
    draft = draft_of(written_adventure(world.store, id))
    scene = next((name for at, name in enumerate(draft.scenes) if str(at) == number), draft.start)
    run = adv.start(adventure_of(with_start(draft, scene)), 1, world.seed)
    own = picture_in(draft.lines(scene))
    if not own.backdrop:
        run = run.changed(picture=picture_at(draft, overview_of(draft), scene, own))
    return Playing(
        id=id, saved=SavedRun(run, id, world.now), selected=only_check(run), trial=routes.editor(id)
    )


SCREEN: Screen[Playing] = Screen(_open, view)
