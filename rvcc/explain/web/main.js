// The frame around the views: the facts, the tabs and the keys.

const tabs = [...document.querySelectorAll("[role=tab]")];
const views = {
  code: new CodeView(),
  flow: new FlowView(),
  passes: new PassesView(),
  run: new RunView(),
};
const finder = new Finder(views.code);
const functionList = new FunctionList();

// A view that is not shown keeps its size, and so its place.
function showPlace() {
  const view = views[place.view];
  const isOnTab = document.activeElement.role === "tab";
  const isNew = byId(place.view).inert;
  for (const tab of tabs) {
    const chosen = tab.id === `tab-${place.view}`;
    tab.ariaSelected = chosen;
    tab.tabIndex = chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).inert = !chosen;
  }
  drawStatus();
  functionList.show();
  view.show();
  if (isNew) (isOnTab ? byId(`tab-${place.view}`) : view.start).focus({ preventScroll: true });
}

// From anywhere else, the tour of the hottest lines starts again.
let hotRank = 0;
function showNextHottest() {
  if (!hottestLines.length) return;
  hotRank = place.line === hottestLines[hotRank] ? (hotRank + 1) % hottestLines.length : 0;
  go({ view: "code", line: hottestLines[hotRank] });
}

// The graph that has the focus, or else all that are shown.
function graphsInUse() {
  const shown = views[place.view].graphs ?? [];
  const focused = shown.filter((graph) =>
    graph.viewport.parentNode.contains(document.activeElement),
  );
  return focused.length ? focused : shown;
}

function toggleTheme() {
  const root = document.documentElement;
  const now =
    root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
}

function drawFacts() {
  const fact = (text, className) => byId("facts").append(make("span", className, text));
  if (inputFiles.some((file) => file.language === "assembly"))
    byId("language").textContent = byId("source").ariaLabel = "Input";
  byId("target").textContent = byId("assembly").ariaLabel = `${program.target} assembly`;
  if (inputFiles.some((file) => file.language === "ir")) fact(program.flags);
  fact(counted(sizeOf(functions), "instruction"));
  const digits = String(largest(lines.map((line) => line.number))).length;
  document.body.style.setProperty("--digits", digits);
  document.body.classList.toggle("not-run", !run);
  if (!run) return fact("not run");
  fact(`${exact(run.instructions)} executed`);
  fact(
    `${run.ending.replace("-", " ")}, status ${run.status}`,
    run.ending === "exit" ? "" : "failed",
  );
  const outside = run.outside.reduce((sum, [, count]) => sum + count, 0);
  if (outside)
    byId("outside").textContent =
      `${percent(outside, run.instructions)} ran in the runtime and libraries.`;
}

const enter = (input) => (input.focus(), input.select());
const zoomBy = (factor) => graphsInUse().forEach((graph) => graph.zoomBy(factor));
const KEYS = {
  ...Object.fromEntries(VIEWS.map((view, index) => [index + 1, () => go({ view })])),
  "[": () => functionList.step(-1),
  "]": () => functionList.step(1),
  f: () => enter(functionList.input),
  h: showNextHottest,
  "/": () => (go({ view: "code" }), enter(finder.input)),
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  0: () => graphsInUse().forEach((graph) => graph.fit()),
  t: toggleTheme,
  "?": () => byId("keys").showModal(),
};

document.addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey; // Both at once are AltGr.
  if (!(event.key in KEYS) || isShortcut || event.target.closest("input, dialog")) return;
  event.preventDefault();
  KEYS[event.key]();
});

tabs.forEach((tab, index) => {
  tab.onclick = () => go({ view: VIEWS[index] });
  tab.onkeydown = ({ key, altKey }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step && !altKey) go({ view: VIEWS.at((index + step) % VIEWS.length) });
  };
});
byId("theme").onclick = toggleTheme;
byId("help").onclick = KEYS["?"];
addEventListener("popstate", followAddress);

drawFacts();
followAddress();
