// Reading aloud, and a few quiet sounds made on the spot.
import { localVoices } from "./device.js";
import { send } from "./line.js";
import { ignore } from "./page.js";

let reading = null;

export function hush() {
  if (!reading) return;
  reading = null;
  speechSynthesis.cancel();
}

function bestVoice(language) {
  const family = (tag) => tag.split(/[-_]/)[0];
  const fit = (lang) => 8 * (family(lang) === family(language)) + 4 * (lang.replace("_", "-") === language);
  const score = ({ lang, default: usual }) => fit(lang) + 2 * usual + (lang === navigator.language);
  return localVoices().sort((a, b) => score(b) - score(a))[0];
}

export function speak(json, message, language) {
  hush();
  const parts = JSON.parse(json);
  const voice = bestVoice(language);
  const mine = (reading = {});
  const tell = (number) => reading === mine && (message[0] === "[" ? send(message, String(number)) : send(`${message} ${number}`));
  function read(number) {
    if (reading !== mine) return;
    if (!voice || number >= parts.length) return setTimeout(tell, 0, -1);
    // Kept, because a browser may collect an utterance before its events fire.
    const utterance = (mine.utterance = new SpeechSynthesisUtterance(parts[number]));
    Object.assign(utterance, { voice, lang: voice.lang });
    utterance.onstart = () => tell(number);
    utterance.onend = () => read(number + 1);
    utterance.onerror = () => tell(-1);
    speechSynthesis.speak(utterance);
  }
  read(0);
}

// Seconds between notes, seconds that each rings, then the notes in hertz.
const TUNES = {
  deal: [0.05, 0.06, 520, 620],
  play: [0.06, 0.14, 392, 587],
  finish: [0.1, 0.4, 523, 659, 784],
  win: [0.13, 0.6, 523, 659, 784, 1047, 784, 1047],
  roll: [0.055, 0.04, 310, 240, 350, 220, 290, 200],
  wound: [0.14, 0.3, 196, 147],
};
let speaker;

export function sound(name) {
  if (!window.AudioContext) return;
  speaker ??= new AudioContext();
  speaker.resume().catch(ignore);
  const [gap, ring, ...notes] = TUNES[name];
  notes.forEach((frequency, index) => {
    const start = speaker.currentTime + index * gap;
    const tone = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + ring);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
}

addEventListener("pagehide", hush);
