import "./teamName.css";
import { useSeating } from "./seating";

/** "Us" or "Them" in the team's colour. A spectator has no "us", and is shown the pair. */
export function TeamName({ team }: { team: number }) {
  const seating = useSeating();
  return (
    <span class={`team-name ${seating.colourOf(team)}`}>
      {seating.mine === undefined ? <Pair team={team} /> : seating.teamName(team)}
    </span>
  );
}

/** A team's two names, a line each. */
export function Pair({ team }: { team: number }) {
  const seating = useSeating();
  return (
    <span class="pair one-column" title={seating.pairOf(team)}>
      <bdi class="clipped">{seating.nameOf(team)}</bdi>
      <span class="unseen"> & </span>
      <bdi class="clipped">{seating.nameOf(team + 2)}</bdi>
    </span>
  );
}
