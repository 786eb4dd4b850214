// The regions of the last page, by number. kit/regions.py sends each one once.
let regions = new Map();

/** The whole page's HTML. Each region's element says its number, so that the morph can pass it by. */
export function pageOf([html, fresh]) {
  const last = regions;
  regions = new Map();
  const expand = (text) =>
    text.replace(/<!--region (\d+)-->/g, (_, number) => {
      const drawn = last.get(number) ?? fresh[number].replace(/^<[\w-]+/, `$& data-region="${number}"`);
      regions.set(number, drawn);
      return expand(drawn);
    });
  return expand(html);
}
