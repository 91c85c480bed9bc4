/** Keeps the screen on until the function that it returns is called. */
export function keepScreenOn(): () => void {
  return "wakeLock" in navigator ? takeWakeLock() : playBlankVideo();
}

function takeWakeLock(): () => void {
  // Refused on a low battery.
  const lock = navigator.wakeLock.request("screen").catch(() => undefined);
  return () => lock.then((held) => held?.release());
}

/**
 * Wake locks need HTTPS, which a server on the home network lacks. But browsers also keep the
 * screen on for a video call, however small and silent, so this shows a still of one pixel.
 */
function playBlankVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "screen-keeper",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  document.body.append(video);
  pen?.fillRect(0, 0, 1, 1);
  video.play().catch(() => undefined);
  return () => {
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  };
}
