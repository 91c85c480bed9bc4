import "./picture.css";
import { Spinner } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MemePicture } from "./wire";

const RETRY_MILLIS = 2_000;

interface PictureProps {
  picture: MemePicture;
  /** Lettered across the picture. It is decoration: the same words must be in a list nearby. */
  caption?: string;
  /** Fetched once this picture is in, so that the two never share a slow line. */
  nextUrl?: string;
  children?: ComponentChildren;
}

/** A picture in a frame of its own shape, as large as its place allows. Key it by its address. */
export function Picture({ picture: { url, alt }, caption, nextUrl, children }: PictureProps) {
  const [ratio, setRatio] = useState<number>();
  const [attempt, setAttempt] = useState(0);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) return;
    const timer = setTimeout(() => {
      setFailed(false);
      setAttempt(attempt + 1);
    }, RETRY_MILLIS);
    return () => clearTimeout(timer);
  }, [failed, attempt]);

  return (
    <div class="meme-wall">
      <div class="meme-frame" style={{ "--ratio": ratio }}>
        {!ratio && (
          <p class="meme-stand-in centring" aria-hidden="true">
            <Spinner />
            {(failed || attempt > 0) && alt}
          </p>
        )}
        <img
          key={attempt}
          src={url}
          alt={alt ?? "A picture with no description"}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setRatio(naturalWidth / naturalHeight || 4 / 3)
          }
          onError={() => setFailed(true)}
        />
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
      </div>
      {ratio && nextUrl && <img src={nextUrl} alt="" hidden />}
    </div>
  );
}
