"""The page of `rvcc explain`, in headless Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import rvcc
from rvcc.cli.main import main

SIEVE = (Path(__file__).parents[2] / "examples" / "sieve.ll").read_text()
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SELECTED = "[role=option][aria-selected=true]"


@pytest.fixture(scope="module")
def browser(oracle):
    chromium = oracle("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def explain(browser, tmp_path, monkeypatch):
    """Opens the page of some files, which must then raise no error and ask for no other file."""
    monkeypatch.chdir(tmp_path)
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    problems = []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda it: it.is_navigation_request() or problems.append(it.url))

    def open_page(files, *flags):
        for name, text in files.items():
            Path(name).write_text(text, encoding="utf-8")
        assert main(["explain", *files, "-o", "page.html", "--timeout", "0", *flags]) == 0
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield open_page
    page.close()
    assert problems == []


def line_of(text):
    return SIEVE[: SIEVE.index(text)].count("\n") + 1


def go_to(page, text):
    page.keyboard.press("/")
    page.keyboard.type(f"{text}\n")
    page.keyboard.press("Escape")


@pytest.mark.parametrize("level", [0, 2])
def test_the_counts_are_those_of_the_run(explain, level):
    page = explain({"sieve.ll": SIEVE}, f"-O{level}")
    total = rvcc.run(rvcc.compile_text(SIEVE, rvcc.Options(level=level)), count=True).instructions
    expect(page.locator("#facts")).to_contain_text(f"{total:,} executed")
    assert total * 0.99 < page.evaluate("lines.reduce((sum, it) => sum + it.count, 0)") < total
    stores = page.evaluate("rows.filter((row) => /^ *sb /.test(row.text)).map((it) => it.count)")
    primes = [n for n in range(2, 100) if all(n % d for d in range(2, n))]
    assert sum(stores) == sum(len(range(prime * prime, 10_000, prime)) for prime in primes)
    page.keyboard.press("4")
    expect(page.locator("#run pre")).to_have_text("1229\n")


def test_a_line_and_its_instructions_lead_to_each_other(explain):
    page = explain({"sieve.ll": SIEVE}, "-O0")
    go_to(page, line_of("%square = mul"))
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("%square = mul")
    expect(page.locator("#assembly .linked", has_text="mulw")).to_be_in_viewport()
    expect(page.locator("#ribbons .linked").first).to_be_attached()
    expect(page.locator(f"#functions {SELECTED}")).to_contain_text("cross_out")
    go_to(page, "lbu")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("%crossed = load")
    expect(page.locator(f"#functions {SELECTED}")).to_contain_text("main")
    page.locator("#source .row", has_text="%is_prime, label").click()
    expect(page.locator("#link")).to_contain_text(f"line {line_of('%is_prime, label')} became")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#assembly")).to_be_focused()
    page.keyboard.press("Home")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("define void @cross_out")


def test_flow_graphs(explain):
    page = explain({"sieve.ll": SIEVE}, "-O0")
    go_to(page, "@cross_out(i32 %prime)")
    page.keyboard.press("2")
    expect(page.locator("#written .title b")).to_have_text(["entry", "test", "mark", "done"])
    expect(page.locator("#written .edge")).to_have_count(4)
    expect(page.locator("#written .edge.back")).to_have_count(1)
    expect(page.locator("#compiled .edge.back")).to_have_count(1)
    page.keyboard.press("]")
    boxes = [block.bounding_box() for block in page.locator("#written .block").all()]
    assert len(boxes) == 5
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            assert any(
                one[at] >= other[at] + other[size] or other[at] >= one[at] + one[size]
                for at, size in (("x", "width"), ("y", "height"))
            )
    page.locator("#written .block", has_text="call void @cross_out").press("Enter")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("call void @cross_out")


def test_each_pass_is_shown_as_a_difference(explain):
    page = explain({"sieve.ll": SIEVE})
    go_to(page, "@main")
    page.keyboard.press("3")
    expect(page.locator("#stage-name")).to_have_text("After lower")
    expect(page.locator("#stage .added, #stage .removed")).to_have_count(0)
    page.locator("#stages .row", has_text="inline").first.click()
    expect(page.locator("#stage .removed", has_text="@cross_out")).to_have_count(1)
    expect(page.locator("#stage .added", has_text="store")).to_have_count(1)
    expect(page.locator("#stage-graph .edge.back")).to_have_count(2)


def test_a_difference_is_shortest_and_rebuilds_both_sides(explain):
    page = explain({"sieve.ll": SIEVE}, "--no-run")
    for before, after, edits in (
        ("abcabba", "cbabac", 5),
        ("", "xy", 2),
        ("xy", "", 2),
        ("q", "q", 0),
    ):
        changes = page.evaluate("([a, b]) => compare([...a], [...b])", [before, after])
        assert "".join(it["text"] for it in changes if it.get("change") != "added") == before
        assert "".join(it["text"] for it in changes if it.get("change") != "removed") == after
        assert sum("change" in it for it in changes) == edits


def test_light_and_dark(explain):
    page = explain({"sieve.ll": SIEVE}, "--no-run")

    def brightness():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0])

    assert brightness() > 200
    page.emulate_media(color_scheme="dark")
    assert brightness() < 50
    page.keyboard.press("t")
    assert brightness() > 200


def test_the_users_text_stays_text(explain):
    markup = "</script><b id=markup>$data &amp; <!--"
    page = explain(
        {
            "<b id=markup> 作业.ll": f"""\
            ; 注释 {markup}
            @text = constant [{len(markup) + 1} x i8] c"{markup}\\00"
            declare i32 @puts(ptr)
            define void @"{markup}"() noinline {{
            "{markup}":
              call i32 @puts(ptr @text)
              ret void
            }}
            define i32 @main() {{
              call void @"{markup}"()
              ret i32 0
            }}"""
        }
    )
    expect(page).to_have_title(re.compile("<b id=markup> 作业.ll"))
    expect(page.locator("#source")).to_contain_text(f"注释 {markup}")
    page.locator("#functions .row").first.click()
    for key, panel in (("2", "#written"), ("3", "#stage"), ("4", "#run")):
        page.keyboard.press(key)
        expect(page.locator(panel)).to_contain_text(markup)
    expect(page.locator("#markup")).to_have_count(0)


def test_a_crash_in_the_second_file(explain):
    caller = (
        "declare i32 @f(ptr)\ndefine i32 @main() {\n %x = call i32 @f(ptr null)\n ret i32 %x\n}"
    )
    callee = "define i32 @f(ptr %p) {\n %x = load i32, ptr %p\n ret i32 %x\n}"
    page = explain({"a.ll": caller, "b.ll": callee}, "-O0")
    expect(page.locator("#facts .failed")).to_have_text("fault, status 139")
    expect(page.locator("#source .heading")).to_have_text(["a.ll", "b.ll"])
    go_to(page, "lw ")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("load i32")
    page.keyboard.press("4")
    expect(page.locator("#run")).to_contain_text("b.ll:2")


@pytest.mark.parametrize("text", ["@g = global i32 1", SIEVE.replace("@main", "@count")], ids=len)
def test_a_file_with_no_main_is_not_run(explain, text):
    page = explain({"library.ll": text})
    for key in "23h]4":
        page.keyboard.press(key)
    expect(page.locator("#run")).to_have_text("The program was not run.")


def test_ten_thousand_lines_make_few_elements(explain):
    steps = "".join(
        f"b{n}:\n %x{n + 1} = mul i32 %x0, {n}\n %c{n} = icmp eq i32 %x{n + 1}, -1\n"
        f" br i1 %c{n}, label %b{min(n + 5, 2500)}, label %b{n + 1}\n"
        for n in range(2500)
    )
    text = f"define i32 @main(i32 %x0) {{\n{steps}b2500:\n ret i32 0\n}}"
    page = explain({"long.ll": text}, "-O0")
    page.keyboard.press("End")
    page.keyboard.press("ArrowUp")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("10003 ret i32 0")
    expect(page.locator("#assembly .linked").first).to_be_in_viewport()
    assert page.evaluate("document.querySelectorAll('*').length") < 3000
    page.keyboard.press("2")
    expect(page.locator("#written .block")).to_have_count(2501)


def test_assembly_is_shown_beside_what_it_became(explain):
    text = (
        ".globl twice\ntwice:\n  li t0, 0x12345\nloop:\n  addi t0, t0, -1\n  bnez t0, loop\n  ret\n"
    )
    caller = "declare i32 @twice()\ndefine i32 @main() {\n %x = call i32 @twice()\n ret i32 0\n}"
    page = explain({"twice.s": text, "main.ll": caller})
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("addi t0, t0, -1")
    expect(page.locator("#link")).to_have_text("line 5 became 1 instruction, 74,565 executed")
    expect(page.locator("#assembly")).to_contain_text("bne t0, zero, loop")
    go_to(page, "0x12345")
    expect(page.locator("#link")).to_have_text("line 3 became 2 instructions, 2 executed")
    page.keyboard.press("2")
    expect(page.locator("#compiled-size")).to_contain_text("3 blocks")
    page.keyboard.press("3")
    expect(page.locator("#stage-graph")).to_contain_text("This function is assembly")
    explain({"twice.s": text, "main.ll": caller}, "--no-run")
    expect(page.locator("#assembly")).to_contain_text("bne t0, zero, loop")
