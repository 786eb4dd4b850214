// Which of the device's voices reads aloud.

// Apple's devices come with voices that sing, bleat or sound like robots. Only Safari gives away their makes.
const JOKE_MAKES = /com\.apple\.speech\.synthesis\.voice\.|eloquence/i;
const JOKE_NAMES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Good News|Grandma|Grandpa|Jester|Organ|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Other voices would send the story to a server. */
export const localVoices = () => window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

const tag = (language) => language.toLowerCase().replaceAll("_", "-"); // Android writes en_GB.
const alike = (one, other) => tag(one).split("-")[0] === tag(other).split("-")[0];

/** The best voice for a language, or failing that the device's own. Undefined if there is none at all. */
export function voiceFor(language) {
  const merits = [
    (voice) => alike(voice.lang, language),
    (voice) => !JOKE_MAKES.test(voice.voiceURI) && !JOKE_NAMES.test(voice.name),
    (voice) => tag(voice.lang) === tag(language),
    (voice) => voice.default, // In Safari every voice claims this, so there it decides nothing.
    (voice) => tag(voice.lang) === tag(navigator.language),
    (voice) => alike(voice.lang, navigator.language),
    (voice) => /premium|enhanced/i.test(voice.voiceURI),
  ];
  const narrowed = (voices, merit) => (voices.some(merit) ? voices.filter(merit) : voices);
  return merits.reduce(narrowed, localVoices())[0];
}
