// Which release this page belongs to, and whether a reload would start another.
import { learn } from "./device.js";

/** The script's name changes with every release. */
export const BOOT = document.currentScript.src;

async function latestBoot() {
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector("script[src^='assets/boot-']")?.getAttribute("src");
}

export async function noticeNewRelease() {
  const boot = await latestBoot().catch(() => null);
  if (boot && !BOOT.endsWith(boot)) learn("update_ready", true);
}
