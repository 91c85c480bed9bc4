import "./captions.css";
import { classes, Headline, Icon, type SeatNames, signed, useRoom, useShortcuts } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Answers } from "./Answers";
import { choiceOf, featuredCaption, verdictOf } from "./commentary";
import { Picture } from "./Picture";
import type { MemeMove, MemeSeatView, MemeTable } from "./wire";

interface RoundProps {
  table: MemeTable;
  you?: MemeSeatView;
  seatNames: SeatNames;
  /** The button that leaves the result. */
  children: ComponentChildren;
}

/** One picture, from its captions to its result. */
export function Round({ table, you, seatNames, children }: RoundProps) {
  const { move } = useRoom<MemeMove>();
  const { picture, captions, result, nextPictureUrl } = table;
  const [sent, setSent] = useState<number>();
  const chosen = you?.choice ?? sent;
  const points = result && choiceOf(result, you?.seat)?.points;

  async function choose(step: number, caption: number) {
    setSent(caption);
    await move(step, { type: "chooseCaption", caption });
    setSent(undefined);
  }

  return (
    <div class={classes("meme-board", result && "revealed")}>
      <Picture
        picture={picture}
        caption={result ? featuredCaption(result, you?.seat) : captions[chosen ?? -1]}
        nextUrl={nextPictureUrl}
      >
        {!!points && <span class="meme-burst centring">{signed(points)}</span>}
      </Picture>
      {result ? (
        <section key="result" class="meme-side stack" aria-label="Result">
          <Headline className="meme-shout">{verdictOf(result, you?.seat)}</Headline>
          <Answers round={result} seatNames={seatNames} />
          <div class="meme-onward">{children}</div>
        </section>
      ) : (
        <section key="choice" class="meme-side stack">
          <Headline className="meme-prompt">
            {you ? promptOf(table, chosen !== undefined) : "Which two belong?"}
          </Headline>
          <Captions
            captions={captions}
            chosen={chosen}
            onChoose={you && ((caption) => choose(you.step, caption))}
          />
        </section>
      )}
    </div>
  );
}

function promptOf({ players }: MemeTable, chosen: boolean): string {
  if (!chosen) return "Two of these belong. Pick one!";
  const awaited = players.filter((player) => player.presence === "here" && !player.chosen);
  return players.length > 1 ? `Locked in. Waiting for ${awaited.length} more…` : "Locked in…";
}

interface CaptionsProps {
  captions: string[];
  chosen?: number;
  /** Absent for someone who is only watching. */
  onChoose?(caption: number): void;
}

/** The seven on offer. A chosen button keeps the focus, so it is never truly disabled. */
function Captions({ captions, chosen, onChoose }: CaptionsProps) {
  const choose = chosen === undefined ? onChoose : undefined;
  useShortcuts(({ key, repeat }) => {
    const caption = Number(key) - 1;
    if (!repeat && caption in captions) choose?.(caption);
  });
  return (
    <ol class="meme-captions one-column" aria-label="Captions" data-settled={chosen !== undefined}>
      {captions.map((text, caption) => (
        <li key={text} style={{ "--order": caption }}>
          <button
            type="button"
            class="meme-caption row"
            aria-pressed={caption === chosen}
            aria-disabled={!choose}
            aria-keyshortcuts={`${caption + 1}`}
            onClick={() => choose?.(caption)}
          >
            <span class="meme-key centring" aria-hidden="true">
              {caption === chosen ? <Icon name="check" /> : caption + 1}
            </span>
            <bdi>{text}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}
