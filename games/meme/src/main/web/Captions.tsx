import "./captions.css";
import { Icon, useShortcuts } from "parlor/kit";

interface CaptionsProps {
  captions: string[];
  chosen?: number;
  /** Absent for someone who is only watching. */
  onChoose?(caption: number): void;
}

/** The seven on offer. A chosen button keeps the focus, so it is never truly disabled. */
export function Captions({ captions, chosen, onChoose }: CaptionsProps) {
  const choose = chosen === undefined ? onChoose : undefined;
  useShortcuts(({ key, repeat }) => {
    const caption = Number(key) - 1;
    if (!repeat && caption in captions) choose?.(caption);
  });
  return (
    <ol class="meme-captions" aria-label="Captions" data-settled={chosen !== undefined}>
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
