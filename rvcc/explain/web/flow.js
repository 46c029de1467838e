// The flow graph that the chosen line was written in, and the one that it was compiled into.

const NO_SOURCE = "The compiler made this function; it is not in the source.";
const NO_CODE =
  "No code is left of this function: nothing calls it, or its callers need none of it.";

class FlowView {
  constructor() {
    this.written = new Graph(byId("written"), ({ block }) => this.chooseWritten(block));
    this.compiled = new Graph(byId("compiled"), ({ block }) => this.chooseCompiled(block));
    this.graphs = [this.written, this.compiled];
    this.start = this.written.viewport;
  }

  // The compiled graph stays if it has code of this block.
  chooseWritten({ lines: own }) {
    const all = own.flatMap((line) => line.rows);
    const row = hottest(all.filter((each) => each.owner === this.host)) ?? hottest(all);
    go(row ? { row, owner: this.original } : { line: own[0] });
  }

  chooseCompiled({ rows: own }) {
    const row =
      own.find((each) => each.line?.block && each.line.owner === this.original) ??
      own.find((each) => each.line?.block);
    if (own.length) go({ row: row ?? own[0] });
  }

  show() {
    const { owner, line, row } = place;
    if (!owner) return;
    const original = line?.owner ?? owner;
    const host = row?.owner ?? (owner.size ? owner : (owner.row?.owner ?? owner));
    if (original !== this.original) this.drawWritten((this.original = original));
    if (host !== this.host) this.drawCompiled((this.host = host));
    const holding = (graph, item) => graph.blocks.find(({ block }) => block === item?.block);
    this.written.select(
      holding(this.written, line),
      ({ block }) => row?.block?.rows.some((it) => it.line?.block === block) ?? false,
    );
    this.compiled.select(holding(this.compiled, row), ({ block }) =>
      block.rows.some((it) => line?.block && it.line?.block === line.block),
    );
  }

  drawWritten(owner) {
    const blocks = owner.written.map((block) => {
      const count = total(block.lines);
      const texts = block.lines.map((line) => line.text.replace(/, (align \d|!).*| #\d+$/, ""));
      const note = count ? percent(count, run.instructions) : "";
      return { ...block, block, count, note, texts, stopped: block === stop?.line?.block };
    });
    byId("written-size").textContent = describeGraph(owner, blocks, "with shares of the run");
    this.written.draw(blocks, grammarOf(owner.line), NO_SOURCE);
  }

  drawCompiled(owner) {
    const blocks = owner.compiled.map((block) => {
      const [first] = block.rows;
      // An instruction that faults was reached, though it is not counted as executed.
      const count = first ? Math.max(first.runs, first === stop) : 0;
      const texts = block.rows.map((row) => row.text);
      const note = count ? `${rounded(count)}×` : "";
      return { ...block, block, count, note, texts, stopped: block === stop?.block };
    });
    byId("compiled-size").textContent = describeGraph(owner, blocks, "with times run");
    this.compiled.draw(blocks, ASSEMBLY, NO_CODE);
  }
}

function describeGraph(owner, blocks, note) {
  const size = `${owner.name}: ${counted(blocks.length, "block")}`;
  return run && blocks.length ? `${size}, ${note}` : size;
}
