// A phone's own camera: its live view, and single frames as JPEG.

import { el, kept, make } from "./dom.js";

// As a webcam gives. More would slow the Wi-Fi, and tell the host nothing new.
const LONGEST_SIDE = 1280;
const QUALITY = 0.85;
const FAULTS = {
  NotAllowedError: "The camera isn't allowed. Allow it in your browser's settings for this page.",
  NotFoundError: "This device has no camera.",
};
const BUSY = "The camera won't start. Close any other app that is using it.";

export class Lens {
  video = Object.assign(make(el("video", { playsinline: true, "aria-label": "What the camera sees" })), { muted: true });
  // Asking again would only bring the same question back. A camera that is busy is worth another try.
  isForbidden = false;
  #canvas = document.createElement("canvas");
  #track = null;

  /** A call or another app can end the track. */
  get isOpen() {
    return this.#track?.readyState === "live";
  }

  /** Returns what is wrong, if anything. */
  async open() {
    const video = { facingMode: kept.get("camera side") ?? "environment", width: LONGEST_SIDE, height: 720, frameRate: 15 };
    try {
      this.video.srcObject = await navigator.mediaDevices.getUserMedia({ video });
    } catch ({ name }) {
      this.isForbidden = name === "NotAllowedError";
      return FAULTS[name] ?? BUSY;
    }
    [this.#track] = this.video.srcObject.getVideoTracks();
    return "";
  }

  close() {
    this.#track?.stop();
  }

  /** Closes this camera, so that the one on the other side is opened next. */
  flip() {
    kept.set("camera side", kept.get("camera side") === "user" ? "environment" : "user");
    this.close();
  }

  /** Returns nothing while the picture stands still for want of new frames, since the host would take it as live. */
  async frame() {
    const { video } = this;
    if (!this.isOpen) return null;
    if (video.paused) video.play().catch(() => {});
    if (video.paused || this.#track.muted || video.readyState < video.HAVE_CURRENT_DATA) return null;
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    Object.assign(this.#canvas, { width, height }).getContext("2d").drawImage(video, 0, 0, width, height);
    return new Promise((resolve) => this.#canvas.toBlob(resolve, "image/jpeg", QUALITY));
  }
}
