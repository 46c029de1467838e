// Find text in the lists of the code view. `:22` finds line 22.

class Finder {
  constructor(code) {
    Object.assign(this, { code, input: byId("find"), pattern: null, matches: [], current: -1 });
    code.decorate = (element, item) => this.decorate(element, item);
    this.input.addEventListener("input", () => this.search());
    this.input.addEventListener("keydown", (event) => this.press(event));
    byId("find-previous").onclick = () => this.step(-1);
    byId("find-next").onclick = () => this.step(1);
  }

  // A space stands for any padding, and after a comma it may be left out.
  static patternFor(wanted) {
    return new RegExp(
      literally(wanted)
        .replace(/\s*,\s*/g, ",\\s*")
        .replace(/\s+/g, "\\s+"),
      "gi",
    );
  }

  search() {
    const wanted = this.input.value.trim();
    const { lists, source } = this.code;
    const number = /^:(\d*)$/.exec(wanted)?.[1];
    this.pattern = wanted && number === undefined ? Finder.patternFor(wanted) : null;
    const matchesIn = (list) =>
      list.items.flatMap((item) => this.spans(item).map(([start]) => ({ list, item, start })));
    this.matches = number
      ? source.items
          .filter((item) => item.number === Number(number))
          .map((item) => ({ list: source, item }))
      : lists.flatMap(matchesIn);
    this.input.ariaInvalid = Boolean(this.pattern || number) && !this.matches.length;
    this.visit(this.matches.length ? 0 : -1);
  }

  spans({ text }) {
    if (!this.pattern) return [];
    return Array.from(text.matchAll(this.pattern), (it) => [it.index, it.index + it[0].length]);
  }

  decorate(element, item) {
    const current = this.matches[this.current];
    for (const [start, end] of this.spans(item)) {
      const isCurrent = current?.item === item && current.start === start;
      markRange(element, start, end, isCurrent ? "current" : "");
    }
  }

  step(distance) {
    const { length } = this.matches;
    if (length) this.visit((this.current + distance + length) % length);
  }

  visit(index) {
    this.current = index;
    const match = this.matches[index];
    const none = this.input.ariaInvalid === "true" ? "none" : "";
    byId("found").textContent = match
      ? `${exact(index + 1)} of ${exact(this.matches.length)}`
      : none;
    if (match) {
      match.list.select(match.item);
      match.list.choose(match.item, true);
    }
    for (const list of this.code.lists) {
      list.element.scrollLeft = 0; // The match before may have been far along its line.
      list.redraw();
    }
    match?.list.element
      .querySelector(".current")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  press(event) {
    if (event.key === "Enter") this.step(event.shiftKey ? -1 : 1);
    else if (event.key === "Escape")
      (this.matches[this.current]?.list ?? this.code.source).element.focus();
    else return;
    event.preventDefault();
  }
}
