// The first script of the app's page and of the notices. It is small, since the page waits for it.
import { speakFromTheStart } from "./language.js";

speakFromTheStart();
