// A list box that makes elements only for the rows in sight, so that its length costs nothing.

const LINE_HEIGHT = 20;
const MENU_HEIGHT = 28;
const SPARE_ROWS = 8;

class List {
  // draw(row, index) fills a row; choose(index) hears that the user picked one.
  constructor(element, rowHeight, draw, choose) {
    Object.assign(this, { element, rowHeight, draw, choose, length: 0, selected: -1 });
    this.sheet = make("div", "");
    this.afterPaint = () => {};
    element.append(this.sheet);
    element.classList.add("list");
    element.classList.toggle("menu", rowHeight === MENU_HEIGHT);
    element.role = "listbox";
    element.tabIndex = 0;
    element.addEventListener("scroll", () => this.paint());
    element.addEventListener("keydown", (event) => this.press(event));
    element.addEventListener("click", (event) => {
      const row = event.target.closest(".row");
      if (row && getSelection().isCollapsed) this.pick(row.ariaPosInSet - 1);
    });
    new ResizeObserver(() => this.paint()).observe(element);
  }

  reset(length) {
    this.length = length;
    this.selected = -1;
    this.sheet.style.height = `${length * this.rowHeight}px`;
    this.element.scrollTop = 0;
    this.paint();
  }

  // The first row in sight, and the one after the last.
  range() {
    const { scrollTop, clientHeight } = this.element;
    const end = Math.ceil((scrollTop + clientHeight) / this.rowHeight);
    return [Math.floor(scrollTop / this.rowHeight), Math.min(end, this.length)];
  }

  top(index) {
    return index * this.rowHeight - this.element.scrollTop;
  }

  paint() {
    const [first, end] = this.range();
    const rows = [];
    for (let index = Math.max(first - SPARE_ROWS, 0); index < Math.min(end + SPARE_ROWS, this.length); index++) {
      const row = make("div", "row");
      row.id = `${this.element.id}-${index}`;
      row.role = "option";
      row.ariaPosInSet = index + 1;
      row.ariaSetSize = this.length;
      row.ariaSelected = index === this.selected;
      row.style.top = `${index * this.rowHeight}px`;
      row.style.height = `${this.rowHeight}px`;
      this.draw(row, index);
      rows.push(row);
    }
    this.sheet.replaceChildren(...rows);
    this.element.setAttribute("aria-activedescendant", `${this.element.id}-${this.selected}`);
    this.afterPaint();
  }

  // Scroll no further than needed to show a row; or, given `top`, bring a hidden one to there.
  reveal(index, top) {
    const lowest = this.element.clientHeight - this.rowHeight;
    const now = this.top(index);
    if (now < 0 || now > lowest) this.element.scrollTop += now - clamp(top ?? now, 0, lowest);
  }

  select(index, top) {
    this.selected = index;
    if (index >= 0) this.reveal(index, top);
    this.paint();
  }

  pick(index) {
    if (!this.length) return;
    this.select(clamp(index, 0, this.length - 1));
    this.choose(this.selected);
  }

  press(event) {
    const [first, end] = this.range();
    const page = Math.max(end - first - 2, 1);
    const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    if (event.key in steps) {
      event.preventDefault();
      this.pick((this.selected < 0 ? first - 1 : this.selected) + steps[event.key]);
    }
  }
}
