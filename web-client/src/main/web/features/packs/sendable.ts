import { Refusal } from "../../net";

const MAX_MEGABYTES = 10;
const READ_BY_SERVER = /^image\/(jpeg|png|gif|webp)$/;
const SIDE = 2560;

/**
 * A photo as it is, unless it is too large to send or in a phone's own format, such as HEIC. Then
 * this browser makes a JPEG of it, if it can read it.
 */
export async function sendable(photo: File): Promise<Blob> {
  const fits = photo.size <= MAX_MEGABYTES * 2 ** 20;
  if (fits && READ_BY_SERVER.test(photo.type)) return photo;
  const redrawn = await redraw(photo).catch(() => null);
  if (!redrawn && !fits)
    throw new Refusal("too_large", `A photo can have at most ${MAX_MEGABYTES} MB.`);
  return redrawn ?? photo;
}

async function redraw(photo: File): Promise<Blob | null> {
  const image = await createImageBitmap(photo);
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const size = { width: image.width * scale, height: image.height * scale };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
}
