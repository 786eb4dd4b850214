// <drawing-pad> shows the stroke under the pointer, and sends it as its value. Python draws the finished ones.
// A download of its own, which pictures.js fetches. Its canvas is in a shadow root, where no morph can touch it.
import SignaturePad from "signature_pad";

class DrawingPad extends HTMLElement {
  constructor() {
    super();
    const canvas = document.createElement("canvas");
    canvas.part = "canvas";
    this.attachShadow({ mode: "open" }).append(document.createElement("slot"), canvas);
    const pad = new SignaturePad(canvas, { throttle: 0, minDistance: 2 });
    let scale;
    // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
    canvas.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });

    // Measured for each stroke, so turning the device needs no other care.
    pad.addEventListener("beginStroke", () => {
      const { width } = canvas.getBoundingClientRect();
      scale = this.dataset.side / width;
      canvas.width = canvas.height = width * devicePixelRatio;
      canvas.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
      const radius = this.dataset.width / scale / 2;
      Object.assign(pad, { penColor: this.dataset.ink, minWidth: radius, maxWidth: radius, dotSize: radius });
    });

    pad.addEventListener("endStroke", () => {
      const points = pad.toData().flatMap((stroke) => stroke.points);
      pad.clear();
      if (!points.length) return;
      this.value = JSON.stringify(points.map(({ x, y }) => [Math.round(x * scale), Math.round(y * scale)]));
      this.dispatchEvent(new Event("input", { bubbles: true }));
      // An on-screen keyboard makes way, but never in the middle of a stroke.
      if (matchMedia("(pointer: coarse)").matches && document.activeElement.matches("input, textarea")) {
        document.activeElement.blur();
      }
    });
  }
}

customElements.define("drawing-pad", DrawingPad);
