import "./teamName.css";
import { useSeating } from "./seating";

/** "Us", "Them" or a lone player, in the team's colour. A spectator is shown a pair's names. */
export function TeamName({ team }: { team: number }) {
  const seating = useSeating();
  if (!seating.paired) {
    return (
      <bdi class={`team-name lone clipped ${seating.colourOf(team)}`}>{seating.subject(team)}</bdi>
    );
  }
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
    <span class="pair one-column" title={seating.namesOf(team)}>
      <bdi class="clipped">{seating.nameOf(team)}</bdi>
      <span class="unseen"> & </span>
      <bdi class="clipped">{seating.nameOf(team + 2)}</bdi>
    </span>
  );
}
