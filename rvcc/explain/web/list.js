// A list box that makes elements only for the rows in sight, so that its length costs nothing.
// A row's element lasts while it is in sight or its text is selected.

const LINE_HEIGHT = 20;
const MENU_HEIGHT = 28;
const SPARE_ROWS = 8;
const SIDEWAYS_STEP = 80;

class List {
  // draw(row, item) fills a row once, and mark(row, item) gives it the classes that change.
  // choose(item, isPassing) hears that the user picked one, perhaps only in passing, by a key.
  // open(item) hears of Enter.
  constructor(element, rowHeight, { draw, choose, mark = () => {}, open = () => {} }) {
    Object.assign(this, { element, rowHeight, draw, choose, mark, open, items: [], index: -1 });
    this.rows = new Map();
    this.sheet = make("div", "");
    this.afterPaint = () => {};
    element.append(this.sheet);
    element.classList.add("list");
    element.classList.toggle("menu", rowHeight === MENU_HEIGHT);
    element.style.setProperty("--row-height", `${rowHeight}px`);
    element.role = "listbox";
    element.tabIndex = 0;
    element.addEventListener("scroll", () => this.paint());
    element.addEventListener("keydown", (event) => this.press(event));
    element.addEventListener("click", (event) => {
      const index = this.indexAt(event.target);
      if (index >= 0 && !this.selectedText().length) this.pick(index, false);
    });
    document.addEventListener("selectionchange", () => this.paint());
    new ResizeObserver(() => this.paint()).observe(element);
  }

  get selected() {
    return this.items[this.index];
  }

  // The sheet is as wide as the longest `text`, so that it stays scrolled when that is out of sight.
  reset(items) {
    this.items = items;
    this.index = -1;
    this.sheet.style.height = `${items.length * this.rowHeight}px`;
    this.sheet.style.setProperty("--columns", largest(items.map((item) => item.text?.length ?? 0)));
    this.element.scrollTo(0, 0);
    this.redraw();
  }

  redraw() {
    this.rows.clear();
    this.sheet.replaceChildren();
    this.paint();
  }

  // The first row in sight, and the one after the last.
  range() {
    const { scrollTop, clientHeight } = this.element;
    const end = Math.ceil((scrollTop + clientHeight) / this.rowHeight);
    return [Math.floor(scrollTop / this.rowHeight), Math.min(end, this.items.length)];
  }

  top(index) {
    return index * this.rowHeight - this.element.scrollTop;
  }

  indexAt(node) {
    const row = (node instanceof Element ? node : node?.parentElement)?.closest(".row");
    return row?.parentNode === this.sheet ? row.ariaPosInSet - 1 : -1;
  }

  // The rows in which the selection of text starts and ends, if it has any characters.
  selectedText() {
    const { anchorNode, focusNode, isCollapsed } = getSelection();
    return isCollapsed
      ? []
      : [anchorNode, focusNode].map((node) => this.indexAt(node)).filter((index) => index >= 0);
  }

  paint() {
    const wanted = new Set();
    const want = (first, end) => {
      for (let index = Math.max(first, 0); index < Math.min(end, this.items.length); index++)
        wanted.add(index);
    };
    const [first, end] = this.range();
    want(first - SPARE_ROWS, end + SPARE_ROWS);
    const ends = this.selectedText();
    want(Math.min(...ends), Math.max(...ends) + 1);
    wanted.add(this.indexAt(getSelection().anchorNode)).delete(-1); // A click with Shift extends from there.
    for (const [index, row] of this.rows) {
      if (wanted.has(index)) continue;
      row.remove();
      this.rows.delete(index);
    }
    let next = null;
    for (const index of [...wanted].sort((a, b) => b - a)) {
      next = this.rows.get(index) ?? this.sheet.insertBefore(this.makeRow(index), next);
      next.ariaSelected = index === this.index;
      this.mark(next, this.items[index]);
    }
    this.element.setAttribute("aria-activedescendant", this.rows.get(this.index)?.id ?? "");
    this.afterPaint();
  }

  makeRow(index) {
    const row = Object.assign(make("div", "row"), {
      id: `${this.element.id}-${index}`,
      role: "option",
    });
    row.ariaPosInSet = index + 1;
    row.ariaSetSize = this.items.length;
    row.style.top = `${index * this.rowHeight}px`;
    this.draw(row, this.items[index]);
    this.rows.set(index, row);
    return row;
  }

  isInSight(index) {
    return index >= 0 && this.top(index) >= 0 && this.top(index + 1) <= this.element.clientHeight;
  }

  scrollTo(index, top) {
    this.element.scrollTop +=
      this.top(index) - clamp(top, 0, this.element.clientHeight - this.rowHeight);
  }

  // Bring an item that is out of sight to `top`.
  reveal(item, top = this.element.clientHeight / 3) {
    const index = this.items.indexOf(item);
    if (index >= 0 && !this.isInSight(index)) this.scrollTo(index, top);
  }

  select(item, top) {
    this.index = this.items.indexOf(item);
    this.reveal(item, top);
    this.paint();
  }

  pick(index, isPassing) {
    if (!this.items.length) return;
    index = clamp(index, 0, this.items.length - 1);
    this.select(this.items[index], this.top(index));
    this.choose(this.selected, isPassing);
  }

  press(event) {
    if (event.altKey || event.metaKey) return; // With an arrow, those are Back and Forward.
    const [first, end] = this.range();
    const page = Math.max(end - first - 2, 1);
    const steps = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const sideways = { ArrowLeft: -SIDEWAYS_STEP, ArrowRight: SIDEWAYS_STEP };
    if (event.key in steps)
      this.pick((this.index < 0 ? first - 1 : this.index) + steps[event.key], true);
    else if (event.key in sideways) this.element.scrollLeft += sideways[event.key];
    else if (event.key === "Enter" && this.selected) this.open(this.selected);
    else return;
    event.preventDefault();
  }
}
