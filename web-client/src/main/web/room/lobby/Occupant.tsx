import type { SeatInfo } from "protocol";
import { dotted } from "../../lib";
import { Avatar, Button, Icon } from "../../ui";
import { BOT_LEVEL_NAMES, occupantOf, presenceOf, useRoom } from "../session";

/** A chair in the lobby, and whoever is in it. */
export function Occupant({ seat, partner = false }: { seat: SeatInfo; partner?: boolean }) {
  const { info, mySeat, isHost } = useRoom();
  const name = occupantOf(seat);
  const adjustable = isHost && !!seat.botLevel;
  const notes = dotted(
    seat.seat === mySeat?.seat && "You",
    partner && "Partner",
    seat.user?.bot && "Bot",
    !adjustable && presenceOf(seat),
  );
  return (
    <>
      <span class="lobby-chair centring">
        {name ? <Avatar name={name} bot={!seat.user} /> : <Icon name="addPerson" />}
        {seat.user && seat.user.id === info.host && (
          <span class="host-mark" role="img" aria-label="Host" title="Host">
            <Icon name="host" />
          </span>
        )}
      </span>
      <span class="captioned">
        <bdi class="clipped" title={name}>
          {name ?? "Free seat"}
        </bdi>
        <small class="tiny">{notes}</small>
        {adjustable && <BotLevel seat={seat} />}
      </span>
    </>
  );
}

/** Lets the host put a bot in a free seat, or take one out. */
export function BotButton({ seat: { seat, user, bot } }: { seat: SeatInfo }) {
  const { game, isHost, act } = useRoom();
  if (!isHost || user || game.peopleOnly) return null;
  const label = bot ? `Remove ${bot}` : "Add a bot";
  return (
    <Button
      small
      icon={bot ? "close" : "bot"}
      aria-label={label}
      title={label}
      onClick={() => act({ type: bot ? "room.removeBot" : "room.addBot", seat })}
    />
  );
}

/** How well a seat's bot plays, which the host can change. */
function BotLevel({ seat: { seat, bot, botLevel } }: { seat: SeatInfo }) {
  const { game, act } = useRoom();
  const levels = game.botLevels ?? [];
  function choose(index: number) {
    const level = levels[index];
    if (level) act({ type: "room.setBot", seat, level });
  }
  return (
    <select
      class="bot-level"
      aria-label={`How well ${bot} plays`}
      value={botLevel}
      onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
    >
      {levels.map((level) => (
        <option key={level} value={level}>
          {BOT_LEVEL_NAMES[level]}
        </option>
      ))}
    </select>
  );
}
