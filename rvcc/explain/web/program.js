// The page's data (see page_data.py), with its indexes turned into references.

const program = JSON.parse(byId("data").textContent);
const { files, functions, run } = program;

// A line knows its function, the rows of assembly that came from it, and their total count.
// One of a front end's source knows the lines of IR that were `made` from it.
for (const file of files) {
  file.lines = file.lines.map(([number, text]) => ({
    file,
    number,
    text,
    rows: [],
    made: [],
    count: 0,
  }));
}
const lines = files.flatMap((file) => file.lines);
const [frontEndFiles, inputFiles] = [true, false].map((wanted) =>
  files.filter((file) => (file.language === "front-end") === wanted),
);

// A row of assembly is a function's name, a label or an instruction.
const rows = [];
let stop = null; // The row at which a run was cut short.

// A far call is one row, and two instructions.
const sizeOf = (items) => items.reduce((sum, { size }) => sum + size, 0);

function addRow(row) {
  rows.push(Object.assign(row, { index: rows.length }));
  return row;
}

function addCode(owner) {
  if (rows.length) addRow({ owner, text: "" });
  owner.row = addRow({ owner, text: `${owner.name}:`, line: owner.line, heading: true });
  const targets = new Set(owner.compiled.flatMap((block) => block.edges.map(([index]) => index)));
  owner.compiled.forEach((block, number) => {
    if (targets.has(number)) addRow({ owner, text: `${block.name}:`, block });
    block.rows = block.code.map(([text, line, size, runs, count]) =>
      addRow({ owner, text: `  ${text}`, line: lines[line], block, size, runs, count }),
    );
  });
  const own = owner.compiled.flatMap((block) => block.rows);
  for (const row of own) row.line?.rows.push(row);
  Object.assign(owner, { size: sizeOf(own), count: total(own) });
  stop ??= own[owner.stop] ?? null;
}

for (const owner of functions) {
  const span = owner.line >= 0 ? lines.slice(owner.line, owner.last + 1) : [];
  for (const line of span) line.owner ??= owner;
  Object.assign(owner, { line: lines[owner.line], span, count: 0, size: 0 });
  owner.stages ??= [];
  owner.copies = (owner.copies ?? []).map(([host, stage]) => ({ owner: functions[host], stage }));
  owner.written ??= [];
  for (const block of owner.written) {
    block.lines = block.lines.map((index) => lines[index]).filter(Boolean);
    for (const line of block.lines) line.block = block;
  }
  for (const [line, host, stage, words, partner] of owner.fates ?? []) {
    lines[line].fate = { owner: functions[host], stage, words, partner: lines[partner] };
  }
  if (owner.compiled.length) addCode(owner);
}

for (const line of lines) line.count = total(line.rows);
for (const [index, original] of program.madeFrom) {
  const line = lines[index];
  line.madeFrom = lines[original];
  line.madeFrom.made.push(line);
  line.madeFrom.count += line.count;
}

const hottestLines = lines
  .filter((line) => line.rows.length && line.count)
  .sort((a, b) => b.count - a.count);

// A function that was wholly inlined is shown by one of its copies, the hottest if it ran.
for (const owner of functions) owner.row ??= hottest(owner.span.flatMap((line) => line.rows));

const grammarOf = (line) => GRAMMARS[line?.file.language ?? "ir"];
const baseName = (path) => path.split(/[/\\]/).at(-1);
const namesakesOf = (name) => files.filter((file) => baseName(file.name) === name);
const shortName = ({ name }) => (namesakesOf(baseName(name)).length > 1 ? name : baseName(name));
const fileAndLine = (line) => `${line.file.name}:${line.number}`;
const lineName = (line) => (inputFiles.length > 1 ? fileAndLine(line) : `line ${line.number}`);
