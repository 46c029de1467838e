// The list of functions, with its filter.

class FunctionList {
  constructor() {
    this.list = new List(byId("functions"), MENU_HEIGHT, {
      draw: (element, owner) => this.draw(element, owner),
      choose: (owner, isPassing) => go({ owner }, isPassing),
    });
    this.input = byId("filter");
    this.input.addEventListener("input", () => this.filter());
    this.input.addEventListener("keydown", (event) => this.press(event));
    this.filter();
  }

  draw(element, { name, count, size, copies }) {
    const absence = copies.length ? "inlined" : "no code";
    const note = count ? percent(count, run.instructions) : size ? "" : absence;
    element.append(make("span", "name", name), make("small", "", note));
    element.title = `@${name}: ${counted(size, "instruction")} of its own`;
    if (count) {
      element.append(make("span", "bar"));
      element.style.setProperty("--level", count / run.instructions);
    }
  }

  filter() {
    const wanted = this.input.value.trim().replace(/^@/, "").toLowerCase();
    const kept = functions.filter(({ name }) => name.toLowerCase().includes(wanted));
    byId("function-count").textContent =
      (wanted ? `${exact(kept.length)} of ` : "") + exact(functions.length);
    this.list.reset(kept);
    this.show();
  }

  press(event) {
    if (!["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
    event.preventDefault();
    this.list.element.focus();
    if (event.key !== "Escape") this.list.pick(0, false);
  }

  step(distance) {
    this.list.pick(this.list.index + distance, true);
  }

  show() {
    this.list.select(place.owner);
  }
}
