// Colouring code, and marking what was found in it.

// A grammar is one pattern, whose named groups are the classes of code.css.
const grammar = (...parts) => new RegExp(parts.map((part) => part.source).join("|"), "g");
const NUMBER = /(?<number>(?<![\w.%])-?\d[\w.+]*)/;
const TYPE = /(?<type>(?<![\w.%])(?:i\d+|ptr|void|half|float|double|fp128|label|int|f32|f64)\b)/;
const OPERATION = /(?<operation>(?<=^\s*|^\s*\S+ = |^\S+:\s+)[a-z][\w.]*(?![\w.]| =))/;
const LABEL = /(?<label>^[^\s;]+:)/;
const GLOBAL = /(?<global>@(?:"[^"]*"|[-\w$.]+))/;
const IR = grammar(
  /(?<comment>;.*)/,
  LABEL,
  GLOBAL,
  /(?<string>c?"[^"]*")/,
  TYPE,
  OPERATION,
  NUMBER,
);
const SSA = grammar(
  LABEL,
  GLOBAL,
  /(?<=\s|\()[%v][\w.]*'\d+|\b[\w.]+'\d+/,
  TYPE,
  OPERATION,
  NUMBER,
);
const ASSEMBLY = grammar(
  /(?<comment>#.*)/,
  LABEL,
  OPERATION,
  /\b(?:zero|ra|[sgt]p|f?[ast]\d+)\b/,
  NUMBER,
  /(?<type>%\w+)/,
  /(?<global>"[^"]*"|[A-Za-z_.$][\w.$]*)/,
);
const PLAIN = /$^/g;
const GRAMMARS = { ir: IR, assembly: ASSEMBLY, "front-end": PLAIN };

function highlight(text, language, className = "text") {
  const element = make("span", className);
  let done = 0;
  for (const match of text.matchAll(language)) {
    const kind = Object.keys(match.groups ?? {}).find((name) => match.groups[name]);
    if (!kind) continue;
    element.append(text.slice(done, match.index), make("span", kind, match[0]));
    done = match.index + match[0].length;
  }
  element.append(text.slice(done));
  return element;
}

// Wraps the characters from `start` to `end` in marks, one for each colour that they span.
function markRange(element, start, end, className) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  let offset = 0;
  for (const node of nodes) {
    const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, node.length)];
    offset += node.length;
    if (from >= to) continue;
    node.replaceWith(
      node.data.slice(0, from),
      make("mark", className, node.data.slice(from, to)),
      node.data.slice(to),
    );
  }
}
