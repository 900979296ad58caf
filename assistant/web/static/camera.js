// The camera view. The host is asked for frames only while they are wanted on a visible page.

import { byId } from "./dom.js";

const FRAME_MS = 200;
const NO_CAMERA_MS = 1000;

export function watchCamera(link, wanted) {
  const view = byId("camera");
  const fetchFrame = async () => {
    const response = await link.fetch("camera");
    return response.status === 200 ? response.blob() : null;
  };
  const next = async () => {
    const asking = link.key && !document.hidden && wanted();
    const frame = asking && (await fetchFrame().catch(() => null));
    const old = view.src;
    if (frame) view.src = URL.createObjectURL(frame);
    else view.removeAttribute("src");
    view.hidden = !frame;
    URL.revokeObjectURL(old);
    setTimeout(next, asking && !frame ? NO_CAMERA_MS : FRAME_MS);
  };
  next();
}
