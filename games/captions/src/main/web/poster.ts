import { listed, saveFile } from "parlor/kit";

const WIDTH = 1200;
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const LINE = 68;
const BYLINE = 76;
const CAPTION_FONT = "italic 700 54px Georgia, serif";

/** Saves a picture with its caption beneath, as a JPEG to send to friends. */
export async function savePoster(url: string, caption: string, authors: string[]): Promise<void> {
  const image = await load(url);
  const scale = INNER / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return;

  pen.font = CAPTION_FONT;
  const lines = wrapped(caption, (text) => pen.measureText(text).width <= INNER);
  const top = MARGIN + height + MARGIN / 2;
  // Sizing a canvas resets its pen.
  Object.assign(canvas, { width: WIDTH, height: top + lines.length * LINE + BYLINE + MARGIN });
  pen.fillStyle = "#fbf6ea";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, (WIDTH - width) / 2, MARGIN, width, height);
  Object.assign(pen, { font: CAPTION_FONT, fillStyle: "#1d2429", textAlign: "center" });
  for (const [index, line] of lines.entries())
    pen.fillText(line, WIDTH / 2, top + (index + 1) * LINE);
  Object.assign(pen, { font: "600 32px system-ui, sans-serif", fillStyle: "#565c5b" });
  pen.fillText(listed(authors), WIDTH / 2, top + lines.length * LINE + BYLINE, INNER);
  canvas.toBlob((file) => file && saveFile(file, "caption.jpg"), "image/jpeg", 0.92);
}

/** Firefox draws an SVG on a canvas only if it states its size, so a drawing is given one. */
async function load(url: string): Promise<HTMLImageElement> {
  const file = await (await fetch(url)).blob();
  const image = new Image();
  if (file.type === "image/svg+xml") {
    const sized = (await file.text()).replace(
      /viewBox="0 0 (\d+) (\d+)"/,
      '$& width="$1" height="$2"',
    );
    image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  } else image.src = url;
  await image.decode();
  return image;
}

/** Breaks between words, and within one only if it is wider than a line, as Chinese is. */
export function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/(?= )/).flatMap((word) => (fits(word.trim()) ? [word] : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece.trim());
  }
  return lines;
}
