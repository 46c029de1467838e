from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from rvcc.cli.main import main

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def write_page(tmp_path, monkeypatch):
    """Writes some files and their page, and gives its file:// address."""
    monkeypatch.chdir(tmp_path)

    def write(files, *flags):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        assert main(["explain", *files, "-o", "page.html", "--timeout", "0", *flags]) == 0
        return (tmp_path / "page.html").as_uri()

    return write


@pytest.fixture(scope="module")
def browser(oracle):
    chromium = oracle("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=60_000)  # For a busy machine.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def explain(browser, write_page):
    """Opens the page of some files, which must then raise no error and ask for no other file."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    problems = []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda it: it.is_navigation_request() or problems.append(it.url))

    def open_page(files, *flags):
        page.goto(write_page(files, *flags))
        assert problems == []  # At once, or each test of a broken page waits out its timeout.
        return page

    yield open_page
    page.close()
    assert problems == []
