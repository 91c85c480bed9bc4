import { classes, Headline, Icon, Report, useRoom, useShortcuts } from "parlor/kit";
import { useState } from "preact/hooks";
import { waitingLine } from "./commentary";
import { usePage } from "./usePage";
import type { CaptionsBallot, CaptionsMove, Contest } from "./wire";

const PAGE_MILLIS = 7_000;

/** This viewer's ballot, or every caption for someone who has none. */
export function Voting({ view, table, you, seatNames, onTv }: Contest & { onTv?: boolean }) {
  const { move, session } = useRoom<CaptionsMove>();
  const { ballot = [], vote } = you ?? (view.spectator as CaptionsBallot | undefined) ?? {};
  const [sent, setSent] = useState<number>();
  const captions = table.captions ?? [];
  const chosen = vote ?? sent;
  const open = ballot.length > 0 && chosen === undefined;
  const shown = usePage(
    ballot.length > 0 ? ballot : [...captions.keys()],
    onTv ? PAGE_MILLIS : undefined,
  );

  async function choose(caption: number | undefined) {
    if (!open || caption === undefined) return;
    setSent(caption);
    await move(you?.step ?? 0, { type: "vote", caption, round: table.roundNumber });
    setSent(undefined);
  }
  useShortcuts(({ key }) => choose(shown[Number(key) - 1]));

  return (
    <section class="cc-side stack">
      <Headline className="cc-title">
        {session.audience === "console"
          ? "The players are voting"
          : chosen === undefined
            ? "Vote for the funniest"
            : "Your vote is in"}
      </Headline>
      <ol class="cc-list" aria-label="Captions">
        {shown.map((caption, order) => (
          <li key={caption} class="cc-flagged" style={{ "--order": order }}>
            {/* The chosen button keeps the focus, so it is never truly disabled. */}
            <button
              type="button"
              class={classes("cc-card row", chosen !== undefined && chosen !== caption && "passed")}
              aria-pressed={caption === chosen}
              aria-disabled={!open}
              onClick={() => choose(caption)}
            >
              <bdi class="cc-text grow">{captions[caption]}</bdi>
              {caption === chosen && <Icon name="check" />}
            </button>
            <Report caption={captions[caption] ?? ""} />
          </li>
        ))}
      </ol>
      {you?.withheld && <p class="aside">The host held your caption back.</p>}
      {you && ballot.length === 0 && <p class="aside">You vote from the next picture.</p>}
      {(!open || table.lastCall) && <p class="aside">{waitingLine(table, seatNames)}</p>}
    </section>
  );
}
