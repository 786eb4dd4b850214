// The service worker. It installs only once every file of its release has arrived, then waits to be asked in.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());
