import { Button, counted, Headline, Icon, Report, useDraft, useRoom } from "parlor/kit";
import type { CaptionsHostView, CaptionsMove, Contest } from "./wire";

/** The host's look at the captions, or everyone else's wait for it. */
export function Screening({ view, table }: Contest) {
  const host = view.host as CaptionsHostView | undefined;
  if (host) return <HostsList captions={host.captions} round={table.roundNumber} />;
  return (
    <section class="cc-side stack">
      <Headline className="cc-title">Pens down!</Headline>
      <p class="aside">The host is looking over the captions.</p>
    </section>
  );
}

function HostsList({ captions, round }: { captions: string[]; round: number }) {
  const { info, move } = useRoom<CaptionsMove>();
  // A reload must not bring back a caption that was held back.
  const draft = useDraft<number[]>("withheld", `${info.matchId} ${round}`);
  const withhold = draft.value ?? [];
  const toggle = (position: number) =>
    draft.set(
      withhold.includes(position)
        ? withhold.filter((other) => other !== position)
        : [...withhold, position],
    );
  return (
    <section class="cc-side stack">
      <Headline className="cc-title">Only you see these</Headline>
      <p class="aside">Tap any that should be held back.</p>
      <ul class="cc-list" aria-label="Captions to screen">
        {captions.map((text, position) => (
          <li key={text} class="cc-flagged">
            <button
              type="button"
              class="cc-card cc-screened row"
              aria-pressed={withhold.includes(position)}
              onClick={() => toggle(position)}
            >
              <Icon name={withhold.includes(position) ? "hide" : "watch"} />
              <span class="unseen">Hold back: </span>
              <bdi class="cc-text">{text}</bdi>
            </button>
            <Report caption={text} />
          </li>
        ))}
      </ul>
      <Button kind="primary" onClick={() => move(0, { type: "show", round, withhold })}>
        Show {counted(captions.length - withhold.length, "caption")}
      </Button>
    </section>
  );
}
