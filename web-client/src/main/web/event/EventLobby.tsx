import { useState } from "preact/hooks";
import type { EventInfo, EventStanding } from "protocol";
import { classes, counted, dayAndTime, dotted, isolated, listed } from "../lib";
import { LinkCard } from "../room/lobby/Invite";
import { Avatar, Button, NameTag, Switch } from "../ui";
import { ChatPanel } from "./ChatPanel";
import { lengthOfEvent, nameIn, useEvent } from "./event";
import { FormatPanel } from "./FormatPanel";
/** Before the start: who has signed up, how it will be played, and the link. */
export function EventLobby() {
  const { info, game } = useEvent();
  return (
    <>
      <Start />
      <div class="two-columns">
        <div>
          <section class="paper panel" aria-label="Invite your friends">
            <LinkCard code={info.event} address={info.link} game={game.name} of="event" />
          </section>
          <SignedUp />
        </div>
        <div>
          <FormatPanel />
          <ChatPanel />
        </div>
      </div>
    </>
  );
}

function Start() {
  const event = useEvent();
  const { session, info, isOrganiser } = event;
  const players = info.standings.length;
  const next =
    info.objection ??
    (isOrganiser
      ? spareNote(info)
      : `Waiting for ${isolated(nameIn(event, info.organiser))} to start.`);
  return (
    <section class="event-now panel" aria-label="What happens next">
      <div class="row wrapping">
        <div class="grow" role="status">
          <h2>{counted(players, "player")}</h2>
          <p>{lengthOfEvent(info)}</p>
          <p class="muted">
            {dotted(!!info.startsAt && `Planned for ${dayAndTime.format(info.startsAt)}`, next)}
          </p>
        </div>
        {isOrganiser && (
          <Button
            kind="primary"
            disabled={!!info.objection}
            onClick={() => session.act({ type: "event.start" })}
          >
            Start the event
          </Button>
        )}
      </div>
    </section>
  );
}

function spareNote({ standings, settings }: EventInfo): string {
  return settings.fixedPairs && standings.length % 2 === 1
    ? "One player will partner a bot."
    : "Latecomers can be let in later.";
}

function SignedUp() {
  const event = useEvent();
  const { session, info, me, away, isOrganiser } = event;
  const { fixedPairs } = info.settings;
  // An organiser pairs any two by choosing one and then the other.
  const [picked, pick] = useState<string>();
  const single = (id?: string) =>
    info.standings.some(({ user, partner }) => user.id === id && !partner);
  const chooser = isOrganiser ? (single(picked) ? picked : undefined) : single(me) ? me : undefined;

  function pairing({ user, partner }: EventStanding) {
    const name = isolated(nameIn(event, user.id));
    if (partner)
      return (
        (isOrganiser || user.id === me) && (
          <Button
            small
            aria-label={`Part ${name} from their partner`}
            onClick={() => session.act({ type: "event.pair", user: user.id })}
          >
            Part
          </Button>
        )
      );
    if (chooser && chooser !== user.id)
      return (
        <Button
          small
          aria-label={`Partner ${name}`}
          onClick={() =>
            session
              .act({ type: "event.pair", user: chooser, partner: user.id })
              .then(() => pick(undefined))
          }
        >
          Partner
        </Button>
      );
    return (
      isOrganiser && (
        <Button
          small
          aria-label={chooser ? "Cancel" : `Choose a partner for ${name}`}
          onClick={() => pick(chooser ? undefined : user.id)}
        >
          {chooser ? "Cancel" : "Pair"}
        </Button>
      )
    );
  }

  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      <Switch
        label="I'm playing"
        on={!!info.you}
        onChange={(playing) => session.act({ type: "event.play", playing })}
      />
      {fixedPairs && (
        <small class="muted">Choose partners now. Anyone without one is paired by lot.</small>
      )}
      <ul class={classes("event-people", !fixedPairs && "compact")}>
        {info.standings.map((line) => (
          <li key={line.user.id} class="row">
            <Avatar user={line.user} />
            <NameTag
              name={nameIn(event, line.user.id)}
              note={
                dotted(
                  line.user.id === info.organiser && "Organiser",
                  line.partner &&
                    `With ${line.partner === me ? "you" : isolated(nameIn(event, line.partner))}`,
                  away.includes(line.user.id) && "Away",
                ) || undefined
              }
            />
            {fixedPairs && pairing(line)}
          </li>
        ))}
      </ul>
      {info.watching.length > 0 && (
        <p class="muted">Watching: {listed(info.watching.map(({ id }) => nameIn(event, id)))}</p>
      )}
    </section>
  );
}
