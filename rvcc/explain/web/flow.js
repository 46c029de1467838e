// A function's flow graph as it was written, and as it was compiled.

const NO_CODE = "No code is left of this function: nothing calls it, or its callers need none of it.";

function drawFlow(owner, openLine, openRow) {
  const written = owner.written.map(({ name, lines: own, successors }) => {
    const count = own.reduce((sum, line) => sum + lines[line].count, 0);
    const note = count ? percent(count, run.instructions) : "";
    const texts = own.map((line) => lines[line].text.replace(/, (align \d|!).*| #\d+$/, ""));
    return { name, successors, count, note, lines: texts, open: () => openLine(own[0]) };
  });
  const host = rows[owner.copy]?.owner ?? owner;
  const compiled = host.compiled.map(({ name, code, successors, row }) => {
    const count = code[0]?.[2] ?? 0;
    const note = count ? `${rounded(count)}×` : "";
    return { name, successors, count, note, lines: code.map(([text]) => text), open: () => openRow(row) };
  });
  const sizes = (blocks, note) => counted(blocks.length, "block") + (run && blocks.length ? `, ${note}` : "");
  byId("written-size").textContent = sizes(written, "with their share of the run");
  const inside = host === owner ? "" : `inlined into ${host.name}: `;
  byId("compiled-size").textContent = inside + sizes(compiled, "with the times they ran");
  drawGraph(byId("written"), written, languageOf(owner.line), "The compiler made this function; it is not in the source.");
  drawGraph(byId("compiled"), compiled, ASSEMBLY, NO_CODE);
}
