// Draw a flow graph. A block is { name, lines, successors, count, note, open }.

const BLOCK_COLUMNS = 44;
const BLOCK_LINES = 12;
// A graph with more blocks than this, or wider, shows only their names.
const MAX_DETAILED = 150;
const MAX_DETAILED_WIDTH = 2200;
const SMALLEST_ZOOM = 0.7;

function drawGraph(container, blocks, language, whyEmpty) {
  if (!blocks.length) return container.replaceChildren(make("p", "empty", whyEmpty));
  const context = document.createElement("canvas").getContext("2d");
  context.font = `11.5px ${getComputedStyle(container).getPropertyValue("--mono")}`;
  const arrange = (detailed) => {
    for (const block of blocks) {
      block.shown = detailed ? abridge(block.lines) : [];
      const texts = [`${shorten(block.name)}  ${block.note ?? ""}`, ...block.shown];
      block.width = largest(texts.map((text) => context.measureText(text).width)) + 22;
      block.height = 24 + (block.shown.length ? 16 * block.shown.length + 9 : 0);
    }
    return layOut(blocks);
  };
  const detailed = blocks.length <= MAX_DETAILED && arrange(true);
  const { width, height, edges } = detailed && detailed.width <= MAX_DETAILED_WIDTH ? detailed : arrange(false);
  const sheet = make("div", "", makeSvg("svg", { width, height, "aria-hidden": true }));
  sheet.style.cssText = `width: ${width}px; height: ${height}px`;
  const zoom = clamp((container.clientWidth - 12) / width, SMALLEST_ZOOM, 1);
  sheet.style.zoom = zoom;
  assignPorts(edges);
  for (const edge of edges) sheet.firstChild.append(drawEdge(edge));
  const most = largest(blocks.map((block) => block.count ?? 0));
  for (const block of blocks) sheet.append(drawBlock(block, blocks, language, most));
  container.replaceChildren(sheet);
  container.scrollTo(blocks[0].x * zoom - container.clientWidth / 2, 0);
}

const shorten = (text) => (text.length > BLOCK_COLUMNS ? `${text.slice(0, BLOCK_COLUMNS - 1)}…` : text);

function abridge(lines) {
  const more = `… ${exact(lines.length - BLOCK_LINES + 1)} more`;
  const kept = lines.length > BLOCK_LINES ? [...lines.slice(0, BLOCK_LINES - 3), more, ...lines.slice(-2)] : lines;
  return kept.map((line) => shorten(line.trim()));
}

function drawBlock(block, blocks, language, most) {
  const title = make("span", "title", make("b", "", shorten(block.name)), make("span", "", block.note ?? ""));
  const lines = block.shown.map((line) => highlight(line, language, ""));
  const element = make(block.open ? "button" : "div", "block", heat(title, block.count, most), ...lines);
  const targets = block.successors.map((index) => blocks[index].name);
  const onward = targets.length ? [`goes to ${targets.join(", ")}`] : [];
  element.title = [`${block.name}:`, ...abridge(block.lines), ...onward].join("\n");
  element.style.cssText = `left: ${block.x - block.width / 2}px; top: ${block.y}px;
    width: ${block.width}px; height: ${block.height}px`;
  element.onclick = block.open;
  return element;
}

// Spread the ends of edges along each block's top and bottom, in the order of where they lead.
function assignPorts(edges) {
  const spread = (end, port, lead) => {
    for (const [block, group] of Map.groupBy(edges, (edge) => edge[end])) {
      group.sort((a, b) => lead(a).x - lead(b).x);
      group.forEach((edge, index) => {
        edge[port] = block.x + block.width * ((index + 1) / (group.length + 1) - 0.5);
      });
    }
  };
  spread("from", "start", (edge) => edge.waypoints.at(edge.back ? -1 : 0) ?? edge.to);
  spread("to", "end", (edge) => edge.waypoints.at(edge.back ? 0 : -1) ?? edge.from);
}

function drawEdge({ from, to, choice, back, waypoints, start, end }) {
  let [x, y] = [start, from.bottom];
  let path = `M${x} ${from.y + from.height}V${y}`;
  // Leave upwards (-1) or downwards (1), and arrive likewise.
  const curve = (toX, toY, leave, arrive) => {
    const bend = GAP_DOWN * 0.6;
    path += `C${x} ${y + leave * bend} ${toX} ${toY - arrive * bend} ${toX} ${toY}`;
    [x, y] = [toX, toY];
  };
  let heading = 1;
  for (const waypoint of back ? waypoints.toReversed() : waypoints) {
    curve(waypoint.x, back ? waypoint.bottom : waypoint.y, heading, back ? -1 : 1);
    heading = back ? -1 : 1;
    y = back ? waypoint.y : waypoint.bottom;
    path += `V${y}`;
  }
  curve(end, to.y - 6, heading, 1);
  const branch = from.successors.length === 2 ? ["taken", "not-taken"][choice] : "";
  return makeSvg(
    "g",
    { class: `edge ${branch} ${back ? "back" : ""}` },
    makeSvg("path", { d: path }),
    makeSvg("polygon", { points: `${end - 4},${to.y - 7} ${end + 4},${to.y - 7} ${end},${to.y}` }),
  );
}
