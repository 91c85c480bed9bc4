import { useContext } from "preact/hooks";
import { listed, useStore } from "../../lib";
import { quickMatch } from "../../state";
import { Button, DialogButton, MessageClock, toastRefusal } from "../../ui";
import { ChangeRulesDialog } from "../dialogs/RulesDialog";
import { RatingNote } from "../lobby/RatingNote";
import { WaitingForHost } from "../lobby/StartButton";
import { FitTable } from "../lobby/TableSize";
import { AfterMatch } from "../night/AfterMatch";
import { AroundTableContext, mayStart, occupantOf, playersMissing, useRoom } from "../session";

/** The buttons after a match: a rematch, another game, the lobby and history. */
export function PlayAgain() {
  const event = useContext(AroundTableContext);
  if (useRoom().session.onlyLooks) return null;
  if (event)
    return (
      <Button kind="primary" onClick={event.leave}>
        See the standings
      </Button>
    );
  return (
    <>
      <NextMatch />
      <RatingNote />
      <div class="ways-on one-column">
        <FitTable small />
        <AfterMatch />
        <div class="actions">
          <ToLobby />
          <HistoryLink />
        </div>
      </div>
    </>
  );
}

/** In a tab of its own, so that the player is still at the table if the next match starts. */
function HistoryLink() {
  const { info, session, game } = useRoom();
  if (!info.seats.some(({ playedBy }) => playedBy?.id === session.user.id)) return null;
  return (
    <a class="button quiet small" href={`/games/${info.matchId}`} target="_blank" rel="noopener">
      {game.cardGame ? "Replay and review" : "See it in your history"}
      <span class="unseen"> (opens a new tab)</span>
    </a>
  );
}

function NextMatch() {
  const room = useRoom();
  if (room.info.quick) return <QuickAgain />;
  if (playersMissing(room) > 0) {
    return (
      <Button kind="primary" onClick={() => room.showLobby(true)}>
        Invite someone else
      </Button>
    );
  }
  if (!mayStart(room)) return <WaitingForHost />;
  return (
    <Button kind="primary" onClick={() => room.act({ type: "room.start" })}>
      Play again
    </Button>
  );
}

function ToLobby() {
  const room = useRoom();
  const { info, game, isHost, act, showLobby } = room;
  if (info.quick || playersMissing(room) > 0) return null;
  // With a queue the seats are about to change, so the host takes everyone along to see how.
  const go = () =>
    isHost && info.queue ? act({ type: "room.nextGame", game: game.id }) : showLobby(true);
  const mayChange = isHost && game.options.length > 0;
  if (mayChange && !game.partnerships) {
    const rules = (close: () => void) => (
      <ChangeRulesDialog
        onClose={() => {
          close();
          go();
        }}
      />
    );
    return (
      <DialogButton kind="quiet" small dialog={rules}>
        Change the rules
      </DialogButton>
    );
  }
  return (
    <Button kind="quiet" small onClick={go}>
      {mayChange ? "Change seats or rules" : "Back to the lobby"}
    </Button>
  );
}

/** The buttons after a quick match, whose players each choose whether to play again. */
function QuickAgain() {
  const { session, info, game, mySeat, act } = useRoom();
  const status = useStore(session.quick);
  const keen = info.seats.flatMap(({ user }) =>
    user && status?.ready.includes(user.id) ? [user.name] : [],
  );
  const hasRoom = info.seats.some((seat) => !occupantOf(seat));
  return (
    <>
      {keen.length > 0 && (
        <p class="aside" role="status">
          {listed(keen)} would like to play again
        </p>
      )}
      <MessageClock of={status} />
      {mySeat || hasRoom ? (
        <Button
          kind="primary"
          onClick={() => act(mySeat ? { type: "room.start" } : { type: "room.sit", seat: 0 })}
        >
          {mySeat ? "Play again" : "Join the next game"}
        </Button>
      ) : (
        <Button kind="primary" onClick={() => quickMatch(game.id).catch(toastRefusal)}>
          Find another table
        </Button>
      )}
    </>
  );
}
