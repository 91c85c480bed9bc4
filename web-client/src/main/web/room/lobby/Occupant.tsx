import type { SeatInfo } from "protocol";
import { dotted } from "../../lib";
import { Avatar, Icon } from "../../ui";
import { occupantOf, presenceOf, useRoom } from "../session/room";
import { BotLevel } from "./BotControls";

/** A chair in the lobby, and whoever is in it. */
export function Occupant({ seat, partner = false }: { seat: SeatInfo; partner?: boolean }) {
  const { info, mySeat, isHost } = useRoom();
  const name = occupantOf(seat);
  const adjustable = isHost && !!seat.botLevel;
  const notes = dotted(
    seat.seat === mySeat?.seat && "You",
    partner && "Partner",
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
        <small>{notes}</small>
        {adjustable && <BotLevel seat={seat} />}
      </span>
    </>
  );
}
