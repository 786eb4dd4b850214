// Lists what is covered, clipped or too small to read. `main` selects the controls that must show unscrolled.
(main) => {
  const stage = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.getElementById("app");
  const name = (each) => `${each.id || each.className} “${each.textContent.trim().slice(0, 24)}”`;
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen, .paper, .storybook-leaf, [aria-hidden=true]");
  const boxes = [...document.querySelectorAll("#app, #app *")].filter(
    (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth,
  );
  const scrolled = boxes.map((box) => [box, box.scrollLeft, box.scrollTop, getComputedStyle(box)]);

  function reached(control, across, down) {
    const box = control.getClientRects()[0];
    const hit = document.elementFromPoint(box.left + across * box.width, box.top + down * box.height);
    return (control.closest("label") ?? control).contains(hit);
  }

  function clear(control) {
    // Cards overlap on purpose, and a tall control cannot be in view all at once.
    const partly = control.matches(".card") || control.offsetHeight > innerHeight / 3;
    const points = [[0.5, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.15], [0.5, 0.85]];
    return points[partly ? "some" : "every"](([across, down]) => reached(control, across, down));
  }

  function clearOnceScrolled(control, block) {
    control.scrollIntoView({ block, inline: "center", behavior: "instant" });
    // A script can scroll a box that a finger cannot.
    for (const [box, left, top, style] of scrolled) {
      if (style.overflowX === "hidden") box.scrollLeft = left;
      if (style.overflowY === "hidden") box.scrollTop = top;
    }
    return clear(control);
  }

  const found = [];
  for (const selector of main) {
    const controls = [...stage.querySelectorAll(selector)].filter(shows);
    if (!controls.length) found.push(`missing: ${selector}`);
    found.push(...controls.filter((each) => !clear(each)).map((each) => `out of view: ${name(each)}`));
  }
  for (const control of [...stage.querySelectorAll("button, a, input, select, textarea, summary")].filter(shows)) {
    if (!clear(control) && !["center", "start", "end"].some((block) => clearOnceScrolled(control, block))) {
      found.push(`covered or clipped: ${name(control)}`);
    }
  }
  for (const [box, left, top] of scrolled) box.scrollTo({ left, top, behavior: "instant" });
  for (const each of stage.querySelectorAll("*")) {
    const words = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w/.test(node.data));
    const size = words && shows(each) && Number.parseFloat(getComputedStyle(each).fontSize);
    if (size && size < 10.95) found.push(`${size.toFixed(1)} px text: ${name(each)}`);
  }
  const wide = [...document.querySelectorAll("html, .screen, .dialog-box")];
  found.push(...wide.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `too wide: ${box.className}`));
  return found;
};
