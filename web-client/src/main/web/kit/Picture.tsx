import "./picture.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Spinner } from "../ui";

import { Report } from "./Report";

const RETRY_MILLIS = 2_000;

interface PictureProps {
  picture: { url: string; alt?: string };
  /** Fetched once this picture is in, so that the two never share a slow line. */
  nextUrl?: string;
  /** Drawn within the frame. */
  children?: ComponentChildren;
}

/** A pack's picture in a frame of its own shape, as large as its place allows. Key it by its address. */
export function Picture({ picture: { url, alt }, nextUrl, children }: PictureProps) {
  const [ratio, setRatio] = useState<number>();
  const [attempt, setAttempt] = useState(0);
  const [failure, setFailure] = useState<"passing" | "deleted">();

  useEffect(() => {
    if (failure !== "passing") return;
    const timer = setTimeout(() => {
      setFailure(undefined);
      setAttempt(attempt + 1);
    }, RETRY_MILLIS);
    return () => clearTimeout(timer);
  }, [failure, attempt]);

  async function explain() {
    const answer = await fetch(url, { method: "HEAD" }).catch(() => undefined);
    setFailure(answer?.status === 404 ? "deleted" : "passing");
  }

  return (
    <div class="party-wall">
      <div class="party-frame" style={{ "--ratio": ratio }}>
        {!ratio && (
          <p class="party-stand-in centring" aria-hidden="true">
            {failure === "deleted" ? "This photo has been deleted." : <Spinner />}
            {failure !== "deleted" && (failure || attempt > 0) && alt}
          </p>
        )}
        <img
          key={attempt}
          src={url}
          alt={alt ?? "A picture with no description"}
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setRatio(naturalWidth / naturalHeight || 4 / 3)
          }
          onError={explain}
        />
        {children}
        <Report picture={url} />
      </div>
      {ratio && nextUrl && <img src={nextUrl} alt="" hidden />}
    </div>
  );
}
