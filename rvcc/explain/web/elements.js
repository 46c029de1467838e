// Making elements. The user's text only ever becomes text nodes, never markup.

const byId = (id) => document.getElementById(id);

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const exact = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${exact(number)} ${noun}${number === 1 ? "" : "s"}`;
const rounded = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format;
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
const clamp = (number, low, high) => Math.max(low, Math.min(number, high));

function percent(part, whole) {
  const share = (100 * part) / whole;
  return share < 0.1 ? "<0.1%" : `${share.toFixed(share < 10 ? 1 : 0)}%`;
}

// Counts span many orders of magnitude; the root keeps the warm ones visible beside the hottest.
function heat(element, count, most) {
  if (count) {
    element.classList.add("hot");
    element.style.setProperty("--level", Math.sqrt(count / most).toFixed(3));
  }
  return element;
}

function countCell(count, most) {
  const cell = heat(make("span", "count", count ? rounded(count) : ""), count, most);
  if (count) cell.title = `${counted(count, "instruction")} executed`;
  return cell;
}

// A grammar is one pattern, whose named groups are the classes of page.css.
const grammar = (...parts) => new RegExp(parts.map((part) => part.source).join("|"), "g");
const NUMBER = /(?<number>(?<![\w.%])-?\d[\w.+]*)/;
const TYPE = /(?<type>(?<![\w.%])(?:i\d+|ptr|void|half|float|double|fp128|label|int|f32|f64)\b)/;
const OPERATION = /(?<operation>(?<=^\s*|^\s*\S+ = )[a-z][\w.]*(?![\w.]| =))/;
const LABEL = /(?<label>^[^\s;]+:)/;
const GLOBAL = /(?<global>@(?:"[^"]*"|[-\w$.]+))/;
const IR = grammar(/(?<comment>;.*)/, LABEL, GLOBAL, /(?<string>c?"[^"]*")/, TYPE, OPERATION, NUMBER);
const SSA = grammar(LABEL, GLOBAL, TYPE, OPERATION, NUMBER);
const ASSEMBLY = grammar(
  /(?<comment>#.*)/,
  LABEL,
  OPERATION,
  /\b(?:zero|ra|[sgt]p|f?[ast]\d+)\b/,
  NUMBER,
  /(?<type>%\w+)/,
  /(?<global>"[^"]*"|[A-Za-z_.$][\w.$]*)/,
);

function highlight(text, language, className = "text") {
  const element = make("span", className);
  let done = 0;
  for (const match of text.matchAll(language)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]);
    if (!kind) continue;
    element.append(text.slice(done, match.index), make("span", kind, match[0]));
    done = match.index + match[0].length;
  }
  element.append(text.slice(done));
  return element;
}
