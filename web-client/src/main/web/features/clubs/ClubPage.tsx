import { useRef, useState } from "preact/hooks";
import type { Club } from "protocol";
import { Link, navigate } from "../../browser/router";
import { listed } from "../../lib";
import { call, connection, usePolled } from "../../net";
import { DeadEnd, Page, PendingPage } from "../../page";
import { type Game, gameName } from "../../state";
import {
  Confirm,
  Dialog,
  DialogButton,
  Field,
  Form,
  Icon,
  Menu,
  MenuItem,
  toastRefusal,
} from "../../ui";
import { NewEventDialog } from "../events/newEvent";
import { GameChoices } from "../setup/GameChoices";
import { ClubContext, type CurrentClub, useClub } from "./club";
import { InvitationPanel, MembersPanel } from "./MembersPanel";
import { NightPlanPanel } from "./NightPlanPanel";
import { SeasonPanel } from "./SeasonPanel";
import { ClubPacksPanel, HouseRulesPanel } from "./SharedPanels";
import "./clubs.css";

export function ClubPage({ id, me }: { id: string; me: string }) {
  const root = `/clubs/${encodeURIComponent(id)}`;
  const loaded = usePolled(() => call<Club>("GET", root));
  const club = loaded.value;
  if (loaded.refusal?.code === "not_found")
    return <DeadEnd title="This club is private" icon="club" text={loaded.refusal.message} />;
  if (!club) return <PendingPage title="Your clubs" {...loaded} />;
  async function change(method: string, path: string, body?: object) {
    if (await call<Club | null>(method, root + path, body)) loaded.reload();
    else navigate("/clubs", { replace: true });
  }
  const act: CurrentClub["act"] = (...request) => {
    change(...request).catch(toastRefusal);
  };
  return (
    <ClubContext.Provider value={{ club, me, change, act }}>
      <Page title={club.name} layout="column club">
        <div class="row">
          <div class="grow">
            <h1>
              <bdi>{club.name}</bdi>
            </h1>
            {club.about && (
              <p class="muted" dir="auto">
                {club.about}
              </p>
            )}
          </div>
          <ClubMenu />
        </div>
        <div class="two-columns">
          <div>
            {club.members.length === 1 && <InvitationPanel />}
            <NightPlanPanel />
            <OpenRooms />
            <SeasonPanel />
          </div>
          <div>
            <MembersPanel />
            <HouseRulesPanel />
            <ClubPacksPanel />
            {club.members.length > 1 && <InvitationPanel />}
          </div>
        </div>
      </Page>
    </ClubContext.Provider>
  );
}

function ClubMenu() {
  const { club, me, change, act } = useClub();
  const [opened, setOpened] = useState<keyof typeof dialogs>();
  const close = () => setOpened(undefined);
  const dialogs = {
    edit: (
      <Dialog title="Name and description" onClose={close}>
        <Form action="Save" submit={(form) => change("PATCH", "", form).then(close)}>
          <Field
            label="Club name"
            name="name"
            defaultValue={club.name}
            autocomplete="off"
            dir="auto"
          />
          <Field
            label="About the club (optional)"
            name="about"
            defaultValue={club.about}
            autocomplete="off"
            dir="auto"
          />
        </Form>
      </Dialog>
    ),
    leave: (
      <Confirm
        title="Leave the club?"
        action="Leave"
        onConfirm={() => act("DELETE", `/members/${me}`)}
        onClose={close}
      >
        {club.members.length === 1
          ? "You are its last member, so the club and its seasons go too."
          : "Your results stay in its seasons, and your packs leave with you. An invitation link lets you back in."}
      </Confirm>
    ),
    delete: (
      <Confirm
        title="Delete the club?"
        action="Delete"
        onConfirm={() => act("DELETE", "")}
        onClose={close}
      >
        It goes for every member, with its seasons. Each keeps their own games and events.
      </Confirm>
    ),
  };
  return (
    <>
      <Menu label="Club menu" face={<Icon name="more" />}>
        {club.organiser && (
          <MenuItem icon="edit" onClick={() => setOpened("edit")}>
            Name and description
          </MenuItem>
        )}
        <MenuItem icon="leave" onClick={() => setOpened("leave")}>
          Leave the club
        </MenuItem>
        {club.organiser && (
          <MenuItem icon="trash" onClick={() => setOpened("delete")}>
            Delete the club
          </MenuItem>
        )}
      </Menu>
      {opened && dialogs[opened]}
    </>
  );
}

function OpenRooms() {
  const { club, change } = useClub();
  const list = (code: string) => change("PUT", `/rooms/${code}`);
  const opening = useRef(false);
  async function openClubTable(game: Game) {
    if (opening.current) return;
    opening.current = true;
    try {
      const { room = "" } = await connection.request({
        type: "room.create",
        game: game.id,
        options: club.rules[game.id],
        botTakeover: true,
      });
      await list(room);
      navigate(`/r/${room}`);
    } catch (caught) {
      opening.current = false;
      toastRefusal(caught);
    }
  }
  const newTable = (close: () => void) => (
    <Dialog title="A table of which game?" onClose={close}>
      <GameChoices
        note={({ id }) => (club.rules[id] ? "House rules" : "Standard rules")}
        onChoose={openClubTable}
      />
    </Dialog>
  );
  return (
    <section class="panel" aria-label="Open tables">
      <h2>Open tables</h2>
      {club.rooms.length === 0 ? (
        <p class="muted">Nobody is playing just now.</p>
      ) : (
        <ul>
          {club.rooms.map(({ room, game, event, players, status }) => (
            <li key={room}>
              <Link class="open-table row-link row" to={`/r/${room}`}>
                <span class="captioned grow">
                  {gameName(game)}
                  {event && " event"}
                  <small class="clipped">{listed(players) || "Nobody yet"}</small>
                </span>
                <small class={status === "playing" ? "good" : "muted"}>
                  {status === "playing" ? "In play" : "Open"}
                </small>
                <Icon name="forward" />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <div class="actions">
        <DialogButton small icon="add" dialog={newTable}>
          New table
        </DialogButton>
        <DialogButton
          small
          icon="trophy"
          dialog={(close) => (
            <NewEventDialog rulesFor={({ id }) => club.rules[id]} opened={list} onClose={close} />
          )}
        >
          New event
        </DialogButton>
      </div>
      {!club.organiser && (
        <small class="muted">
          Only an event that an organiser opens counts towards the season.
        </small>
      )}
    </section>
  );
}
