// A function's stages (see history.py), and the difference between two of them.
// A row is { id, text, line, edges }; `id` stands for the value, instruction or block itself.

async function unpackStages(owner) {
  const bytes = Uint8Array.from(atob(owner.history), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [table, stages] = await new Response(stream).json();
  const known = table.map(([id, text, line, edges]) => ({ id, text, line: lines[line], edges }));
  return stages.map((indexes, index) => {
    const own = indexes.map((each) => known[each]);
    const labels = own.filter((row) => row.edges);
    const size = own.length - labels.length - Math.max(own.indexOf(labels[0]), 0); // Less its head.
    return { index, name: owner.stages[index], rows: own, size };
  });
}

// The id of the block that each row is in.
function homesOf(listing) {
  let home = null;
  return new Map(listing.map((row) => [row.id, (home = row.edges ? row.id : home)]));
}

// The rows of both, each with its `change`: added, removed, moved, or the pair `was` and changed.
function compare(before, after) {
  const positions = new Map(before.map((row, position) => [row.id, position]));
  const [oldHomes, homes] = [homesOf(before), homesOf(after)];
  // A block that was split or merged takes its rows along; those did not move.
  const changedBlock = ({ id }) =>
    oldHomes.get(id) !== homes.get(id) &&
    homes.has(oldHomes.get(id)) &&
    oldHomes.has(homes.get(id));
  const candidates = after.filter((row) => positions.has(row.id) && !changedBlock(row));
  const still = longestRising(candidates.map((row) => positions.get(row.id)));
  const changes = [];
  let done = 0;
  const passRemoved = (isPast) => {
    for (; done < before.length && !isPast(done); done++) {
      if (!homes.has(before[done].id)) changes.push({ ...before[done], change: "removed" });
    }
  };
  for (const row of after) {
    const position = positions.get(row.id);
    const old = before[position];
    if (still.has(position)) passRemoved((at) => at > position);
    else passRemoved((at) => still.has(at));
    if (old && old.text !== row.text)
      changes.push({ ...old, change: "was" }, { ...row, change: "changed" });
    else changes.push({ ...row, change: !old ? "added" : still.has(position) ? "" : "moved" });
  }
  passRemoved(() => false);
  return changes;
}

// The members of a longest rising subsequence, by patience sorting.
function longestRising(numbers) {
  const piles = [];
  for (const number of numbers) {
    let [low, high] = [0, piles.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (piles[middle].number < number) low = middle + 1;
      else high = middle;
    }
    piles[low] = { number, previous: piles[low - 1] };
  }
  const members = new Set();
  for (let top = piles.at(-1); top; top = top.previous) members.add(top.number);
  return members;
}
