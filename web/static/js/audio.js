// Reading aloud, and a few quiet sounds made on the spot.
import { call, send } from "./line.js";
import { ignore } from "./page.js";
import { voiceFor } from "./voices.js";

const PATIENCE = 5000;
let reading = null;

function stop(worked) {
  if (!reading) return;
  clearTimeout(reading.silence);
  setTimeout(call, 0, ["done", reading.ticket, worked]); // Python may be the caller.
  reading = null;
}

export function hush() {
  if (!reading) return;
  stop(true);
  window.speechSynthesis?.cancel();
}

export function speak(json, language, message, ticket) {
  hush();
  const parts = JSON.parse(json);
  const voice = voiceFor(language);
  const mine = (reading = { ticket });
  const tell = (number) => send(message, String(number));
  function finish(worked) {
    if (reading !== mine) return;
    stop(worked);
    if (!worked) window.speechSynthesis?.cancel();
    tell(-1);
  }
  function read(number) {
    if (reading !== mine) return;
    clearTimeout(mine.silence);
    if (!voice || number >= parts.length) return setTimeout(finish, 0, !!voice);
    // Kept, because a browser may collect an utterance before its events fire.
    const utterance = (mine.utterance = new SpeechSynthesisUtterance(parts[number]));
    Object.assign(utterance, { voice, lang: voice.lang });
    utterance.onstart = () => {
      clearTimeout(mine.silence);
      if (reading === mine) tell(number);
    };
    utterance.onend = () => read(number + 1);
    utterance.onerror = ({ error }) => finish(error === "interrupted" || error === "canceled");
    mine.silence = setTimeout(finish, PATIENCE, false); // A browser may refuse without firing any event.
    speechSynthesis.speak(utterance);
  }
  read(0);
}

/** Safari stays silent until it has been asked to speak inside a tap, and a computer's story ends outside one. */
function allowSpeech(event) {
  if (!event.isTrusted) return;
  removeEventListener("click", allowSpeech, true);
  if (!window.speechSynthesis || reading) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
  speechSynthesis.cancel();
}

if (navigator.vendor.startsWith("Apple")) addEventListener("click", allowSpeech, true);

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
  // Before the first tap a browser would hold the notes back, and then play them all at once.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  setTimeout(play, 40, name); // Starting the speaker would hold up the tap's paint.
}

function play(name) {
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
