// Where the reader is. Every view shows this one place, and the URL holds it.

const VIEWS = ["code", "flow", "passes", "run"];
const SETTLING_MS = 150; // Browsers refuse a URL that changes as fast as a key repeats.

// `owner` is a function, `row` a row of assembly, and `stage` an index into the function's stages.
let place = { view: "code", stage: 0 };
let pendingAddress = null;

// Fills in what follows from the changes: a row has a line, and a line has a function and a row.
function moved(from, changes) {
  const to = { ...from, ...changes };
  if ("row" in changes) {
    if (!("line" in changes)) to.line = to.row.line;
    to.owner = changes.owner ?? to.row.owner;
  } else if ("line" in changes) {
    to.owner = changes.owner ?? to.line?.owner ?? from.owner;
    const own = to.line?.rows.filter((row) => row.owner === changes.owner) ?? [];
    to.row = hottest(own.length ? own : (to.line?.rows ?? []));
  } else if ("owner" in changes) {
    Object.assign(to, { line: to.owner.line, row: to.owner.row });
  }
  if (to.owner !== from.owner && !("stage" in changes)) to.stage = 0;
  return to;
}

// A move in passing takes the place of the last in the browser's history.
function go(changes, isPassing = false) {
  if (!isPassing) settleAddress();
  place = moved(place, changes);
  if (isPassing) pendingAddress ??= setTimeout(settleAddress, SETTLING_MS);
  else if (addressOf(place) !== location.hash) history.pushState(null, "", addressOf(place));
  showPlace();
}

function settleAddress() {
  if (pendingAddress !== null) history.replaceState(null, "", addressOf(place));
  forgetAddress();
}

function forgetAddress() {
  clearTimeout(pendingAddress);
  pendingAddress = null;
}

function link(changes, ...content) {
  return Object.assign(make("a", "", ...content), { href: addressOf(moved(place, changes)) });
}

const lineKey = (line) => (line.file === inputFiles[0] ? String(line.number) : fileAndLine(line));

// A pass may run several times: `dce`, `dce.2`.
function stageKey(owner, stage) {
  const name = owner.stages[stage];
  const runs = owner.stages.slice(0, stage + 1).filter((each) => each === name).length;
  return runs > 1 ? `${name}.${runs}` : name;
}

function addressOf({ view, owner, line, row, stage }) {
  const fields = new URLSearchParams({ view });
  if (owner) fields.set("function", owner.name);
  if (line) fields.set("line", lineKey(line));
  if (row && row !== moved({}, { owner, line }).row) fields.set("row", row.index);
  if (stage) fields.set("pass", stageKey(owner, stage));
  return `#${fields}`;
}

// What the URL lacks, or has wrong, stays as it is in `fallback`.
function placeAt(address, fallback) {
  const fields = new URLSearchParams(address.slice(1));
  const found = {
    view: VIEWS.find((view) => view === fields.get("view")),
    owner: functions.find((owner) => owner.name === fields.get("function")),
    line: inputFiles
      .flatMap((file) => file.lines)
      .find((line) => lineKey(line) === fields.get("line")),
    row: rows[parseInt(fields.get("row"))],
  };
  const to = moved(
    fallback,
    Object.fromEntries(Object.entries(found).filter(([, value]) => value)),
  );
  const stage = to.owner?.stages.findIndex(
    (_, stage) => stageKey(to.owner, stage) === fields.get("pass"),
  );
  return { ...to, stage: Math.max(stage ?? 0, 0) };
}

// The page opens where the run was cut short, or else on its hottest line.
function openingPlace() {
  const start = { view: "code", stage: 0 };
  if (stop) return moved(start, { row: stop });
  if (hottestLines.length) return moved(start, { line: hottestLines[0] });
  return functions.length ? moved(start, { owner: hottest(functions) }) : start;
}

function followAddress() {
  forgetAddress();
  place = placeAt(location.hash, openingPlace());
  showPlace();
}
