// Place a flow graph in layers (Sugiyama): rank the blocks, order each layer, then space it out.

const GAP_ACROSS = 22;
const GAP_DOWN = 38;
const MARGIN = 24;
const SWEEPS = 8;
const MAX_WAYPOINTS = 30000; // Beyond this, edges go straight to their ends.

// Gives each block `x` (its centre), `y` and `rank`. Returns the size and the edges.
function layOut(blocks) {
  const order = reversePostorder(blocks);
  order.forEach((block, position) => {
    Object.assign(block, { position, rank: 0, above: [], below: [], lane: new Map() });
  });
  const edges = order.flatMap((from) =>
    from.edges.map(([index, label], choice) => {
      const to = blocks[index];
      return { from, to, label, choice, back: to.position <= from.position, waypoints: [] };
    }),
  );
  for (const { from, to, back } of edges) if (!back) to.rank = Math.max(to.rank, from.rank + 1);

  const layers = [];
  for (const block of order) (layers[block.rank] ??= []).push(block);
  const span = edges.reduce((sum, { from, to }) => sum + Math.abs(to.rank - from.rank), 0);
  if (span <= MAX_WAYPOINTS) for (const edge of edges) addWaypoints(edge, layers);

  for (const layer of layers) layer.forEach((item, index) => (item.x = index));
  sweep(layers, sortLayer);
  sweep(layers, spaceLayer);
  return { ...settle(layers), edges };
}

function reversePostorder(blocks) {
  const successors = (block) => block.edges.map(([index]) => index);
  const seen = new Set();
  const order = [];
  for (const root of blocks) {
    if (seen.has(root)) continue;
    const finished = [];
    const stack = [[root, successors(root)]];
    seen.add(root);
    while (stack.length) {
      const [block, unvisited] = stack.at(-1);
      const next = blocks[unvisited.pop()];
      if (!next) {
        finished.push(block);
        stack.pop();
      } else if (!seen.has(next)) {
        seen.add(next);
        stack.push([next, successors(next)]);
      }
    }
    for (const block of finished.reverse()) order.push(block);
  }
  return order;
}

// A waypoint holds a lane open in a layer, for all the edges to one block. A back edge also passes
// beside both of its ends.
function addWaypoints(edge, layers) {
  const { from, to, back, waypoints } = edge;
  const [first, last] = back ? [to.rank, from.rank] : [from.rank + 1, to.rank - 1];
  for (let rank = first; rank <= last; rank++) {
    if (!to.lane.has(rank)) {
      to.lane.set(rank, { width: 0, height: 0, rank, above: [], below: [] });
      layers[rank].push(to.lane.get(rank));
    }
    waypoints.push(to.lane.get(rank));
  }
  if (back && waypoints.length) {
    waypoints[0].beside = to;
    waypoints.at(-1).beside = from;
  }
  const chain = back ? waypoints : [from, ...waypoints, to];
  for (let index = 1; index < chain.length; index++) {
    chain[index - 1].below.push(chain[index]);
    chain[index].above.push(chain[index - 1]);
  }
}

// Sweep down and up in turn, giving each item the position that its neighbours suggest.
function sweep(layers, arrange) {
  for (let round = 0; round < SWEEPS; round++) {
    const side = round % 2 ? "above" : "below";
    for (const layer of round % 2 ? layers : layers.toReversed()) {
      for (const item of layer) {
        const near = item[side];
        item.wish = near.length
          ? near.reduce((sum, each) => sum + each.x, 0) / near.length
          : item.x;
      }
      arrange(layer, side);
    }
  }
}

function sortLayer(layer, side) {
  for (const item of layer)
    if (item.beside && !item[side].length) item.wish = item.beside.wish + 1e-3;
  layer.sort((a, b) => a.wish - b.wish).forEach((item, index) => (item.x = index));
}

// The nearest positions that keep the order and the gaps (isotonic regression, by PAVA).
function spaceLayer(layer) {
  const pools = [];
  let edge = 0;
  for (const item of layer) {
    item.packed = edge + item.width / 2;
    edge += item.width + GAP_ACROSS;
    const pool = { sum: item.wish - item.packed, size: 1 };
    while (pools.length && pools.at(-1).sum / pools.at(-1).size > pool.sum / pool.size) {
      const before = pools.pop();
      pool.sum += before.sum;
      pool.size += before.size;
    }
    pools.push(pool);
  }
  let index = 0;
  for (const { sum, size } of pools) {
    for (const end = index + size; index < end; index++)
      layer[index].x = layer[index].packed + sum / size;
  }
}

function settle(layers) {
  const left = layers.reduce(
    (least, [first]) => Math.min(least, first.x - first.width / 2),
    Infinity,
  );
  let width = 0;
  let y = MARGIN;
  for (const layer of layers) {
    const bottom = y + largest(layer.map((item) => item.height));
    for (const item of layer) {
      Object.assign(item, { x: item.x - left + MARGIN, y, bottom });
      width = Math.max(width, item.x + item.width / 2 + MARGIN);
    }
    y = bottom + GAP_DOWN;
  }
  return { width, height: y };
}
