// A function after each pass that changed it, as a difference from the one before.

const SIGNS = { added: "+", removed: "−", was: "−", changed: "~", moved: "↕" };

class PassesView {
  constructor() {
    this.stages = new List(byId("stages"), MENU_HEIGHT, {
      draw: (element, stage) => this.drawStage(element, stage),
      choose: ({ index }, isPassing) => go({ stage: index }, isPassing),
      open: () => this.listing.element.focus(),
    });
    this.listing = new List(byId("stage"), LINE_HEIGHT, {
      draw: (element, row) => this.drawRow(element, row),
      mark: (element, { line }) =>
        element.classList.toggle("own", Boolean(line) && line === place.line),
      choose: (row, isPassing) => this.choose(row, isPassing),
      open: () => go({ view: "code" }),
    });
    this.graph = new Graph(byId("stage-graph"), ({ id, rows: own }) => {
      this.listing.reveal(this.listing.items.find((row) => row.id === id));
      const first = own.find((row) => row.line);
      this.choose(
        this.listing.items.findLast((row) => row.id === (first?.id ?? id)),
        false,
      );
    });
    this.graphs = [this.graph];
    this.start = this.stages.element;
  }

  choose(row, isPassing) {
    this.select(row);
    if (row.line) go({ owner: place.owner, line: row.line }, isPassing);
  }

  select(row) {
    this.listing.select(row);
    this.graph.select(this.graph.blocks.find((block) => block.id === this.homes.get(row?.id)));
  }

  async show() {
    const { owner, stage, line } = place;
    if (!owner) return;
    if (owner !== this.owner) {
      const stages = owner.stages.length ? await unpackStages(owner) : [];
      if (owner !== place.owner || stage !== place.stage || line !== place.line) return;
      Object.assign(this, { owner, stage: null });
      this.stages.reset(stages);
    }
    const isNew = stage !== this.stage;
    if (isNew) this.draw((this.stage = stage));
    const own = this.listing.items.filter((row) => line && row.line === line);
    const isChanged = (row) => row.change && row.change !== "was";
    if (isNew || (line !== this.line && this.listing.selected?.line !== line))
      this.select(own.find(isChanged) ?? own[0]);
    if (isNew && !own.some(isChanged)) this.listing.reveal(this.listing.items.find(isChanged));
    this.line = line;
    this.listing.paint();
  }

  draw(index) {
    const [previous, stage] = [this.stages.items[index - 1], this.stages.items[index]];
    const after = stage?.rows ?? [];
    // Machine IR is another language, with nothing to compare.
    const changes = compare(previous && stage.name !== "isel" ? previous.rows : after, after);
    const tally = ["added", "removed", "changed", "moved"]
      .map((kind) => [kind, changes.filter(({ change }) => change === kind).length])
      .filter(([, count]) => count);
    byId("stage-name").textContent = stage ? `After ${stage.name}` : "";
    byId("stage-change").textContent = tally
      .map(([kind, count]) => `${exact(count)} ${kind}`)
      .join(", ");
    byId("stage-summary").textContent = program.passes[stage?.name]?.replaceAll("`", "") ?? "";
    this.homes = homesOf(after);
    this.stages.select(stage);
    this.listing.reset(changes);
    const why =
      grammarOf(this.owner.line) === IR
        ? "Nothing calls this function"
        : "This function is assembly";
    this.graph.draw(
      blocksOf(after),
      SSA,
      stage ? "Nothing calls this function any more." : `${why}, so it was not compiled.`,
    );
  }

  drawStage(element, { index, name, size }) {
    const growth = name === "isel" ? 0 : size - (this.stages.items[index - 1]?.size ?? size);
    element.append(
      make("span", "name", name),
      make("small", growth < 0 ? "fewer" : growth > 0 ? "more" : "", exact(size)),
    );
    element.title = program.passes[name];
  }

  drawRow(element, { text, line, change }) {
    const gutter = make(
      "span",
      "gutter",
      make("span", "place", line?.number ?? ""),
      make("span", "sign", SIGNS[change] ?? ""),
    );
    element.append(gutter, highlight(text, SSA));
    if (change) element.classList.add(change);
    if (line) element.title = `${fileAndLine(line)}  ${line.text.trim()}`;
  }
}

function blocksOf(listing) {
  const blocks = [];
  for (const row of listing) {
    if (row.edges) blocks.push({ ...row, name: row.text.replace(/:( -> .*)?$/, ""), rows: [] });
    else blocks.at(-1)?.rows.push(row);
  }
  const indexes = new Map(blocks.map(({ id }, index) => [id, index]));
  for (const block of blocks) {
    block.texts = block.rows.map((row) => row.text);
    block.edges = block.edges.map(([id, label]) => [indexes.get(id), label]);
  }
  return blocks;
}
