"""A smoke test in Firefox and WebKit, through WebDriver. `make test-browsers` runs it, and `make test` does not."""

import shutil
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.playing import WATCH_THREADS

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # from Selenium's own WebKitGTK class
]

PATIENCE_SECONDS = 120
KEPT = ("mode", "board", "pieces", "lines", "hold")


def program(*names):
    """Given a path, Selenium downloads nothing."""
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing; `make test-browsers` installs it"
    return found


def firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.proxy = proxy
    for way_round_the_proxy in ("network.proxy.failover_direct", "network.proxy.allow_bypass"):
        options.set_preference(way_round_the_proxy, False)
    options.set_preference("media.peerconnection.ice.obfuscate_host_addresses", False)  # or it would send multicast
    options.set_preference("media.peerconnection.ice.loopback", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(proxy):
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, site_url, tmp_path):
    """A browser whose proxy is our own server, so that it can reach nothing else. It leaves a screenshot."""
    ours = urlsplit(site_url)
    proxy = Proxy({"proxyType": "manual", "httpProxy": ours.netloc, "sslProxy": ours.netloc})
    proxy.no_proxy = [ours.hostname]
    with request.param(proxy) as browser:
        yield browser
        browser.save_screenshot(tmp_path / "last.png")


def wait_until(driver, condition):
    def holds(_):
        assert not (failure := driver.find_element("id", "failure").text), failure
        return condition()

    WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.05).until(holds)


def wait_until_playable(driver):
    wait_until(driver, lambda: driver.execute_script("return performance.getEntriesByName('playable').length"))


def state(driver):
    return driver.execute_script("return tetris.state()")


def press(driver, key):
    ActionChains(driver).key_down(key).pause(0.03).key_up(key).pause(0.1).perform()
    driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")  # until it is read


def press_until(driver, key, reached):
    """A countdown swallows presses, and a stall on a busy machine pauses the game, so one press may not do."""

    def try_once():
        press(driver, Keys.ESCAPE if state(driver)["screen"] == "paused" else key)
        return reached(state(driver))

    wait_until(driver, try_once)


def drop_at_the_wall(driver, key, column):
    placed = state(driver)["pieces"]
    press_until(driver, key, lambda now: any(x == column for x, _ in now["piece"]["cells"]))
    press_until(driver, Keys.SPACE, lambda now: now["pieces"] > placed)


def test_a_game_is_played_by_keys_and_goes_on_after_a_reload(driver, site_url):
    driver.get(site_url + "#play=zen&seed=1")
    wait_until_playable(driver)
    press_until(driver, "c", lambda now: now["hold"])
    drop_at_the_wall(driver, Keys.ARROW_LEFT, 0)
    before = state(driver)

    driver.refresh()
    wait_until_playable(driver)
    after = state(driver)
    assert after["screen"] == "paused"
    assert [after[key] for key in KEPT] == [before[key] for key in KEPT]

    drop_at_the_wall(driver, Keys.ARROW_RIGHT, 9)
    board = state(driver)["board"]
    assert all(any(row[wall] != "." for row in board) for wall in (0, 9))


def test_master_thinks_in_a_worker(driver, site_url):
    driver.get(site_url)
    wait_until_playable(driver)
    driver.execute_script(WATCH_THREADS + "location.hash = 'play=versus&opponent=5&seed=3'")
    press_until(driver, Keys.ARROW_UP, lambda now: driver.execute_script("return threads.answers") >= 3)
    assert state(driver)["rival"]["pieces"] >= 2


def test_elements_are_clicked_typed_into_and_left_by_back(driver, site_url):
    def element(path):
        wait_until(driver, lambda: driver.find_elements("xpath", f"//*[@id='mirror'][not(@class='wary')]//{path}"))
        return driver.find_element("xpath", f"//*[@id='mirror']//{path}")

    driver.get(site_url)
    wait_until_playable(driver)
    for name in ("Settings", "Sound"):
        element(f"*[@role='button'][.='{name}']").click()
    element("*[@role='switch']").click()
    element("input[@type='text'][@aria-label='Music']").click()
    for key in ("6", "4", Keys.ENTER, Keys.ARROW_RIGHT):
        press(driver, key)
    assert driver.switch_to.active_element.get_attribute("aria-valuetext") == "70%"
    assert element("*[@role='switch']").get_attribute("aria-checked") == "true"
    for screen in ("settings", "home"):
        driver.execute_script("history.back()")
        wait_until(driver, lambda: state(driver)["screen"] == screen)  # noqa: B023
