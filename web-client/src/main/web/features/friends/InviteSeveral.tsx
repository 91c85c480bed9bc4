import { useState } from "preact/hooks";
import { counted } from "../../lib";
import { Refusal } from "../../net";
import { FriendAvatar } from "../../page";
import { type Game, inviteToNewTable, lastOptions, optionsToSeat, useFriends } from "../../state";
import { Dialog, DialogButton, Form, NameTag } from "../../ui";
import { GameChoices } from "../setup/GameChoices";
import { scheduleOf, showBesideTime, WhenEditor, whenOf } from "../setup/WhenEditor";

/** Makes a table for now, for later or for daily play, and invites any number of friends to it. */
export function InviteSeveral() {
  return (
    <DialogButton small icon="calendar" dialog={(close) => <Steps onClose={close} />}>
      Get a game together
    </DialogButton>
  );
}

function Steps({ onClose }: { onClose(): void }) {
  const [game, setGame] = useState<Game>();
  return (
    <Dialog
      title={game ? `Invite friends to ${game.name}` : "Invite friends to…"}
      onClose={onClose}
    >
      {game ? <WhoAndWhen game={game} /> : <GameChoices onChoose={setGame} />}
    </Dialog>
  );
}

function WhoAndWhen({ game }: { game: Game }) {
  // The order is fixed, so that no row moves under a finger as friends come and go.
  const [friends] = useState(useFriends());
  const [chosen, setChosen] = useState<string[]>([]);
  const [when, setWhen] = useState(() => whenOf());
  const toggle = (id: string, on: boolean) =>
    setChosen((ids) => (on ? [...ids, id] : ids.filter((each) => each !== id)));

  async function send() {
    if (chosen.length === 0) throw new Refusal("nobody", "Choose at least one friend.");
    const invited = friends.filter(({ id }) => chosen.includes(id));
    await inviteToNewTable(invited, {
      game: game.id,
      options: { ...lastOptions(game), ...optionsToSeat(game, invited.length + 1) },
      ...scheduleOf(when),
    });
  }

  return (
    <Form
      action={chosen.length > 0 ? `Invite ${counted(chosen.length, "friend")}` : "Invite"}
      submit={() => send().catch(showBesideTime)}
    >
      <ul class="contacts" aria-label="Friends">
        {friends.map((friend) => (
          <li key={friend.id}>
            <label class="contact friend-choice row">
              <FriendAvatar user={friend} />
              <NameTag name={friend.name} />
              <input
                type="checkbox"
                checked={chosen.includes(friend.id)}
                onChange={({ currentTarget }) => toggle(friend.id, currentTarget.checked)}
              />
            </label>
          </li>
        ))}
      </ul>
      {chosen.length >= game.maxPlayers && (
        <p class="aside">
          {game.name} seats {game.maxPlayers}, so those who come last wait for a turn.
        </p>
      )}
      <WhenEditor game={game} value={when} onChange={setWhen} />
    </Form>
  );
}
