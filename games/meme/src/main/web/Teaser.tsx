import "./home.css";
import { Captioned, Icon, playAlone, Spinner, Store, toastRefusal, useStore } from "parlor/kit";
import { Art } from "./Art";

/** Outlives the button, which is drawn anew on the hub once a visitor has become a guest. */
const starting = new Store(false);

async function playOneRound() {
  if (starting.value) return;
  starting.set(true);
  await playAlone("meme", { rounds: 1 }).catch(toastRefusal);
  starting.set(false);
}

/** One round with one click, for anyone. */
export function Teaser() {
  const busy = useStore(starting);
  return (
    <button
      type="button"
      class="meme-teaser row after-dark"
      aria-busy={busy}
      onClick={playOneRound}
    >
      <Art />
      <Captioned label="Caption a meme" note="One picture, 30 seconds, right now" />
      {busy ? <Spinner /> : <Icon name="forward" />}
    </button>
  );
}
