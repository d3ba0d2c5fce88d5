"""Languages in the page: which is spoken, what is fetched for it, and what is kept offline."""

import pytest

from tests.browser.pages import published, reload
from tetris.text import languages
from tetris.web.server import gzipped

IS_KEPT = """stem => {
  caches.keys().then(async names => {
    const requests = await Promise.all(names.map(async name => (await caches.open(name)).keys()));
    window.kept = requests.flat().map(({url}) => url);
  });
  return navigator.serviceWorker.controller && window.kept?.some(url => url.includes("/" + stem));
}"""
OF_A_LANGUAGE = ("language-", "face-", "words-")


def in_language(code, message):
    return languages.load(code).messages[message]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def wait_until_kept(page, *stems):
    for stem in stems:
        page.wait_for_function(IS_KEPT, arg=stem, polling=50)


def fetched_for_languages(pages):
    return {name.split(".")[0] for name in pages.requests if name.startswith(OF_A_LANGUAGE)}


@pytest.fixture
def pages(site):
    with published(dict(site)) as served:
        yield served


def test_english_fetches_no_language_until_one_is_chosen_and_that_stays(visit, pages):
    page = visit(pages.url, locale="en-GB")
    wait_until_kept(page, "python.")
    assert not [name for name in pages.requests if name.startswith("languages")]
    press(page, "Language")
    page.get_by_role("button", name="Русский").wait_for()
    assert not fetched_for_languages(pages)
    press(page, "Русский")
    page.get_by_role("button", name=in_language("ru", "Back"), exact=True).wait_for()
    assert page.get_attribute("html", "lang") == "ru"
    wait_until_kept(page, "language-ru", "face-letters", "words-ru")
    assert fetched_for_languages(pages) == {"language-ru", "face-letters", "words-ru"}
    pages.online = False
    reload(page)
    page.get_by_role("button", name=in_language("ru", "Settings"), exact=True).wait_for()


def test_the_browsers_language_is_there_from_the_first_frame_and_offline(visit, pages):
    page = visit(
        pages.url + "#replay=eNpT",
        script="Object.defineProperty(navigator, 'languages', {value: ['xx', 'ja-JP', 'en']})",
    )
    page.get_by_text(in_language("ja", "Cannot open that link")).first.wait_for(state="attached")
    wait_until_kept(page, "language-ja", "face-ja", "words-ja", "languages.", "languages-files")
    assert fetched_for_languages(pages) == {"language-ja", "face-ja", "words-ja"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    pages.online = False
    reload(page)
    page.get_by_role("button", name=in_language("ja", "Settings"), exact=True).wait_for()
    assert page.get_attribute("html", "lang") == "ja"
    press(page, in_language("ja", "Language"))
    press(page, "English")
    page.get_by_role("button", name="Automatic").wait_for()


def test_the_loading_and_failure_pages_speak_it(visit, pages):
    del pages.files[next(name for name in pages.files if name.startswith("game."))]
    page = visit(pages.url, locale="ru", wait=False)
    page.get_by_role("button", name=in_language("ru", "Try again")).wait_for()
    failure = "The game could not be downloaded. Check the connection, then try again."
    assert page.inner_text("#reason") == in_language("ru", failure)
    assert in_language("ru", "Fill a row to clear it.") in page.text_content("#loading")
    assert page.get_attribute("html", "lang") == "ru"


def test_a_language_that_cannot_be_fetched_leaves_the_game_in_english(visit, pages):
    pages.files = {name: content for name, content in pages.files.items() if not name.startswith(OF_A_LANGUAGE)}
    page = visit(pages.url, locale="ja", service_workers="block")
    page.get_by_role("button", name="Settings", exact=True).wait_for()
    assert page.get_attribute("html", "lang") == "en"


def test_a_new_release_brings_the_language_that_was_kept(visit, pages):
    page = visit(pages.url, locale="de")
    wait_until_kept(page, "language-de")
    old = next(name for name in pages.files if name.startswith("language-de."))
    new, worker = "language-de.000000000000.bin", pages.files["sw.js"].decode()
    worker = worker.replace(old, new).replace('RELEASE = "', 'RELEASE = "next-')
    pages.files = pages.files | {new: pages.files[old], "sw.js": worker.encode()}
    page.evaluate("navigator.serviceWorker.getRegistration().then(each => void each.update())")
    wait_until_kept(page, new)
    assert fetched_for_languages(pages) == {"language-de", "words-de"}


def test_a_name_in_another_alphabet_fetches_its_letters(visit, pages):
    page = visit(pages.url, service_workers="block")
    press(page, "Versus")
    press(page, "Play a friend")
    with page.expect_response("**/face-letters.*"):
        page.get_by_role("textbox", name="Your name").fill("Блоки")


@pytest.mark.parametrize("code", languages.offered()[1:])
def test_each_language_is_within_its_budget(site, code):
    face = languages.load(code).face
    stems = (f"language-{code}.", f"words-{code}.", f"face-{face}.", "languages")
    sizes = [len(gzipped(content)) for name, content in site.items() if name.startswith(stems)]
    assert len(sizes) == (5 if face else 4)
    assert sum(sizes) <= (300_000 if code.startswith(("ja", "ko", "zh")) else 120_000)
