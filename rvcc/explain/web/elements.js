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

function makeButton(text, title, onclick) {
  return Object.assign(make("button", "", text), { title, ariaLabel: title, onclick });
}

const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const shorten = (text, columns) =>
  text.length > columns ? `${text.slice(0, columns - 1)}…` : text;
const exact = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${exact(number)} ${noun}${number === 1 ? "" : "s"}`;
const rounded = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })
  .format;
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), 0);
const clamp = (number, low, high) => Math.max(low, Math.min(number, high));
const total = (items) => items.reduce((sum, { count }) => sum + (count ?? 0), 0);
const hottest = (items) =>
  items.reduce((best, each) => (each.count > best.count ? each : best), items[0]);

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
