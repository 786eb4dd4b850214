"""`python3 build.py browsers`: a short game in Firefox and in WebKit, through Selenium."""

import argparse
import os
import shutil
import tempfile
import time
import traceback

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from browser import webkit_paper
from browser.autoplay import GAME, NEXT, short_game
from browser.serving import Server, blog_post
from sitebuild.tools import BuildError


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise BuildError(f"{names[0]} is not on the PATH. See docs/developers/contributing.md.")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if program := shutil.which("firefox") or shutil.which("firefox-esr"):
        options.binary_location = program
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    )


def _until(driver, script):
    return WebDriverWait(driver, 120, 0.05).until(lambda _: driver.execute_script(f"return {script}"))


def _wait_until_ready(driver):
    state = _until(driver, "document.documentElement.dataset.state?.replace('loading', '')")
    assert state == "ready", driver.find_element("id", "boot").text


def _play_until(driver, last):
    for _ in range(500):
        control = _until(driver, f"({NEXT})()")
        if control.get_attribute("id") == last:
            return
        assert not driver.find_elements("id", "fault"), driver.page_source
        _until(driver, "!document.querySelector('[data-settling]')")
        control.click()
    raise AssertionError(f"The game never reached {last}.")


def play(driver, site):
    """A whole game with a reload and the server stopped, after a story in a sandboxed frame."""
    driver.set_window_size(1180, 960)
    with Server(site) as server, tempfile.TemporaryDirectory() as folder:
        with blog_post(folder, server.url + "embed.html?lang=en", "allow-scripts") as blog:
            driver.get(blog.url)
            driver.switch_to.frame(0)
            _until(driver, "document.getElementById('play')").click()
            _wait_until_ready(driver)
            _play_until(driver, "do-onward")
        driver.switch_to.default_content()
        driver.get(server.url + "notices.html")
        driver.execute_script("Object.assign(localStorage, arguments[0])", short_game())
        driver.get(f"{server.url}?lang=en")
        _wait_until_ready(driver)
        _until(driver, "document.body.innerText.includes('Ready to play offline')")
        driver.get(f"{server.url}?lang=en#{GAME}")
        _play_until(driver, "do-onward")
    # Selenium's own refresh goes round the service worker in Firefox.
    driver.execute_script("window.before = true; location.reload()")
    _until(driver, "!window.before")
    _wait_until_ready(driver)
    _play_until(driver, "ending")
    return driver.find_element("id", "title").text


BROWSERS = {"firefox": firefox, "webkit": webkit}


def main(site, arguments):
    parser = argparse.ArgumentParser(prog="python3 build.py browsers")
    parser.add_argument("names", nargs="*", metavar="firefox|webkit", help="default: both")
    names = parser.parse_args(arguments).names or list(BROWSERS)
    if not set(names) <= BROWSERS.keys():
        parser.error("choose firefox, webkit or both")
    os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
    failed = 0
    for name in names:
        with BROWSERS[name]() as driver:
            began = time.monotonic()
            try:
                result = play(driver, site)
                if name == "webkit":
                    result += f"; {webkit_paper.check(site)}"
            except Exception:
                failed += 1
                result = f"FAILED\n{traceback.format_exc()}"
            version = driver.capabilities["browserVersion"]
            print(f"{name} {version}, {time.monotonic() - began:.0f} s: {result}", flush=True)
    print(f"{len(names) - failed} passed, {failed} failed")
    return int(bool(failed))
