import { useAnnouncementInForce } from "../../page";
import { useServerName } from "../../state";
import { Icon } from "../../ui";
import "./tv.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CLIENT_VERSION } from "../../net";
import { useInterruption } from "../../page";
import { Spinner } from "../../ui";

interface TvPageProps {
  title: string;
  /** Why play is paused although the connection is up. */
  pauseReason?: string;
  children: ComponentChildren;
}

/** A page that fills a TV. It has no header, since anyone in the room can reach the remote. */
export function TvPage({ title, pauseReason, children }: TvPageProps) {
  const interruption = useInterruption(pauseReason);
  const announcement = useAnnouncementInForce();
  const site = useServerName();
  useEffect(() => {
    document.title = `${title} · ${site}`;
  }, [title, site]);
  return (
    <main class="tv-page after-dark">
      {children}
      <div class="tv-announcement" role="status">
        {announcement && (
          <p class="row">
            <Icon name="announce" />
            <bdi>{announcement.text}</bdi>
          </p>
        )}
      </div>
      <div class="tv-interruption" role="status">
        {interruption && (
          <p class="row">
            <Spinner /> {interruption}
          </p>
        )}
      </div>
    </main>
  );
}

export function Wordmark() {
  return (
    <p class="tv-wordmark row">
      <img src={`/favicon.svg?v=${CLIENT_VERSION}`} alt="" />
      <bdi class="clipped">{useServerName()}</bdi>
    </p>
  );
}
