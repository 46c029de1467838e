// IR and assembly side by side, with a ribbon from each line to the instructions that it became.

class CodeView {
  // enter(owner) hears that the selection has moved into a function.
  constructor(enter) {
    this.enter = enter;
    this.line = -1;
    this.mostInLine = lines[hottestLines[0]]?.count;
    this.mostInRow = largest(rows.map((row) => row.count ?? 0));
    this.source = new List(byId("source"), LINE_HEIGHT, this.drawLine.bind(this), (line) => this.showLine(line));
    this.assembly = new List(byId("assembly"), LINE_HEIGHT, this.drawRow.bind(this), (row) => this.showRow(row));
    document.body.style.setProperty("--digits", String(largest(lines.map((line) => line.number))).length);
    this.source.reset(lines.length);
    this.assembly.reset(rows.length);
    this.source.afterPaint = this.assembly.afterPaint = () => this.drawRibbons();
    this.source.element.addEventListener("keydown", (event) => this.cross(event, "ArrowRight", this.assembly));
    this.assembly.element.addEventListener("keydown", (event) => this.cross(event, "ArrowLeft", this.source));
    byId("find").addEventListener("keydown", (event) => this.find(event));
  }

  drawLine(element, index) {
    const { number, text, count } = lines[index];
    const shown = number ? highlight(text, languageOf(index)) : make("span", "text", text);
    element.append(countCell(count, this.mostInLine), make("span", "place", number || ""), shown);
    element.classList.toggle("heading", !number);
  }

  drawRow(element, index) {
    const { text, line, count, heading } = rows[index];
    const place = make("span", "place", line >= 0 ? lines[line].number : "");
    element.append(countCell(count, this.mostInRow), place, highlight(text, ASSEMBLY));
    element.classList.toggle("heading", Boolean(heading));
    element.classList.toggle("linked", line >= 0 && line === this.line);
    element.classList.toggle("idle", Boolean(run) && count === 0);
  }

  drawRibbons() {
    const svg = byId("ribbons");
    const [width, ribbons] = [svg.clientWidth, []];
    const [firstLine, endLine] = this.source.range();
    const [first, end] = this.assembly.range();
    for (let row = first, next; row < end; row = next) {
      const { line } = rows[row];
      for (next = row + 1; next < end && rows[next].line === line; ) next++;
      if (line < firstLine || line >= endLine) continue;
      const [a, b] = [this.source.top(line) + 1, this.source.top(line + 1) - 1];
      const [c, d] = [this.assembly.top(row) + 1, this.assembly.top(next) - 1];
      const half = width / 2;
      const outline = `M0 ${a}C${half} ${a} ${half} ${c} ${width} ${c}V${d}C${half} ${d} ${half} ${b} 0 ${b}`;
      ribbons.push(makeSvg("path", { d: outline, class: line === this.line ? "linked" : "" }));
    }
    svg.replaceChildren(...ribbons);
  }

  showFunction(owner) {
    if (owner.line >= 0) this.source.element.scrollTop = (owner.line - 1) * LINE_HEIGHT;
    const row = owner.copy ?? owner.row;
    if (row >= 0) this.assembly.element.scrollTop = (row - 1) * LINE_HEIGHT;
    this.link(owner.line, owner.row, owner);
  }

  showLine(line) {
    const { rows: own, owner } = lines[line];
    // Of the copies that inlining made, prefer those that ran most.
    const hottest = own.reduce((best, row) => (rows[row].count > rows[best].count ? row : best), own[0]);
    this.source.reveal(line, this.source.element.clientHeight / 3);
    this.link(line, hottest ?? -1, owner);
  }

  showRow(row) {
    this.assembly.reveal(row, this.assembly.element.clientHeight / 3);
    this.link(rows[row].line, row, rows[row].owner);
  }

  link(line, row, owner) {
    this.line = line;
    const [lineTop, rowTop] = [this.source.top(line), this.assembly.top(row)];
    this.source.select(line, rowTop);
    this.assembly.select(row, lineTop);
    byId("link").textContent = this.describe(lines[line]);
    if (owner) this.enter(owner);
  }

  describe(line) {
    if (!line?.number) return "";
    if (!line.rows.length) return `line ${line.number} became no instruction`;
    const executed = run ? `, ${exact(line.count)} executed` : "";
    return `line ${line.number} became ${counted(line.rows.length, "instruction")}${executed}`;
  }

  showNextHottest() {
    const next = (hottestLines.indexOf(this.line) + 1) % hottestLines.length;
    if (hottestLines.length) this.showLine(hottestLines[this.lastHottest === this.line ? next : 0]);
    this.lastHottest = this.line;
  }

  cross(event, key, other) {
    if (event.key !== key || event.shiftKey) return;
    event.preventDefault();
    other.element.focus();
  }

  // Enter finds the next match in the IR and then in the assembly; Shift+Enter goes backwards.
  find(event) {
    const wanted = event.target.value.trim().toLowerCase();
    if (event.key === "Escape") this.source.element.focus();
    if (event.key !== "Enter" || !wanted) return;
    const all = [...lines, ...rows];
    const matches = /^\d+$/.test(wanted)
      ? (each) => each.number === Number(wanted)
      : (each) => each.text.toLowerCase().includes(wanted);
    let index = this.found?.wanted === wanted ? this.found.index : this.line;
    let left = all.length;
    do index = (Math.max(index, -1) + (event.shiftKey ? all.length - 1 : 1) + all.length) % all.length;
    while (!matches(all[index]) && --left);
    event.target.ariaInvalid = !left;
    if (!left) return;
    this.found = { wanted, index };
    if (index < lines.length) this.showLine(index);
    else this.showRow(index - lines.length);
  }
}
