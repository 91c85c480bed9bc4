import "./picture.css";
import { Picture as Framed } from "parlor/kit";
import type { ComponentChildren } from "preact";
import type { MemePicture } from "./wire";

interface PictureProps {
  picture: MemePicture;
  /** Lettered across the picture. It is decoration: the same words must be in a list nearby. */
  caption?: string;
  nextUrl?: string;
  children?: ComponentChildren;
}

/** A picture as a meme. Key it by its address. */
export function Picture({ caption, children, ...framed }: PictureProps) {
  return (
    <Framed {...framed}>
      {caption && (
        <p
          key={caption}
          class="meme-lettering"
          style={{ "--length": caption.length }}
          dir="auto"
          aria-hidden="true"
        >
          {caption}
        </p>
      )}
      {children}
    </Framed>
  );
}
