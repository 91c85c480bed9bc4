import { Button, completed, Link, PlayAgain, useRoom } from "parlor/kit";

/** Where a single round leads: the full game, another taste, or friends. */
export function AfterOneRound() {
  const { act, game, isHost, showLobby } = useRoom();
  if (!isHost) return <PlayAgain />;
  const { rounds } = completed(game);
  const lengthen = () => act({ type: "room.configure", options: { rounds } });
  const start = () => act({ type: "room.start" });
  return (
    <>
      <Button kind="primary" onClick={async () => (await lengthen()) && start()}>
        Play a full game
      </Button>
      <div class="actions">
        <Button onClick={start}>One more</Button>
        <Button icon="people" onClick={async () => (await lengthen()) && showLobby(true)}>
          Invite friends
        </Button>
      </div>
      <Link class="button quiet small" to="/">
        See all the games
      </Link>
    </>
  );
}
