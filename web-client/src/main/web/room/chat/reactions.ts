import type { Reaction, RoomReacted } from "protocol";
import { counted, listed } from "../../lib";

const MOST_NAMED = 2;

/** Each one's picture, the name of its button, and what a screen reader says that people did. */
export const REACTIONS: Record<Reaction, { emoji: string; label: string; pastTense: string }> = {
  approval: { emoji: "👍", label: "Thumbs up", pastTense: "gave a thumbs up" },
  applause: { emoji: "👏", label: "Applaud", pastTense: "applauded" },
  laughter: { emoji: "😂", label: "Laugh", pastTense: "laughed" },
  surprise: { emoji: "😮", label: "Gasp", pastTense: "gasped" },
  dismay: { emoji: "😩", label: "Groan", pastTense: "groaned" },
  love: { emoji: "❤️", label: "Send love", pastTense: "sent love" },
};

/** One entry for each kind of reaction, so that a full room takes no more space than a few. */
export function gathered(heard: RoomReacted[]): { reaction: Reaction; names: string[] }[] {
  const kinds = new Set(heard.map(({ reaction }) => reaction));
  return [...kinds].map((reaction) => {
    const alike = heard.filter((one) => one.reaction === reaction);
    return { reaction, names: [...new Set(alike.map(({ from }) => from.name))] };
  });
}

/** "Ann and Bo applauded. Cy and 4 others laughed." */
export function inWords(heard: RoomReacted[]): string {
  return gathered(heard)
    .map(({ reaction, names }) => {
      const others = counted(names.length - 1, "other");
      const who = names.length > MOST_NAMED ? `${names[0]} and ${others}` : listed(names);
      return `${who} ${REACTIONS[reaction].pastTense}.`;
    })
    .join(" ");
}
