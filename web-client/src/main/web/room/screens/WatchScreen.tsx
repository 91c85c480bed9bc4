import "./watch.css";
import { useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { useStore } from "../../lib";
import { Page } from "../../page";
import { IconButton, KnownUsers, toast } from "../../ui";
import { ChatButton } from "../chat/ChatButton";
import { ChatColumn, useChatColumn } from "../chat/ChatColumn";
import { ReactionsShown } from "../chat/ReactionViews";
import { PeopleDialog } from "../dialogs/PeopleDialog";
import { RulesSummary } from "../lobby/Lobby";
import { Seats } from "../lobby/Seats";
import { isPublic, PAUSED, peopleIn, RoomContext, type RoomProps, roomOf } from "../session";

const PRIVATE = "This table is private, so you are not shown its chat or its code.";

/** A table as an administrator sees it from the console, with nothing to press that would change it. */
export function WatchScreen(props: RoomProps) {
  const { session, info, game } = props;
  const inMatch = !!useStore(session.view) && info.status !== "lobby";
  const paused = useStore(session.paused);
  const chat = useChatColumn(session, isPublic(info));
  const [peopleShown, showPeople] = useState(false);
  return (
    <RoomContext.Provider value={roomOf(props, () => {})}>
      <Page
        title={`Watching ${game.name}`}
        layout="room"
        pauseReason={paused ? PAUSED : undefined}
        tools={
          <>
            <Link class="button quiet small" to="/admin/tables">
              All tables
            </Link>
            <IconButton icon="people" label="People" onClick={() => showPeople(true)} />
            {isPublic(info) ? (
              <ChatButton column={chat} />
            ) : (
              <IconButton
                icon="muted"
                label="Why there is no chat"
                onClick={() => toast(PRIVATE)}
              />
            )}
          </>
        }
      >
        <KnownUsers.Provider value={peopleIn(info)}>
          {inMatch ? <game.Match /> : <WatchedLobby {...props} />}
        </KnownUsers.Provider>
        <ReactionsShown session={session} />
        {chat.open && <ChatColumn column={chat} />}
        {peopleShown && <PeopleDialog onClose={() => showPeople(false)} />}
      </Page>
    </RoomContext.Provider>
  );
}

function WatchedLobby({ info, game }: RoomProps) {
  return (
    <div class="lobby watched-lobby">
      <h1 class="unseen" tabIndex={-1}>
        {game.name} lobby
      </h1>
      <section class="lobby-table stack">
        <Seats />
      </section>
      <section class="panel">
        {game.options.length > 0 && <RulesSummary />}
        <p class="muted">
          The players have been told that you are watching. {!isPublic(info) && PRIVATE}
        </p>
      </section>
    </div>
  );
}
