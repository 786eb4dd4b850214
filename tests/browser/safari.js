// Speech, the share sheet and the wake lock, as WebKit's source has them on an iPad. `safari.answer` is
// "yes", "no", "closed" or "silence". Nothing here has been compared with a real device.
{
  const voice = (name, lang, make) => ({ name, lang, voiceURI: `com.apple.${make}.${name}`, default: true, localService: true });
  const voices = [
    voice("Albert", "en-US", "speech.synthesis.voice"),
    voice("Fred", "en-US", "speech.synthesis.voice"),
    voice("Jacques", "fr-FR", "eloquence.fr-FR"),
    voice("Anna", "de-DE", "voice.compact.de-DE"),
    voice("Daniel", "en-GB", "voice.compact.en-GB"),
    voice("Samantha", "en-US", "voice.compact.en-US"),
    voice("Amélie", "fr-CA", "voice.compact.fr-CA"),
    voice("Thomas", "fr-FR", "voice.compact.fr-FR"),
    { ...voice("Online", "pl-PL", "voice"), localService: false },
  ];
  const safari = (window.safari = { answer: "yes", heard: [], shared: [], maySpeak: false, sheetOpen: false });
  const refusal = (name) => Promise.reject(new DOMException("", name));
  const give = (owner, name, value) => Object.defineProperty(owner, name, { value, configurable: true });

  give(navigator, "vendor", "Apple Computer, Inc.");
  give(window, "SpeechSynthesisUtterance", function (text) { this.text = text; });
  give(window, "speechSynthesis", {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      safari.maySpeak ||= window.event?.type === "click" && event.isTrusted;
      if (!safari.maySpeak || !utterance.text || safari.answer === "silence") return;
      setTimeout(() => {
        if (safari.answer === "no") return utterance.onerror({ error: "synthesis-failed" });
        safari.heard.push(`${utterance.voice.name}: ${utterance.text}`);
        utterance.onstart();
        utterance.onend();
      });
    },
  });

  give(navigator, "canShare", () => true);
  give(navigator, "share", (data) => {
    if (safari.sheetOpen) return refusal("InvalidStateError");
    safari.shared.push(data.files ? data.files[0].name : data);
    if (safari.answer === "no") return refusal("NotAllowedError");
    if (safari.answer === "closed") return refusal("AbortError");
    safari.sheetOpen = safari.answer === "silence";
    return safari.sheetOpen ? new Promise(() => {}) : Promise.resolve();
  });
  give(document, "featurePolicy", undefined);

  // A Home Screen app, before iOS 18.4.
  give(navigator, "standalone", true);
  give(navigator, "wakeLock", { request: () => refusal("NotAllowedError") });
  delete window.Iterator;
}
