// The regions of the last page, by number. kit/regions.py sends each one once.
import { root } from "./page.js";

const MARK = /<!--region (\d+)-->/g;
let regions = new Map();

const expanded = (html, part) => html.replace(MARK, (_, number) => expanded(part(number), part));

/** A page with a mark for each region. Each region's element says its number, so that the morph can pass it by. */
export function pageOf([html, fresh]) {
  const last = regions;
  regions = new Map();
  expanded(html, (number) => {
    regions.set(number, last.get(number) ?? fresh[number].replace(/^<[\w-]+/, `$& data-region="${number}"`));
    return regions.get(number);
  });
  return html;
}

export const whole = (html) => expanded(html, (number) => regions.get(number));

/** Regions that are on the screen are left empty, if they have an id for the morph to find them by. */
export function abridged(html) {
  const shown = new Set([...root.querySelectorAll("[data-region][id]")].map((each) => each.dataset.region));
  return expanded(html, (number) => {
    const drawn = regions.get(number);
    const [start, name] = drawn.match(/^<([\w-]+)[^>]*/);
    return shown.has(number) && drawn.endsWith(`</${name}>`) ? `${start} data-abridged></${name}>` : drawn;
  });
}

/** For an empty region that the morph has paired with some other element after all. */
export function unabridge(element) {
  element.removeAttribute("data-abridged");
  element.innerHTML = whole(regions.get(element.dataset.region)).replace(/^<[^>]*>|<[^>]*>$/g, "");
}
