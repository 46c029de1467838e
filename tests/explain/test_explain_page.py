"""The page of `rvcc explain`, in headless Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from samples import CRASH, LOOKS, SIEVE, line_of

import rvcc

SELECTED = "[role=option][aria-selected=true]"


def go_to(page, text):
    page.keyboard.press("/")
    page.keyboard.insert_text(f":{text}" if isinstance(text, int) else text)
    page.keyboard.press("Escape")


def faults_of(page):
    return page.evaluate(f"() => {{ {LOOKS} return faults() }}")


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
    step = page.locator(".ranking", has_text="add nsw i32 %n, %prime")
    expect(step.locator(".where")).to_have_text(f"sieve.ll:{line_of('%next = add')}")
    step.click()
    page.keyboard.press("2")
    if level == 0:  # There the block starts with the two instructions that make an address.
        expect(page.locator("#compiled [aria-pressed=true] .title")).to_have_text(".L217K×")


def test_the_page_and_the_profile_credit_the_sieves_step_to_its_line(explain, cli):
    page = explain({"sieve.ll": SIEVE}, "-O2")
    step = line_of("%next = add")
    go_to(page, step)
    expect(page.locator("#status")).to_contain_text("16,979 executed")
    assert re.search(rf"16,979 .* sieve.ll:{step} ", cli("run", "--profile", "sieve.ll").stderr)
    go_to(page, "call void @cross_out")
    page.locator("#status").get_by_role("link", name="inline").click()
    expect(page.locator("#stage .removed")).to_contain_text("call @cross_out")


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
    expect(page.locator("#status")).to_contain_text(f"Line {line_of('%is_prime, label')} became")
    page.keyboard.press("Enter")
    expect(page.locator("#assembly")).to_be_focused()
    page.keyboard.press("Home")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("define void @cross_out")


def test_flow_graphs(explain):
    page = explain({"sieve.ll": SIEVE}, "-O0")
    go_to(page, "@cross_out(i32 %prime)")
    page.keyboard.press("2")
    expect(page.locator("#written .title b")).to_have_text(["entry", "test", "mark", "done"])
    expect(page.locator("#written .viewport .edge")).to_have_count(4)
    expect(page.locator("#written .viewport .edge.back")).to_have_count(1)
    expect(page.locator("#compiled .viewport .edge.back")).to_have_count(1)
    page.keyboard.press("]")
    boxes = [block.bounding_box() for block in page.locator("#written .block").all()]
    assert len(boxes) == 5
    for index, one in enumerate(boxes):
        for other in boxes[:index]:
            assert any(
                one[at] >= other[at] + other[size] or other[at] >= one[at] + one[size]
                for at, size in (("x", "width"), ("y", "height"))
            )
    page.locator("#written .block", has_text="call void @putint").click()
    expect(page.locator("#compiled [aria-pressed=true]")).to_contain_text("putint")
    expect(page.locator("#compiled [aria-pressed=true]")).to_be_in_viewport(ratio=1)
    page.locator("#compiled .block", has_text="lbu").click()
    expect(page.locator("#written [aria-pressed=true]")).to_contain_text("%crossed = load")
    page.locator("#written .block", has_text="call void @cross_out").press("Enter")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("call void @cross_out")


def test_each_pass_is_shown_as_a_difference(explain):
    page = explain({"sieve.ll": SIEVE})
    go_to(page, "@main")
    page.keyboard.press("3")
    expect(page.locator("#stage-name")).to_have_text("After lower")
    expect(page.locator("#stage .added, #stage .removed")).to_have_count(0)
    page.locator("#stages .row", has_text="inline").first.click()
    expect(page.locator("#stage-summary")).to_contain_text("Replaces a call with a copy")
    expect(page.locator("#stage .removed", has_text="@cross_out")).to_have_count(1)
    expect(page.locator("#stage .added", has_text="store")).to_have_text(
        re.compile(rf"{line_of('store i8')}\+ +store8 %flag'1, 1")
    )
    expect(page.locator("#stage-graph .viewport .edge.back")).to_have_count(2)
    page.locator("#stages .row", has_text="isel").click()
    expect(page.locator("#stage")).to_contain_text("lbu %crossed")
    page.locator("#stages .row", has_text="frame").click()
    expect(page.locator("#stage .added").first).to_contain_text("addi sp, sp, -")


def test_a_line_with_no_instruction_leads_to_the_pass_that_removed_it(explain):
    text = """define i32 @f(i32 %a, i32 %b) {
      %dead = mul i32 %a, %a
      %live = mul i32 %b, %b
      %same = mul i32 %b, %b
      %less = icmp slt i32 %live, %a
      br i1 %less, label %yes, label %no
    yes:
      call void @g(i32 %same)
      ret i32 %live
    no:
      ret i32 0
    }
    declare void @g(i32)"""
    page = explain({"f.ll": text})
    go_to(page, 5)
    expect(page.locator("#status")).to_have_text(
        "Line 5 became no instruction: isel folded it into line 6."
    )
    go_to(page, 4)
    expect(page.locator("#status")).to_contain_text("replaced it with a value from line 3")
    go_to(page, 2)
    page.locator("#status a").click()
    removed = page.locator("#stage .removed", has_text="mul")
    expect(removed).to_contain_text(["%dead = mul32 %a", "%same = mul32 %b"])
    expect(page.locator(f"#stage {SELECTED}")).to_contain_text("%dead")
    expect(page.locator("#stage .row", has_text="%live = mul32")).to_have_class("row")


def test_rows_are_compared_by_identity(explain):
    page = explain({"sieve.ll": SIEVE}, "--no-run")
    # A letter is a row, a digit a label, and a capital the same row with other text.
    script = """(texts) => compare(...texts.map((text) => [...text].map((text) => (
        { id: text.toLowerCase(), text, edges: /\\d/.test(text) ? [] : null }
    )))).map((row) => (SIGNS[row.change] ?? "") + row.text)"""
    for before, after, changes in (
        ("abc", "axc", "a −b +x c"),
        ("abcd", "bcda", "b c d ↕a"),
        ("ab", "aB", "a −b ~B"),
        ("1ab2c", "1a2bc", "1 a 2 ↕b c"),
        ("1a2b", "1ab", "1 a −2 b"),
        ("xy", "", "−x −y"),
    ):
        assert " ".join(page.evaluate(script, [before, after])) == changes


def test_the_url_holds_the_place(explain):
    page = explain({"sieve.ll": SIEVE})
    page.locator("#source .row", has_text="%square = mul").click()
    page.get_by_role("link", name="inlined into main").click()
    expect(page.locator("#stage-name")).to_have_text("After inline")
    page.locator("#stages .row", has_text="simplify").nth(1).click()
    page.locator("#stage .row", has_text="%crossed =").last.click()
    line = line_of("%crossed = load")
    assert page.url.endswith(f"#view=passes&function=main&line={line}&pass=simplify.2")
    stage = page.locator(f"#stages {SELECTED}").get_attribute("id")
    page.keyboard.press("1")
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("%crossed = load")
    expect(page.locator(f"#assembly {SELECTED}")).to_be_in_viewport()
    page.keyboard.press("3")
    page.reload()
    expect(page.locator(f"#stages {SELECTED}")).to_have_id(stage)
    expect(page.locator(f"#stage {SELECTED}")).to_contain_text("%crossed =")
    for _ in range(5):
        page.go_back()
    expect(page.locator(f"#source {SELECTED}")).to_be_visible()
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("%square = mul")
    page.keyboard.press("ArrowDown")
    expect(page).to_have_url(re.compile(f"line={line_of('%square = mul') + 1}$"))
    page.goto(page.url.partition("#")[0] + "#view=no&function=%&line=999&row=-1&pass=x")
    expect(page.locator(f"#source {SELECTED}")).to_be_visible()


def test_finding_filtering_and_scrolling(explain):
    long = "; " + "wide " * 100 + "69069\n"
    page = explain({"sieve.ll": long + "; a line\n" * 200 + SIEVE + "; 69069"}, "-O0")
    page.keyboard.press("/")
    page.keyboard.type("69069")
    expect(page.locator("#found")).to_have_text("1 of 2")
    expect(page.locator("mark.current")).to_be_in_viewport()
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#found")).to_have_text("2 of 2")
    page.keyboard.press("Enter")
    page.locator("#find").fill("addi sp,sp")
    expect(page.locator("#found")).to_have_text("1 of 4")
    assert page.locator("#source").evaluate("(it) => it.scrollLeft") == 0
    page.get_by_label("Next match").click()
    assert "".join(page.locator("mark.current").all_text_contents()) == "addi   sp, sp"
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("ret void")
    page.locator("#find").fill("(")
    expect(page.locator("#found")).to_contain_text("1 of")
    page.locator("#find").fill("no such thing")
    expect(page.locator("#found")).to_have_text("none")
    page.keyboard.press("Escape")

    go_to(page, 1)
    source = page.locator("#source")
    source.evaluate("(it) => (it.scrollLeft = 0)")
    page.keyboard.press("ArrowRight")
    assert source.evaluate("(it) => it.scrollLeft") > 0
    page.keyboard.press("ArrowLeft")
    page.locator("#source-2 .text").click(position={"x": 1, "y": 5})
    source.evaluate("(it) => (it.scrollTop = 2000)")
    page.locator("#source-110 .text").click(position={"x": 1, "y": 5}, modifiers=["Shift"])
    page.keyboard.press("End")
    expect(page.locator("#source .row", has_text="; 69069")).to_be_in_viewport()
    assert page.evaluate("getSelection().toString()").count("; a line") == 108

    page.keyboard.press("f")
    page.keyboard.type("@CROSS\n")
    expect(page.locator("#functions .name")).to_have_text(["cross_out"])
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("define void @cross_out")


def test_graphs_zoom_and_label_the_edges_of_a_switch(explain):
    page = explain({"crash.ll": CRASH})
    go_to(page, "switch")
    page.keyboard.press("2")
    labels = "(texts) => texts.map((it) => it.firstChild.data).sort()"
    cases = ["1, 3", "2, -1", "4", "5", "default"]
    assert page.locator("#written .edge text").evaluate_all(labels) == cases
    assert "[2], [4]" in page.locator("#compiled .edge text").evaluate_all(labels)
    expect(page.locator("#written .legend")).to_contain_text("loops back")
    block = page.locator("#written .block").first
    width = block.bounding_box()["width"]
    page.keyboard.type("+++")
    assert block.bounding_box()["width"] == pytest.approx(width * 1.25**3, abs=1)
    page.locator("#written").get_by_label("Fit").click()
    for block in page.locator("#written .block").all():
        expect(block).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("3")
    expect(page.locator("#stage-graph .edge text")).to_have_count(len(cases))


def test_every_view_is_legible_at_every_width(explain):
    page = explain({"a_program_that_switches_and_crashes.ll": CRASH})
    go_to(page, "ret")
    for width, theme in ((1280, "light"), (1280, "dark"), (880, "dark"), (390, "light")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=theme)
        for key in "1234":
            page.keyboard.press(key)
            if key == "3":
                page.locator("#stages .row").nth(1).click()
            assert faults_of(page) == [], (width, theme, key)
            panes = page.locator("section:not([inert]) > .pane:visible").all()
            lefts = {pane.bounding_box()["x"] for pane in panes}
            assert len(lefts) == (min(len(panes), 1) if width < 900 else len(panes))


def test_a_front_ends_source_stands_beside_the_ir(explain):
    Path("count.toy").write_text("int main() {\n  // <b>\n  return 2 + 3;\n}\n")
    Path("key.out").write_text("not source\n")
    text = """define i32 @main(i32 %n) !dbg !1 {
      %sum = add i32 %n, 4, !dbg !2
      ret i32 %sum, !dbg !3
    }
    !0 = !DIFile(filename: "count.toy", directory: "")
    !1 = distinct !DISubprogram(name: "main", file: !0, line: 1)
    !2 = !DILocation(line: 3, scope: !1)
    !3 = !DILocation(line: 1, scope: !DILexicalBlock(file: !DIFile(filename: "key.out")))"""
    page = explain({"count.ll": text})
    page.locator("#front-end .row", has_text="return 2 + 3").click()
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("%sum = add")
    expect(page.locator("#status")).to_contain_text("From count.toy:3 return 2 + 3;")
    expect(page.locator("#front-end")).to_contain_text("// <b>")
    expect(page.locator("#front-end .heading")).to_have_text(["count.toy", "key.out"])
    assert "not source" not in Path("page.html").read_text()
    page.keyboard.press("4")
    expect(page.locator(".ranking", has_text="count.toy:3")).to_contain_text("return 2 + 3;")


def test_a_front_ends_line_in_a_report_leads_to_the_ir_of_that_frame(explain):
    Path("a.toy").write_text("main(n) { return n % 1234567 * 1234567 + crash() }\n")
    text = """define i32 @main(i32 %n) !dbg !1 {
      %hot = srem i32 %n, 1234567, !dbg !2
      %big = mul i32 %hot, 1234567, !dbg !2
      call void @crash(), !dbg !2
      ret i32 %big
    }
    define void @crash() {
      store i8 0, ptr null
      ret void
    }
    !0 = !DIFile(filename: "a.toy", directory: "")
    !1 = distinct !DISubprogram(name: "main", file: !0, line: 1)
    !2 = !DILocation(line: 1, scope: !1)"""
    page = explain({"a.ll": text}, "-O0")
    page.set_viewport_size({"width": 390, "height": 800})
    page.keyboard.press("4")
    page.locator("#run pre").get_by_role("link", name="a.toy:1").click()
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("call void @crash")
    assert faults_of(page) == []


def test_long_output_keeps_both_ends(explain):
    text = """declare void @putint(i32)
    define i32 @main() {
      br label %loop
    loop:
      %n = phi i32 [ 1, %0 ], [ %next, %loop ]
      call void @putint(i32 %n)
      %next = add i32 %n, 1
      %more = icmp sle i32 %next, 20000
      br i1 %more, label %loop, label %done
    done:
      ret i32 0
    }"""
    page = explain({"count.ll": text})
    page.keyboard.press("4")
    start, gap, end = re.split(r"\n… ([\d,]+) bytes left out …\n", page.inner_text("#run pre"))
    whole = "".join(f"{n}\n" for n in range(1, 20001))
    assert whole.startswith(start + "\n") and whole.endswith("\n" + end)
    assert len(start) + int(gap.replace(",", "")) + len(end) == len(whole)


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
    page = explain({"a/f.ll": caller, "b/f.ll": callee}, "-O0")
    expect(page.locator("h1")).to_contain_text("a/f.ll, b/f.ll")
    expect(page.locator("#facts .failed")).to_have_text("fault, status 139")
    expect(page.locator("#source .heading")).to_have_text(["a/f.ll", "b/f.ll"])
    expect(page.locator(f"#source .stopped{SELECTED}")).to_contain_text("load i32")
    expect(page.locator(f"#assembly .stopped{SELECTED}:not(.idle)")).to_contain_text("lw")
    page.locator("#status a").click()
    expect(page.locator("#run h3").first).to_have_text("Why it stopped")
    expect(page.locator(".ranking", has_text="call i32 @f")).to_contain_text("a/f.ll:3")
    page.locator("#run pre").get_by_role("link", name="f.ll:3").click()
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("call i32 @f")
    page.keyboard.press("4")
    page.locator("#run pre").get_by_role("link", name="f.ll:2").first.click()
    expect(page.locator("#status")).to_contain_text("The run stopped here")


@pytest.mark.parametrize("flags", [["-O2"], ["--sanitize"], ["-march=rv32im"]], ids=str)
def test_a_crash_opens_on_its_line(explain, flags):
    page = explain({"crash.ll": CRASH}, *flags)
    expect(page.locator(f"#source .stopped{SELECTED}")).to_contain_text("load volatile")
    expect(page.locator("#assembly .stopped")).to_be_in_viewport()
    expect(page.locator("#target")).to_contain_text("RV32" if "32" in flags[0] else "RV64")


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
    expect(page.locator("#written [aria-pressed=true]")).to_be_in_viewport()
    expect(page.locator("#compiled [aria-pressed=true]")).to_be_in_viewport()


def test_assembly_is_shown_beside_what_it_became(explain):
    text = (
        ".globl twice\ntwice:\n  li t0, 0x12345\nloop:\n  addi t0, t0, -1\n  bnez t0, loop\n  ret\n"
    )
    caller = "declare i32 @twice()\ndefine i32 @main() {\n %x = call i32 @twice()\n ret i32 0\n}"
    page = explain({"twice.s": text, "main.ll": caller})
    expect(page.locator(f"#source {SELECTED}")).to_contain_text("addi t0, t0, -1")
    expect(page.locator("#status")).to_have_text("twice.s:5 became 1 instruction, 74,565 executed.")
    expect(page.locator("#assembly")).to_contain_text("bne t0, zero, loop")
    go_to(page, "0x12345")
    expect(page.locator("#status")).to_have_text("twice.s:3 became 2 instructions, 2 executed.")
    page.keyboard.press("2")
    expect(page.locator("#compiled-size")).to_contain_text("3 blocks")
    page.keyboard.press("3")
    expect(page.locator("#stage-graph")).to_contain_text("This function is assembly")
    explain({"twice.s": text, "main.ll": caller}, "--no-run")
    expect(page.locator("#assembly")).to_contain_text("bne t0, zero, loop")
