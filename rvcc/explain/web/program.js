// The page's data (see page_data.py), with the indexes that the views need.

const program = JSON.parse(byId("data").textContent);
const { functions, run } = program;

// A line of IR knows its function, the rows of assembly that came from it, and their total count.
const lines = program.lines.map(([number, text]) => ({ number, text, rows: [], count: 0 }));

// The lines of files of assembly come after those of IR.
const languageOf = (line) => (line < program.irLines ? IR : ASSEMBLY);

// A row of assembly is a function's name, a label or an instruction; `line` indexes `lines`.
const rows = [];

functions.forEach((owner, index) => {
  Object.assign(owner, { index, count: 0, size: 0, row: -1 });
  if (owner.line >= 0) for (let line = owner.line; line <= owner.last; line++) lines[line].owner ??= owner;
  if (!owner.compiled.length) return;
  if (rows.length) rows.push({ owner, text: "", line: -1 });
  owner.row = rows.length;
  const targets = new Set(owner.compiled.flatMap((block) => block.successors));
  owner.compiled.forEach((block, number) => {
    block.row = rows.length;
    if (!number) rows.push({ owner, text: `${owner.name}:`, line: owner.line, heading: true });
    if (targets.has(number)) rows.push({ owner, text: `${block.name}:`, line: -1 });
    for (const [text, line, count] of block.code) {
      if (line >= 0) {
        lines[line].rows.push(rows.length);
        lines[line].count += count;
      }
      rows.push({ owner, text: `  ${text}`, line, count });
      owner.count += count;
      owner.size++;
    }
  });
});

const hottestLines = [...lines.keys()]
  .filter((index) => lines[index].count)
  .sort((a, b) => lines[b].count - lines[a].count);

// A function that was wholly inlined is shown by one of its copies, the hottest if it ran.
for (const { owner, rows: own } of [...hottestLines.map((index) => lines[index]), ...lines]) {
  if (owner && !owner.size && own.length) owner.copy ??= own[0];
}
