// IR and assembly side by side, and before them the front end's source if the IR names it.

class CodeView {
  constructor() {
    const mostInLine = largest(lines.map((line) => line.count));
    const mostInRow = largest(rows.map((row) => row.runs ?? 0));
    this.decorate = () => {}; // Find replaces this, to mark its matches in an item's text.
    this.frontEnd = new List(byId("front-end"), LINE_HEIGHT, {
      draw: (element, line) => this.drawLine(element, line, mostInLine),
      choose: (line, isPassing) => line.made?.length && go({ line: hottest(line.made) }, isPassing),
      open: () => this.source.element.focus(),
    });
    this.source = new List(byId("source"), LINE_HEIGHT, {
      draw: (element, line) => this.drawLine(element, line, mostInLine),
      mark: (element, line) => element.classList.toggle("related", isRelated(line)),
      choose: (line, isPassing) => line.file && go({ line }, isPassing),
      open: () => this.assembly.element.focus(),
    });
    this.assembly = new List(byId("assembly"), LINE_HEIGHT, {
      draw: (element, row) => this.drawRow(element, row, mostInRow),
      mark: (element, { line }) => {
        element.classList.toggle("linked", Boolean(line) && line === place.line);
        element.classList.toggle("related", isRelated(line));
      },
      choose: (row, isPassing) => go({ row }, isPassing),
      open: () => this.source.element.focus(),
    });
    this.lists = [this.frontEnd, this.source, this.assembly];
    this.start = this.source.element;
    byId("code").classList.toggle("has-front-end", frontEndFiles.length > 0);
    this.frontEnd.reset(withHeadings(frontEndFiles, 0));
    this.source.reset(withHeadings(inputFiles, 1));
    this.assembly.reset(rows);
    for (const list of this.lists) list.afterPaint = () => this.drawRibbons();
  }

  drawLine(element, line, most) {
    const text = line.file
      ? highlight(line.text, grammarOf(line))
      : make("span", "text", line.text);
    this.fill(element, line, countCell(line.count, most), line.number, text);
    element.classList.toggle(
      "stopped",
      Boolean(stop?.line) && [stop.line, stop.line.madeFrom].includes(line),
    );
  }

  drawRow(element, row, most) {
    const count = countCell(row.runs, most);
    if (row.runs) count.title = `Ran ${counted(row.runs, "time")}`;
    this.fill(element, row, count, row.line?.number, highlight(row.text, ASSEMBLY));
    element.classList.toggle("stopped", row === stop);
    element.classList.toggle("idle", Boolean(run) && row.runs === 0 && row !== stop);
  }

  fill(element, item, count, number, text) {
    this.decorate(text, item);
    element.append(make("span", "gutter", count, make("span", "place", number ?? "")), text);
    element.classList.toggle("heading", Boolean(item.heading));
  }

  drawRibbons() {
    drawRibbons(byId("front-end-ribbons"), this.frontEnd, this.source, (line) => line.madeFrom);
    drawRibbons(byId("ribbons"), this.source, this.assembly, (row) => row.line);
  }

  // What is out of sight comes level with a partner that is in sight.
  show() {
    const { line, row, owner } = place;
    const chosen = [line?.madeFrom, line, row];
    const indexes = this.lists.map((list, at) => list.items.indexOf(chosen[at]));
    const anchor = [1, 2, 0].find((at) => this.lists[at].isInSight(indexes[at]));
    const top = anchor === undefined ? undefined : this.lists[anchor].top(indexes[anchor]);
    const opensFunction =
      owner !== this.owner && line === owner?.line && !document.activeElement.closest("#code");
    this.owner = owner;
    this.lists.forEach((list, at) => {
      if (opensFunction && indexes[at] >= 0) list.scrollTo(indexes[at], LINE_HEIGHT);
      list.select(chosen[at], top);
    });
    if (!row) this.assembly.reveal(hottest(line?.fate?.partner?.rows ?? []), top);
  }
}

// Whether the chosen line was folded into this one, or both come from one line of the source.
function isRelated(line) {
  if (!line || !place.line) return false;
  return (
    line === place.line.fate?.partner ||
    Boolean(line.madeFrom && line.madeFrom === place.line.madeFrom)
  );
}

function withHeadings(own, mostWithout) {
  return own.flatMap((file) =>
    own.length > mostWithout ? [{ text: file.name, heading: true }, ...file.lines] : file.lines,
  );
}
