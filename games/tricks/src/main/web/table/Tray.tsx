import "./tray.css";
import { Button, type Card, CardFace, classes, Icon, nameOf, useShortcuts } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../pacing/scenes";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import type { CardsMove } from "../wire";
import { flyIn } from "./flight";
import { giverTo } from "./turns";
import type { Picks } from "./usePicks";

interface PickingTrayProps {
  scene: Scene;
  picks: Picks;
  /** Whether the move awaits the server's answer. */
  busy: boolean;
  choose(move: CardsMove): void;
}

/** The cards chosen so far, in the middle of the table, and the button that sends them. */
export function PickingTray({ scene, picks, busy, choose }: PickingTrayProps) {
  const { count, cards, move, toggle } = picks;
  const receiver = useReceiver(scene);
  const confirm = () => move && choose(move);
  useShortcuts(({ key }) => key === "p" && confirm());
  return (
    <fieldset class="tray" aria-label="Your choice" disabled={busy}>
      <ul>
        {Array.from({ length: count }, (_, place) => {
          const card = cards[place];
          return (
            <li key={card ?? place} class="vacant" aria-hidden={!card}>
              {card && (
                <button
                  type="button"
                  aria-label={`Put back the ${nameOf(card)}`}
                  onClick={() => toggle(card)}
                >
                  <CardFace card={card} />
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <Button kind="primary" disabled={!move} onClick={confirm}>
        {receiver === undefined ? "Confirm" : <Towards seat={receiver}>Pass to</Towards>}
      </Button>
    </fieldset>
  );
}

/** The cards that the viewer has passed, while others choose, and then those that they get. */
export function PassingTray({ scene }: { scene: Scene }) {
  const receiver = useReceiver(scene);
  const giver = giverTo(useCardGame(), scene.table, scene.seat);
  const arriving = scene.stage === "exchanging";
  const other = arriving ? giver : receiver;
  if (other === undefined) return null;
  return (
    <figure class={classes("tray", arriving ? "arriving" : "sent")}>
      <ul>
        {(arriving ? scene.received : scene.passed).map((card) => (
          <TrayCard key={card} card={card} from={arriving ? other : undefined} />
        ))}
      </ul>
      <figcaption>
        <span class="tray-words">
          {arriving ? "From" : "Passed to"} <Name seat={other} />
        </span>
      </figcaption>
    </figure>
  );
}

function useReceiver({ table, seat }: Scene): number | undefined {
  const game = useCardGame();
  return seat === undefined ? undefined : game.receiver?.(table, seat);
}

function TrayCard({ card, from }: { card: Card; from?: number }) {
  const element = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (element.current && from !== undefined) flyIn(element.current, card, from);
  }, []);
  return (
    <li ref={element}>
      <CardFace card={card} />
    </li>
  );
}

/** A seat's name after some words, with an arrow that points to its chair. */
function Towards({ seat, children }: { seat: number; children: ComponentChildren }) {
  const side = useSeating().sideOf(seat);
  return (
    <>
      <span class={`pointer to-${side}`}>
        <Icon name="farForward" />
      </span>
      <span class="tray-words">
        {children} <Name seat={seat} />
      </span>
    </>
  );
}

function Name({ seat }: { seat: number }) {
  return <bdi class="clipped">{useSeating().nameOf(seat)}</bdi>;
}
