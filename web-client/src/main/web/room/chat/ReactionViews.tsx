import "./reactions.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Reaction, RoomReacted } from "protocol";
import { announce, Icon, Menu } from "../../ui";
import { type RoomSession, useRoom } from "../session";
import { gathered, inWords, REACTIONS } from "./reactions";

export function ReactButton() {
  const { act } = useRoom();
  return (
    <div class="react">
      <Menu label="React" face={<Icon name="react" />}>
        {Object.entries(REACTIONS).map(([reaction, { emoji, label }]) => (
          <button
            key={reaction}
            type="button"
            class="icon-button"
            role="menuitem"
            tabIndex={-1}
            aria-label={label}
            title={label}
            onClick={() => act({ type: "room.react", reaction: reaction as Reaction })}
          >
            {emoji}
          </button>
        ))}
      </Menu>
    </div>
  );
}

const SHOWN_MILLIS = 3_500;
const GATHERING_MILLIS = 1_500;
/** A screen reader must be left time for the game itself. */
const QUIET_MILLIS = 10_000;

/** Reactions as they come, over a corner of the room. They never take a tap. */
export function ReactionsShown({ session }: { session: RoomSession }) {
  const [shown, setShown] = useState<RoomReacted[]>([]);
  useLayoutEffect(
    () =>
      session.chatLog.reacted.subscribe((heard) => {
        // A newer server may know more of them.
        if (!(heard.reaction in REACTIONS)) return;
        setShown((others) => [...others, heard]);
        setTimeout(() => setShown((all) => all.filter((one) => one !== heard)), SHOWN_MILLIS);
      }),
    [session],
  );
  useLayoutEffect(() => announceInBatches(session), [session]);
  return (
    <div class="reactions" aria-hidden="true">
      {gathered(shown).map(({ reaction, names }) => (
        <p key={reaction} class="reaction row paper">
          <span class="reaction-emoji">{REACTIONS[reaction].emoji}</span>
          <bdi class="clipped">{names.at(-1)}</bdi>
          {names.length > 1 && <b>+{names.length - 1}</b>}
        </p>
      ))}
    </div>
  );
}

/** Reads out other people's reactions, a sentence at a time, until the result is called. */
function announceInBatches({ chatLog, user }: RoomSession): () => void {
  let unread: RoomReacted[] = [];
  let timer: number | undefined;
  const read = () => {
    timer = unread.length > 0 ? setTimeout(read, QUIET_MILLIS) : undefined;
    if (unread.length > 0) announce(inWords(unread));
    unread = [];
  };
  const unsubscribe = chatLog.reacted.subscribe((heard) => {
    if (heard.from.id === user.id || !(heard.reaction in REACTIONS)) return;
    unread.push(heard);
    timer ??= setTimeout(read, GATHERING_MILLIS);
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
