/** Runs in the page. Gives each piece of text with its contrast as WCAG 2 defines it, and whether it is cut off. */
export function measureText(roots) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  function luminance(layers) {
    for (const [color, opacity] of [["white", 1], ...layers]) {
      Object.assign(canvas, { fillStyle: color, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    }
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }
  function contrast(element, pseudo) {
    const lineage = [];
    for (let each = element; each; each = each.parentElement) lineage.unshift(getComputedStyle(each));
    const grounds = lineage.map(({ backgroundColor }) => [backgroundColor, 1]);
    const opacity = lineage.reduce((product, style) => product * style.opacity, 1);
    const text = [getComputedStyle(element, pseudo).color, opacity];
    const [dark, light] = [luminance(grounds), luminance([...grounds, text])].sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }
  const measured = [];
  for (const root of roots) {
    const edge = root.getBoundingClientRect().right + 1;
    // WCAG exempts a button that is disabled.
    for (const element of [root, ...root.querySelectorAll(":not(button:disabled, button:disabled *)")]) {
      const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const isField = element.matches("input, select, textarea");
      const text = isField ? element.value || element.placeholder : own.map(({ data }) => data.trim()).join("");
      if (!text || !element.checkVisibility()) continue;
      const isClipped = getComputedStyle(element).overflowX !== "visible" && element.scrollWidth > element.clientWidth;
      const isCut = element.getBoundingClientRect().right > edge || (isClipped && !isField);
      measured.push({ text, isCut, contrast: contrast(element, isField && !element.value ? "::placeholder" : null) });
    }
  }
  return measured;
}
