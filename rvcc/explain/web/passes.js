// A function after each pass that changed it, as a difference from the one before.

const MAX_EDITS = 2000; // Past this many, what is left counts as wholly replaced.

class PassesView {
  constructor() {
    this.stages = new List(byId("stages"), MENU_HEIGHT, this.drawStage.bind(this), (stage) => this.show(stage));
    this.text = new List(byId("stage"), LINE_HEIGHT, this.drawLine.bind(this), () => {});
  }

  async open(owner) {
    this.wanted = owner;
    const history = await unpack(owner.history);
    if (this.wanted !== owner) return;
    this.history = history.map(([name, text]) => {
      const own = text.trimEnd().split("\n");
      return { name, lines: own, size: own.filter((line) => /^  (?!s\d+ = slot)/.test(line)).length };
    });
    this.stages.reset(this.history.length);
    this.text.reset(0);
    const why = languageOf(owner.line) === IR ? "Nothing calls this function" : "This function is assembly";
    drawGraph(byId("stage-graph"), [], SSA, `${why}, so it was not compiled.`);
    this.stages.pick(0);
  }

  drawStage(element, index) {
    const { name, size } = this.history[index];
    const growth = size - (this.history[index - 1]?.size ?? size);
    const trend = growth < 0 ? "fewer" : growth > 0 ? "more" : "";
    element.append(make("span", "name", name), make("small", trend, exact(size)));
  }

  drawLine(element, index) {
    const { text, change } = this.changes[index];
    element.append(make("span", "place", { added: "+", removed: "−" }[change] ?? ""), highlight(text, SSA));
    if (change) element.classList.add(change);
  }

  show(index) {
    const { name, lines: after } = this.history[index];
    this.changes = compare(this.history[index - 1]?.lines ?? after, after);
    const total = (kind) => this.changes.filter(({ change }) => change === kind).length;
    byId("stage-name").textContent = `After ${name}`;
    byId("stage-change").textContent = index ? `${total("added")} added, ${total("removed")} removed` : "rvcc's own SSA form";
    this.text.reset(this.changes.length);
    this.text.reveal(Math.max(this.changes.findIndex(({ change }) => change), 0), 4 * LINE_HEIGHT);
    drawGraph(byId("stage-graph"), blocksOf(after), SSA, "");
  }
}

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function blocksOf(text) {
  const blocks = [];
  for (const line of text) {
    if (/^b\d+:$/.test(line)) blocks.push({ name: line.slice(0, -1), lines: [] });
    else if (line.startsWith("  ")) blocks.at(-1)?.lines.push(line);
  }
  for (const block of blocks) {
    const targets = [...block.lines.at(-1).matchAll(/(?<= )b(\d+)\b/g)].map((match) => Number(match[1]));
    block.successors = [...new Set(targets)].filter((target) => target < blocks.length);
  }
  return blocks;
}

// Myers' shortest edit script. Each pass numbers values afresh, so their numbers are ignored.
function compare(before, after) {
  const [a, b] = [before, after].map((text) => text.map((line) => line.replace(/\b([vbs])\d+/g, "$1")));
  const reach = new Map([[1, { x: 0 }]]); // The furthest path on each diagonal x - y.
  let path = null;
  for (let edits = 0; edits <= MAX_EDITS && !path; edits++) {
    for (let diagonal = -edits; diagonal <= edits && !path; diagonal += 2) {
      const [left, right] = [reach.get(diagonal - 1), reach.get(diagonal + 1)];
      const adds = diagonal === -edits || (diagonal !== edits && left.x < right.x);
      const start = adds ? right.x : left.x + 1;
      let x = start;
      while (x < a.length && a[x] === b[x - diagonal]) x++;
      const step = { x, start, diagonal, adds, previous: edits ? (adds ? right : left) : null };
      reach.set(diagonal, step);
      if (x >= a.length && x - diagonal >= b.length) path = step;
    }
  }
  const mark = (change) => (text) => ({ text, change });
  if (!path) return [...before.map(mark("removed")), ...after.map(mark("added"))];
  const changes = [];
  for (; path; path = path.previous) {
    const { start, diagonal, adds } = path;
    for (let x = path.x; x > start; x--) changes.push({ text: after[x - diagonal - 1] });
    if (path.previous) changes.push(adds ? mark("added")(after[start - diagonal - 1]) : mark("removed")(before[start - 1]));
  }
  return changes.reverse();
}
