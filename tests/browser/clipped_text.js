// Lists the made-up words that a box cuts off, or that spill out of their control or card.
() => {
  const stage = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.getElementById("app");
  const SIDES = { overflowX: ["left", "right"], overflowY: ["top", "bottom"] };

  function cutBy(line, element, overflow) {
    const [start, end] = SIDES[overflow];
    // A line's box is taller than its letters.
    const slack = overflow === "overflowY" ? line.height / 4 : 1;
    for (let box = element; box !== stage; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["auto", "scroll"].includes(style[overflow])) return null;
      if (style[overflow] !== "visible" || box.matches("button, .button, .card")) {
        const edge = box.getBoundingClientRect();
        if (line[start] < edge[start] - slack || line[end] > edge[end] + slack) return box;
      }
      if (style.position === "fixed") return null;
    }
    return null;
  }

  const found = new Set();
  const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    // A player's name shortens on purpose, to keep the scores in one row.
    if (!/ø/i.test(text.data) || element.closest(".unseen, textarea, .seat bdi")) continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      const box = cutBy(line, element, "overflowX") ?? cutBy(line, element, "overflowY");
      // A box of one pixel holds words for screen readers alone.
      if (box?.offsetWidth > 1) found.add(`cut off by ${box.id || box.className || box.localName}: “${text.data.slice(0, 40)}”`);
    }
  }
  return [...found];
};
