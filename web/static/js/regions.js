// The regions of the last page, by number. kit/runtime/regions.py sends each one once.
import { root } from "./page.js";

const MARK = /<!--region (\d+)-->/g;
const LENT = "unchanged-region-";
let regions = new Map();
let repeated = new Set();

const expanded = (html, part) => html.replace(MARK, (_, number) => expanded(part(number), part));

/** A page with a mark for each region. Each region's element says its number, so that the morph can pass it by. */
export function pageOf([html, fresh]) {
  const last = regions;
  [regions, repeated] = [new Map(), new Set()];
  expanded(html, (number) => {
    if (regions.has(number)) repeated.add(number);
    regions.set(number, last.get(number) ?? fresh[number].replace(/^<[\w-]+/, `$& data-region="${number}"`));
    return regions.get(number);
  });
  return html;
}

export const whole = (html) => expanded(html, (number) => regions.get(number));

/** Regions that are on the screen are left empty. The morph finds them by id, so any that has none is lent one. */
export function abridged(html) {
  const shown = new Map([...root.querySelectorAll("[data-region]")].map((each) => [each.dataset.region, each]));
  return expanded(html, (number) => {
    const [drawn, element] = [regions.get(number), shown.get(number)];
    const [start, name] = drawn.match(/^<([\w-]+)[^>]*/);
    // The morph would move a repeated one from its first place to its second.
    if (!element || repeated.has(number) || !drawn.endsWith(`</${name}>`)) return drawn;
    if (element.id) return `${start} data-abridged></${name}>`;
    element.id = LENT + number;
    return `${start} id="${element.id}" data-abridged></${name}>`;
  });
}

/** With an id, a region that changes would be replaced, not morphed. */
export function takeBackIds() {
  for (const element of root.querySelectorAll(`[id^="${LENT}"]`)) element.removeAttribute("id");
}

/** For an empty region that the morph has paired with some other element after all. */
export function unabridge(element) {
  element.removeAttribute("data-abridged");
  element.innerHTML = whole(regions.get(element.dataset.region)).replace(/^<[^>]*>|<[^>]*>$/g, "");
}
