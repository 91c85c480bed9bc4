import { useEffect, useState } from "preact/hooks";
import { api, useLoaded } from "../../net";
import { HomeLink, LoadingPage, Notice } from "../../page";
import { quickMatch, useGame } from "../../state";
import { Button, Form, Icon, toastRefusal } from "../../ui";
import { actIn, type RoomSession } from "../session";

interface NoSeatProps {
  session: RoomSession;
  /** Goes in as a spectator. */
  watch(): Promise<void>;
}

/** The choice for someone who finds no seat: to watch, and perhaps to ask or wait for one. */
export function NoSeat({ session, watch }: NoSeatProps) {
  const { value: table, refusal } = useLoaded(() => api.room(session.code), session.code);
  const game = useGame(table?.game);
  if (!table && !refusal) return <LoadingPage />;
  const playing = table?.status === "playing";
  const couldSeatMore = game && table && table.players.length < game.maxPlayers;
  const asking = playing && couldSeatMore && !game.peopleOnly && !table.rated;
  // From outside, a table of any size may be full of people or have a bot.
  const resizable = couldSeatMore && !!game.sizes;

  async function join() {
    await watch();
    const seats = session.info.value?.seats;
    if (!seats) return;
    await actIn(
      session,
      asking && (!resizable || seats.some(({ bot }) => bot))
        ? { type: "room.ask", asking: true }
        : { type: "room.queue", waiting: true },
    );
  }

  return (
    <Notice
      title={asking ? "The game has begun" : "Every seat is taken"}
      art={<Icon name="people" />}
    >
      <Form action={asking || resizable ? "Ask to play" : "Wait for a turn"} submit={join}>
        <p class="muted">
          {resizable
            ? `The host can make room for you${playing ? " between games" : ""}. Until then you can watch and chat.`
            : asking
              ? "The host can give you a bot's seat. Until then you can watch and chat."
              : "You can watch and chat now, and take a turn in a later game."}
        </p>
      </Form>
      <Button onClick={() => watch().catch(toastRefusal)}>Watch the game</Button>
      <HomeLink />
    </Notice>
  );
}

/** After losing a seat at a quick table: on to the next, at once if the server asked for that. */
export function Unseated({ game, regrouped }: { game: string; regrouped: boolean }) {
  const [failed, setFailed] = useState(false);
  const look = () => quickMatch(game, { replace: true });
  useEffect(() => {
    if (regrouped) look().catch(() => setFailed(true));
  }, [regrouped]);

  if (regrouped && !failed) return <LoadingPage />;
  return (
    <Notice title="Your seat was freed" art={<Icon name="offline" />}>
      <Form action="Look again" submit={look}>
        <p class="muted">
          {regrouped
            ? "We could not move you to a table with more players."
            : "We lost touch with you, and did not want to keep others waiting."}
        </p>
      </Form>
      <HomeLink />
    </Notice>
  );
}
