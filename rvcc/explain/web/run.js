// How the run ended, what it printed, and where its instructions went.

const RANKED = 12;

class RunView {
  constructor() {
    this.start = byId("run");
  }

  show() {
    if (this.start.hasChildNodes()) return;
    if (program.messages) this.quote("Messages", ...withLinks(program.messages));
    if (!run) return this.start.append(make("p", "empty", "The program was not run."));
    if (run.report) this.quote("Why it stopped", ...withLinks(run.report)).className = "whole";
    const output = this.quote("Standard output", run.stdout || "(nothing)");
    if (run.report) output.scrollTop = output.scrollHeight;
    if (run.stderr) this.quote("Standard error", run.stderr);
    const originals = frontEndFiles.flatMap((file) => file.lines).filter((line) => line.count);
    this.section(
      "Hottest lines of the source",
      originals
        .sort((a, b) => b.count - a.count)
        .slice(0, RANKED)
        .map(rankLine),
    );
    this.section("Hottest lines", hottestLines.slice(0, RANKED).map(rankLine));
    const outside = run.outside
      .slice(0, RANKED)
      .map(([name, count]) => rank(make("div"), count, make("span", "name", name)));
    this.section("In the runtime and libraries", outside);
  }

  section(title, content) {
    if (content.length) this.start.append(make("h3", "", title), ...content);
  }

  quote(title, ...content) {
    const element = Object.assign(make("pre", "", ...content), { tabIndex: 0 });
    this.section(title, [element]);
    return element;
  }
}

// A line of a front end's source leads to the IR that was made from it.
const linkToCode = (line, ...content) =>
  link({ view: "code", line: hottest(line.made) ?? line }, ...content);

function rank(element, count, ...content) {
  element.append(
    heat(make("span", "count", percent(count, run.instructions)), count, run.instructions),
    ...content,
  );
  return Object.assign(element, {
    className: "ranking",
    title: `${counted(count, "instruction")} executed`,
  });
}

function rankLine(line) {
  const where = make("span", "where", `${shortName(line.file)}:${line.number}`);
  return rank(
    linkToCode(line),
    line.count,
    where,
    highlight(line.text.trim(), grammarOf(line), "name"),
  );
}

// The text in pieces, with each FILE:LINE a link. A report may shorten a path from its start.
function withLinks(text) {
  const names = files.map((file) => literally(baseName(file.name))).join("|");
  const pieces = [];
  let done = 0;
  let previous = null;
  for (const match of text.matchAll(new RegExp(`(?<![\\w.-])(${names}):(\\d+)`, "g"))) {
    const [whole, name, number] = match;
    const path = text.slice(done, match.index + name.length);
    const likeness = (file) => sharedEnding(file.name, path);
    const [file] = namesakesOf(name).sort((a, b) => likeness(b) - likeness(a));
    const line = file.lines.find((each) => each.number === Number(number));
    if (!line || (file.language === "front-end" && !line.made.length)) continue;
    // A report names a front end's line just after the line of IR that was made from it.
    if (previous?.madeFrom !== line) previous = line;
    pieces.push(text.slice(done, match.index), linkToCode(previous, whole));
    done = match.index + whole.length;
  }
  return [...pieces, text.slice(done)];
}

function sharedEnding(one, other) {
  let length = 0;
  while (length < one.length && one.at(-1 - length) === other.at(-1 - length)) length++;
  return length;
}
