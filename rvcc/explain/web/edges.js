// Draw the edges of a flow graph that has been laid out.

const LABEL_COLUMNS = 24;

function drawEdges(edges, width, height) {
  assignPorts(edges);
  const svg = makeSvg("svg", { width, height, "aria-hidden": true });
  for (const edge of edges) svg.append(drawEdge(edge));
  return svg;
}

function drawLegend() {
  const entry = (kind, text) => {
    const sample = makeSvg(
      "svg",
      { width: 18, height: 8, class: `edge ${kind}` },
      makeSvg("path", { d: "M0 4H18" }),
    );
    return make("span", "", sample, text);
  };
  return make(
    "span",
    "legend",
    entry("taken", "true, taken"),
    entry("not-taken", "false"),
    entry("back", "loops back"),
  );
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

function drawEdge({ from, to, label, choice, back, waypoints, start, end }) {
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
  const branch = from.edges.length === 2 && !label ? ["taken", "not-taken"][choice] : "";
  return makeSvg(
    "g",
    { class: `edge ${branch} ${back ? "back" : ""}` },
    makeSvg("path", { d: path }),
    makeSvg("polygon", { points: `${end - 4},${to.y - 7} ${end + 4},${to.y - 7} ${end},${to.y}` }),
    label &&
      makeSvg(
        "text",
        { x: end, y: to.y - 13 },
        shorten(label, LABEL_COLUMNS),
        makeSvg("title", {}, label),
      ),
  );
}
