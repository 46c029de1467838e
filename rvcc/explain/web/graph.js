// A flow graph with its legend and zoom. A block is { name, texts, edges, count, note, stopped }, and
// an edge is the index of its target with a label.

const BLOCK_COLUMNS = 44;
const BLOCK_LINES = 12;
// A graph with more blocks than this, or wider, shows only their names.
const MAX_DETAILED = 150;
const MAX_DETAILED_WIDTH = 2200;
const LEGIBLE_ZOOM = 0.7;
const ZOOM_STEP = 1.25;
const LARGEST_ZOOM = 3;

class Graph {
  // choose(block) hears of a click. A double click or Enter also opens the code.
  constructor(pane, choose) {
    this.choose = choose;
    this.blocks = [];
    this.viewport = Object.assign(make("div", "viewport"), { tabIndex: 0 });
    this.percent = make("output", "");
    const zoom = make(
      "span",
      "zoom",
      makeButton("−", "Zoom out (-)", () => this.zoomBy(1 / ZOOM_STEP)),
      this.percent,
      makeButton("+", "Zoom in (+)", () => this.zoomBy(ZOOM_STEP)),
      makeButton("Fit", "Fit (0)", () => this.fit()),
    );
    this.tools = make("div", "tools", drawLegend(), zoom);
    pane.classList.add("graph");
    pane.append(this.viewport, this.tools);
    this.viewport.addEventListener("wheel", (event) => this.pinch(event), { passive: false });
  }

  draw(blocks, language, whyEmpty) {
    this.blocks = blocks;
    this.tools.hidden = !blocks.length;
    if (!blocks.length) return this.viewport.replaceChildren(make("p", "empty", whyEmpty));
    const detailed = blocks.length <= MAX_DETAILED && this.arrange(true);
    const { width, height, edges } =
      detailed && detailed.width <= MAX_DETAILED_WIDTH ? detailed : this.arrange(false);
    const most = largest(blocks.map((block) => block.count ?? 0));
    this.sheet = make("div", "sheet", drawEdges(edges, width, height));
    for (const block of blocks)
      this.sheet.append((block.element = this.drawBlock(block, language, most)));
    this.viewport.replaceChildren(make("div", "extent", this.sheet));
    Object.assign(this, { width, height });
    this.setZoom(clamp(this.viewport.clientWidth / width, LEGIBLE_ZOOM, 1));
    this.viewport.scrollTo(blocks[0].x * this.zoom - this.viewport.clientWidth / 2, 0);
  }

  arrange(detailed) {
    const context = document.createElement("canvas").getContext("2d");
    context.font = `11.5px ${getComputedStyle(this.viewport).getPropertyValue("--mono")}`;
    const widthOf = (text) => context.measureText(text).width;
    for (const block of this.blocks) {
      block.shown = detailed ? abridge(block.texts) : [];
      const title = `${shorten(block.name, BLOCK_COLUMNS)}  ${block.note ?? ""}`;
      block.width = largest([title, ...block.shown].map(widthOf)) + 22;
      block.height = 24 + (block.shown.length ? 16 * block.shown.length + 9 : 0);
    }
    for (const [index, label] of this.blocks.flatMap((block) => block.edges)) {
      const target = this.blocks[index];
      if (label) target.width = Math.max(target.width, widthOf(shorten(label, LABEL_COLUMNS)));
    }
    return layOut(this.blocks);
  }

  drawBlock(block, language, most) {
    const name = make("b", "", shorten(block.name, BLOCK_COLUMNS));
    const title = heat(
      make("span", "title", name, make("span", "", block.note ?? "")),
      block.count,
      most,
    );
    const element = make(
      "button",
      "block",
      title,
      ...block.shown.map((text) => highlight(text, language, "")),
    );
    const onward = block.edges.map(
      ([index, label]) => `${label && `${label}: `}goes to ${this.blocks[index].name}`,
    );
    element.title = [`${block.name}:`, ...abridge(block.texts), ...onward].join("\n");
    element.classList.toggle("stopped", Boolean(block.stopped));
    element.style.cssText = `left: ${block.x - block.width / 2}px; top: ${block.y}px;
      width: ${block.width}px; height: ${block.height}px`;
    element.onclick = () => this.choose(block);
    element.ondblclick = () => go({ view: "code" });
    element.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.choose(block);
      go({ view: "code" });
    };
    return element;
  }

  // `isLinked` picks the blocks that go with the chosen one.
  select(chosen, isLinked = () => false) {
    for (const block of this.blocks) {
      block.element.ariaPressed = block === chosen;
      block.element.classList.toggle("linked", isLinked(block));
    }
    this.reveal(chosen ?? this.blocks.find(isLinked));
  }

  // One that has the focus was clicked, and must stay under the pointer for a second click.
  reveal(block) {
    if (!block || block.element === document.activeElement) return;
    const [own, frame] = [block.element, this.viewport].map((element) =>
      element.getBoundingClientRect(),
    );
    // To the middle, unless that would hide its start.
    const distance = (start, end) => {
      const [before, past] = [own[start] - frame[start], own[end] - frame[end]];
      return before < 0 || past > 0 ? Math.min((before + past) / 2, before) : 0;
    };
    this.viewport.scrollBy(distance("left", "right"), distance("top", "bottom"));
  }

  setZoom(zoom) {
    this.zoom = zoom;
    this.sheet.style.scale = zoom;
    this.sheet.parentNode.style.cssText = `width: ${this.width * zoom}px; height: ${this.height * zoom}px`;
    this.percent.textContent = `${Math.round(100 * zoom)}%`;
  }

  fittingZoom() {
    // A pixel to spare, so that rounding brings no scroll bars.
    const { offsetWidth, offsetHeight } = this.viewport;
    return Math.min((offsetWidth - 1) / this.width, (offsetHeight - 1) / this.height, 1);
  }

  fit() {
    if (this.blocks.length) this.setZoom(this.fittingZoom());
  }

  // What is at the middle of the viewport stays there.
  zoomBy(factor) {
    if (!this.blocks.length) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const before = this.zoom;
    const middle = [
      Math.min(scrollLeft + clientWidth / 2, this.width * before),
      scrollTop + clientHeight / 2,
    ];
    this.setZoom(
      clamp(before * factor, Math.min(this.fittingZoom(), LEGIBLE_ZOOM / 2), LARGEST_ZOOM),
    );
    const growth = this.zoom / before;
    this.viewport.scrollTo(
      middle[0] * growth - clientWidth / 2,
      middle[1] * growth - clientHeight / 2,
    );
  }

  // Browsers report a pinch on a touchpad as the wheel with Ctrl.
  pinch(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(clamp(Math.exp(-event.deltaY / 100), 1 / ZOOM_STEP, ZOOM_STEP));
  }
}

function abridge(texts) {
  const more = `… ${exact(texts.length - BLOCK_LINES + 1)} more`;
  const kept =
    texts.length > BLOCK_LINES
      ? [...texts.slice(0, BLOCK_LINES - 3), more, ...texts.slice(-2)]
      : texts;
  return kept.map((text) => shorten(text.trim(), BLOCK_COLUMNS));
}
