import "./cards.css";
import { Avatar, classes, Icon, useRoom } from "parlor/kit";
import type { PairMatch } from "./players";

/** Each player's card for this round: blank, then face down, then turned over. */
export function WordCards({ table, you, players }: PairMatch) {
  const { seats } = useRoom().info;
  const revealed = table.phase === "writing" ? undefined : table.lastRound?.words;
  return (
    <ul class={classes("wl-cards halves", table.result && "matched")} aria-label="This round">
      {players.map((player) => {
        const word = revealed?.[player.seat] ?? (player.isMe ? you?.word : undefined);
        const written = table.written[player.seat];
        return (
          <li key={player.seat} class={player.side}>
            <span class="wl-writer row">
              <Avatar name={player.name} />
              <span class="clipped">{player.label}</span>
              {!seats[player.seat]?.online && !table.result && <small class="muted">Away</small>}
            </span>
            {word !== undefined ? (
              <Face word={word} turning={!!revealed && !player.isMe} />
            ) : written ? (
              <span class="wl-card back">
                <Icon name="check" /> Ready
              </span>
            ) : (
              <span class="wl-card blank">Thinking…</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Face({ word, turning }: { word: string; turning: boolean }) {
  const longestPart = Math.max(...word.split(" ").map((part) => [...part].length));
  const letters = Math.max(longestPart, [...word].length / 2);
  return (
    <span class={classes("wl-card face", turning && "turning")} style={{ "--letters": letters }}>
      <bdi>{word}</bdi>
    </span>
  );
}
