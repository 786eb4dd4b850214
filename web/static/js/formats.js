// Numbers, lists, dates and the names of languages, by the styles of core/storytable/language.py.
import { html } from "./page.js";

const DAY = 86_400_000;

const list = (type) => (tag) => {
  const format = new Intl.ListFormat(tag, { type });
  return (items) => format.format(items);
};
const day = (options) => (tag) => {
  const format = new Intl.DateTimeFormat(tag, { ...options, timeZone: "UTC" });
  return (days) => format.format(days * DAY);
};
const ago = (unit) => (tag) => {
  const format = new Intl.RelativeTimeFormat(tag);
  return (amount) => format.format(-amount, unit);
};

const STYLES = {
  number: (tag) => new Intl.NumberFormat(tag).format,
  and: list("conjunction"),
  or: list("disjunction"),
  date: day({ dateStyle: "long" }),
  weekday: day({ weekday: "short" }),
  "minutes ago": ago("minute"),
  "hours ago": ago("hour"),
  language: (tag) => (code) => {
    try {
      return new Intl.DisplayNames(tag, { type: "language" }).of(code);
    } catch {
      return code; // A deck may name a language that the browser refuses.
    }
  },
};
const made = {};

/** `value` is JSON. Each formatter is slow to make, so it is made once, when first needed. */
export function formatted(style, value) {
  made[style] ??= STYLES[style](html.lang);
  return made[style](JSON.parse(value));
}
