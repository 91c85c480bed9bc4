import "./tv-lobby.css";
import type { SeatInfo } from "protocol";
import { classes, counted, dotted, teamOf } from "../../lib";
import { departures, presetOf } from "../../state";
import { Avatar, Icon } from "../../ui";
import { useNightScores } from "../night/Standings";
import { occupantOf, playersWanted, presenceOf, useRoom } from "../session";
import { Fitted } from "./Fitted";
import { Ranking } from "./Ranking";
import { linesOf } from "./TvNight";
import { WhatNext } from "./WhatNext";

/** More people than this are listed, with small pictures. The scoreboard leaves room for fewer. */
const MOST_PORTRAITS = { alone: 8, besideScores: 6 };
const LEADERS_SHOWN = 8;
const RULES_SHOWN = 4;

/** The game to come, who is in, and how the night stands. */
export function TvLobby() {
  const { game } = useRoom();
  const night = useNightScores();
  return (
    <div class={classes("tv-lobby baize", night && "with-scores")}>
      <header class="row">
        <div class="tv-art" aria-hidden="true">
          <game.Art />
        </div>
        <div class="grow one-column">
          <h1 class="clipped">{game.name}</h1>
          <p class="tv-tagline">{game.tagline}</p>
          <HouseRules />
        </div>
      </header>
      <Fitted>
        <Players mostPortraits={MOST_PORTRAITS[night ? "besideScores" : "alone"]} />
      </Fitted>
      {night && (
        <section class="tv-tonight stack">
          <h2>
            Tonight <small class="muted">after {counted(night.matches, "game")}</small>
          </h2>
          <Ranking
            label="Tonight's scores"
            lines={linesOf(night, LEADERS_SHOWN).map((line) => ({ ...line, note: undefined }))}
          />
        </section>
      )}
      <WhatNext />
    </div>
  );
}

function HouseRules() {
  const { info, game } = useRoom();
  const changes = departures(game, info.options);
  if (changes.length === 0) return null;
  const preset = presetOf(game, info.options);
  const rules = preset ? [preset.name, ...changes] : changes;
  return (
    <ul class="tv-rules wrapping" aria-label="House rules">
      {rules.slice(0, RULES_SHOWN).map((rule) => (
        <li key={rule} class="clipped">
          {rule}
        </li>
      ))}
      {rules.length > RULES_SHOWN && <li>and {rules.length - RULES_SHOWN} more</li>}
    </ul>
  );
}

/** Whoever has sat down, and the chairs that must yet be filled. Partners stand together. */
function Players({ mostPortraits }: { mostPortraits: number }) {
  const room = useRoom();
  const { info, game } = room;
  const taken = info.seats.filter(occupantOf);
  const needed = info.seats
    .filter((seat) => !occupantOf(seat))
    .slice(0, Math.max(0, playersWanted(room) - taken.length));
  const shown = [...taken, ...needed];
  if (game.partnerships) {
    shown.sort((one, other) => teamOf(one.seat) - teamOf(other.seat) || one.seat - other.seat);
  }
  return (
    <ul
      class={classes(
        "tv-players",
        shown.length > mostPortraits ? "listed" : "portraits",
        game.partnerships && "in-teams",
      )}
      style={{ "--people": shown.length }}
      aria-label="Players"
    >
      {shown.map((seat) => (
        <Player key={seat.user?.id ?? seat.seat} seat={seat} />
      ))}
    </ul>
  );
}

function Player({ seat }: { seat: SeatInfo }) {
  const { info, game } = useRoom();
  const name = occupantOf(seat);
  const isHost = !!seat.user && seat.user.id === info.host;
  const colour = game.partnerships && (teamOf(seat.seat) === 0 ? "ours" : "theirs");
  return (
    <li class={classes(colour, seat.user && !seat.online && "away")}>
      <span class="tv-chair centring">
        {name ? <Avatar name={name} bot={!seat.user} /> : <Icon name="addPerson" />}
        {isHost && (
          <span class="tv-host centring" role="img" aria-label="Host">
            <Icon name="host" />
          </span>
        )}
      </span>
      <bdi>{name ?? "Free seat"}</bdi>
      <small class="muted">
        {name ? dotted(seat.user?.bot && "Bot", presenceOf(seat)) : !game.peopleOnly && "or a bot"}
      </small>
    </li>
  );
}
