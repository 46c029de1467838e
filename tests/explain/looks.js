// What is wrong with how the page looks now, as the browser computes it: a list of sentences.

function faults() {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const painted = (colours) => {
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  // WCAG 2's relative luminance.
  const linear = (byte) =>
    byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = ([red, green, blue]) =>
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const ancestry = (element) => (element ? [...ancestry(element.parentElement), element] : []);

  const found = new Set();
  for (const element of document.querySelectorAll("body *")) {
    const hasText = [...element.childNodes].some((node) => node.data?.trim());
    if (
      !(hasText || element.matches("input")) ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const styles = ancestry(element).map((each) => getComputedStyle(each));
    const behind = styles.map((style) => style.backgroundColor);
    const ink = styles.at(-1)[element instanceof SVGElement ? "fill" : "color"];
    const [dark, light] = [behind, [...behind, ink]]
      .map((each) => luminance(painted(each)))
      .sort((a, b) => a - b);
    const name = `${element.closest(".row, .block")?.className ?? ""} ${element.localName}.${element.classList}`;
    if ((light + 0.05) / (dark + 0.05) < 4.5 || styles.some((style) => style.opacity < 1))
      found.add(`faint: ${name}`);

    // Only lists and graphs may reach past the window, since those scroll.
    const { left, right } = element.getBoundingClientRect();
    const isClipped =
      styles.at(-1).overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1;
    const mayOverflow =
      element.closest(".list, .viewport") || (innerWidth >= 900 && element.matches("pre, .name"));
    if (!mayOverflow && (left < 0 || right > innerWidth || isClipped))
      found.add(`cut off: ${name}`);
  }
  if (document.documentElement.scrollWidth > innerWidth)
    found.add("the page is wider than the window");
  return [...found];
}
