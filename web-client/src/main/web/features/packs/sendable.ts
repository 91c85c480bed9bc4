import { Refusal } from "../../net";

const MAX_MEGABYTES = 10;
/** A larger file takes long to send from a phone, and the server would scale it down anyway. */
const SMALL_BYTES = 1.5 * 2 ** 20;
const READ_BY_SERVER = /^image\/(jpeg|png|gif|webp)$/;
const SIDE = 1920;

/**
 * A photo as it is, unless it is large or in a phone's own format, such as HEIC. Then this browser
 * makes a JPEG of it, if it can read it.
 */
export async function sendable(photo: File): Promise<Blob> {
  if (photo.size <= SMALL_BYTES && READ_BY_SERVER.test(photo.type)) return photo;
  const sent = (await redraw(photo).catch(() => null)) ?? photo;
  if (sent.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Refusal("too_large", `A photo can have at most ${MAX_MEGABYTES} MB.`);
  }
  return sent;
}

/** Through an image element, which every supported browser turns upright. */
async function redraw(photo: File): Promise<Blob | null> {
  const image = new Image();
  image.src = await dataUrlOf(photo);
  await image.decode();
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const size = { width: image.width * scale, height: image.height * scale };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
}

/** The page's content security policy allows no other address for a local file. */
function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
