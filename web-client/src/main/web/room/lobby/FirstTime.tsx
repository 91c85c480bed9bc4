import "./first-time.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { HowToPlayDialog } from "../../features/setup/HowToPlayDialog";
import { recall, remember } from "../../lib";
import { Captioned, IconButton } from "../../ui";
import { useRoom } from "../session";

/** Offers "How to play" to a player, until on this device they have read, refused or played it. */
export function FirstTime() {
  const { game, mySeat } = useRoom();
  return mySeat ? <Offer key={game.id} /> : null;
}

function Offer() {
  const { session, game } = useRoom();
  const key = `introduced.${game.id}`;
  const [offered, setOffered] = useState(() => !recall(key));
  const [reading, setReading] = useState(false);
  const card = useRef<HTMLElement>(null);

  useEffect(
    () => () => {
      if (session.info.value?.status === "playing") remember(key, true);
    },
    [session, key],
  );

  // The card stays for now, so that the focus has somewhere to return to.
  const read = () => {
    remember(key, true);
    setReading(true);
  };
  const refuse = () => {
    remember(key, true);
    setOffered(false);
    card.current?.closest(".lobby")?.querySelector("h1")?.focus({ preventScroll: true });
  };

  if (!offered) return null;
  return (
    <section ref={card} class="first-time surface row" aria-label="Your first time">
      <button type="button" class="row grow" onClick={read}>
        <span class="first-time-art baize" aria-hidden="true">
          <game.Art />
        </span>
        <Captioned label={`New to ${game.name}?`} note="Learn it in a minute" />
      </button>
      <IconButton icon="close" label={`I know ${game.name}`} onClick={refuse} />
      {reading && <HowToPlayDialog game={game} onClose={() => setReading(false)} />}
    </section>
  );
}
