// How the run ended, what it printed, and where its instructions went.

const RANKED = 12;

function drawRun(openLine) {
  const panel = byId("run");
  const section = (title, ...content) => panel.append(make("h3", "", title), ...content);
  const quote = (title, text) => text && section(title, Object.assign(make("pre", "", text), { tabIndex: 0 }));
  const ranking = (tag, count, ...content) => {
    const share = heat(make("span", "count", percent(count, run.instructions)), count, run.instructions);
    return Object.assign(make(tag, "ranking", share, ...content), { title: `${counted(count, "instruction")} executed` });
  };

  quote("Messages", program.messages);
  if (!run) return panel.append(make("p", "empty", "The program was not run."));
  quote("Why it stopped", run.report);
  quote("Standard output", run.stdout || "(nothing)");
  quote("Standard error", run.stderr);
  const hottest = hottestLines.slice(0, RANKED).map((index) => {
    const { number, text, count } = lines[index];
    const entry = ranking("button", count, make("span", "place", number), highlight(text.trim(), languageOf(index), "name"));
    return Object.assign(entry, { onclick: () => openLine(index) });
  });
  if (hottest.length) section("Hottest lines", ...hottest);
  const outside = run.outside.slice(0, RANKED).map(([name, count]) => ranking("div", count, make("span", "name", name)));
  if (outside.length) section("In the runtime and libraries", ...outside);
}
