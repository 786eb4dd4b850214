from screens.driver import App
from storytable_web.kit.runtime.effects import Copy, Reload

LANGUAGES = (("de", "Deutsch"), ("en", "English"))


def test_choosing_a_language_reloads_in_it():
    app = App("/", languages=LANGUAGES)
    app.tap("Deutsch")
    assert [each.language for each in app.did(Reload)] == ["de"]


def test_unsaved_work_is_not_lost_without_a_warning():
    app = App("/storytime/quick", None, languages=LANGUAGES)
    app.go("/")
    app.tap("Deutsch")
    app.tap("Not now")
    assert not app.did(Reload) and "lose work" not in app.text
    app.tap("Deutsch")
    app.tap("Change it anyway")
    assert [each.language for each in app.did(Reload)] == ["de"]


def test_a_blog_follows_its_readers_unless_it_names_a_language():
    app = App("/blog", languages=LANGUAGES)
    app.tap("Copy the HTML")
    assert 'embed.html"' in app.did(Copy)[-1].text
    app.type("Language", "de")
    app.tap("Copy the HTML")
    app.tap("Copy the link")
    snippet, link = [each.text for each in app.did(Copy)[-2:]]
    assert 'embed.html?lang=de"' in snippet and link.endswith("?lang=de#/storytime/resume")
