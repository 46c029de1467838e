// A ribbon from each item in sight in one list to its run of items in the list beside it.

// sourceOf(item) is the item on the left that one on the right came from.
function drawRibbons(svg, left, right, sourceOf) {
  const width = svg.getBoundingClientRect().width;
  const [firstSource, endSource] = left.range();
  const inSight = new Map(
    left.items.slice(firstSource, endSource).map((item, offset) => [item, firstSource + offset]),
  );
  const [first, end] = right.range();
  const ribbons = [];
  for (let index = first, next; index < end; index = next) {
    const source = sourceOf(right.items[index]);
    for (next = index + 1; next < end && sourceOf(right.items[next]) === source;) next++;
    if (!inSight.has(source)) continue;
    const [a, b] = [left.top(inSight.get(source)) + 1, left.top(inSight.get(source) + 1) - 1];
    const [c, d] = [right.top(index) + 1, right.top(next) - 1];
    const half = width / 2;
    const outline = `M0 ${a}C${half} ${a} ${half} ${c} ${width} ${c}V${d}C${half} ${d} ${half} ${b} 0 ${b}`;
    ribbons.push(makeSvg("path", { d: outline, class: source === left.selected ? "linked" : "" }));
  }
  svg.replaceChildren(...ribbons);
}
