// The frame around the views: the facts, the list of functions, the tabs and the keys.

const tabs = [...document.querySelectorAll("[role=tab]")];
const state = { view: "code", owner: null };

const functionList = new List(byId("functions"), MENU_HEIGHT, drawFunction, (index) => showFunction(functions[index]));
const code = new CodeView(enterFunction);
const passes = new PassesView();

function drawFunction(element, index) {
  const { name, count, size, copy } = functions[index];
  const note = count ? percent(count, run.instructions) : size ? "" : copy ? "inlined" : "no code";
  element.append(make("span", "name", name), make("small", "", note));
  element.title = `@${name}: ${counted(size, "instruction")} of its own`;
  if (count) {
    element.append(make("span", "bar"));
    element.style.setProperty("--level", count / run.instructions);
  }
}

function enterFunction(owner) {
  state.owner = owner;
  functionList.select(owner.index);
}

function showFunction(owner) {
  enterFunction(owner);
  state.moved = true;
  drawView();
}

// A hidden list cannot scroll, so the code catches up with the function when it is shown again.
function drawView() {
  const { view, owner } = state;
  if (!owner) return;
  if (view === "flow") drawFlow(owner, openLine, openRow);
  if (view === "passes") passes.open(owner);
  if (view === "code" && state.moved) {
    state.moved = false;
    code.showFunction(owner);
  }
}

function showView(view) {
  const hadFocus = document.activeElement.closest("main, [role=tablist]");
  state.view = view;
  for (const tab of tabs) {
    const chosen = tab.id === `tab-${view}`;
    tab.ariaSelected = chosen;
    tab.tabIndex = chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = !chosen;
  }
  drawView();
  const start = hadFocus?.role === "tablist" ? null : { code: "source", passes: "stages", run: "run" }[view];
  byId(start ?? `tab-${view}`).focus();
}

function openLine(line) {
  showView("code");
  code.showLine(line);
}

function openRow(row) {
  showView("code");
  code.showRow(row);
  code.assembly.element.focus();
}

function stepFunction(step) {
  functionList.pick(functionList.selected + step);
}

function toggleTheme() {
  const root = document.documentElement;
  const now = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = now === "dark" ? "light" : "dark";
}

function drawFacts() {
  const fact = (text, className) => byId("facts").append(make("span", className, text));
  if (program.irLines < lines.length) byId("language").textContent = byId("source").ariaLabel = "Source";
  if (program.irLines) fact(program.flags);
  fact(counted(functions.reduce((sum, { size }) => sum + size, 0), "instruction"));
  byId("function-count").textContent = exact(functions.length);
  document.body.classList.toggle("not-run", !run);
  if (!run) return fact("not run");
  fact(`${exact(run.instructions)} executed`);
  fact(`${run.ending.replace("-", " ")}, status ${run.status}`, run.ending === "exit" ? "" : "failed");
  const outside = run.outside.reduce((sum, [, count]) => sum + count, 0);
  if (outside) byId("outside").textContent = `${percent(outside, run.instructions)} ran in the runtime and libraries.`;
}

const KEYS = {
  1: () => showView("code"),
  2: () => showView("flow"),
  3: () => showView("passes"),
  4: () => showView("run"),
  "[": () => stepFunction(-1),
  "]": () => stepFunction(1),
  h: () => (showView("code"), code.showNextHottest()),
  "/": () => (showView("code"), byId("find").select()),
  t: toggleTheme,
  "?": () => byId("keys").showModal(),
};

document.addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey); // Both at once are AltGr.
  if (!(event.key in KEYS) || isShortcut || event.target.closest("input, dialog")) return;
  event.preventDefault();
  KEYS[event.key]();
});

tabs.forEach((tab, index) => {
  tab.onclick = () => showView(tab.getAttribute("aria-controls"));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) tabs.at((index + step) % tabs.length).click();
  };
});
byId("theme").onclick = toggleTheme;
byId("help").onclick = KEYS["?"];

drawFacts();
drawRun(openLine);
functionList.reset(functions.length);
showView("code");
if (functions.length) {
  const busiest = functions.reduce((best, each) => (each.count > best.count ? each : best));
  showFunction(lines[hottestLines[0]]?.owner ?? busiest);
  code.showNextHottest();
}
