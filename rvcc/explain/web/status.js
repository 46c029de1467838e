// The sentences under the views: what became of the chosen line, and of its function.

const QUOTED_COLUMNS = 80;
const MOST_COPIES = 6;

function drawStatus() {
  const { view, line, owner } = place;
  const sentences = [
    aboutStop(line),
    aboutLine(line),
    aboutCopies(line?.owner ?? owner),
    aboutFrontEnd(line),
  ];
  if (line && view !== "code")
    sentences.unshift([highlight(quoted(line), grammarOf(line), "quote")]);
  byId("status").replaceChildren(
    ...sentences.filter(Boolean).map((parts) => make("span", "", ...parts)),
  );
  byId("status").hidden = view === "run";
}

const quoted = (line) => shorten(line.text.trim(), QUOTED_COLUMNS);
const linkToLine = (line) => link({ view: "code", line }, lineName(line));

function aboutStop(line) {
  if (!stop || line !== stop.line) return null;
  const [cause] = run.report.split("\n");
  return [make("b", "failed", "The run stopped here"), " (", link({ view: "run" }, cause), ")."];
}

function aboutLine(line) {
  if (!line?.rows.length && !line?.block) return null;
  const name = lineName(line).replace(/^line /, "Line ");
  const subject = place.view === "code" ? name : link({ view: "code" }, name);
  if (line.rows.length) {
    const executed =
      run && (line.count || line !== stop?.line) ? `, ${exact(line.count)} executed` : "";
    return [subject, ` became ${counted(sizeOf(line.rows), "instruction")}${executed}.`];
  }
  if (!line.fate)
    return [
      subject,
      ` became no instruction${line.owner.stages.length ? "" : ": nothing calls its function"}.`,
    ];
  const { owner, stage, words, partner } = line.fate;
  const pass = link({ view: "passes", owner, line, stage }, owner.stages[stage]);
  const where = owner === line.owner ? "" : `, in ${owner.name},`;
  return [
    subject,
    " became no instruction: ",
    pass,
    `${where} ${words}`,
    ...(partner ? [" ", linkToLine(partner)] : []),
    ".",
  ];
}

function aboutCopies(original) {
  if (!original?.copies.length) return null;
  const parts = original.copies.slice(0, MOST_COPIES).flatMap(({ owner, stage }, index) => {
    const verb = owner.stages[stage] === "inline" ? "inlined" : "copied";
    return [
      index ? ", " : " was ",
      link({ view: "passes", owner, stage }, `${verb} into ${owner.name}`),
    ];
  });
  const more = original.copies.length - MOST_COPIES;
  return [original.name, ...parts, more > 0 ? `, and into ${more} more.` : "."];
}

function aboutFrontEnd(line) {
  const original = line?.madeFrom;
  return original && [`From ${fileAndLine(original)} `, make("span", "quote", quoted(original))];
}
