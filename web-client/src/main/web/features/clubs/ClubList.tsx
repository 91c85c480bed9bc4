import type { ClubSummary } from "protocol";
import { Link } from "../../browser/router";
import { counted, dayAndTime, dotted } from "../../lib";
import { Icon, NameTag } from "../../ui";
export function ClubList({ clubs }: { clubs: ClubSummary[] }) {
  return (
    <ul>
      {clubs.map(({ id, name, members, nextNight }) => (
        <li key={id}>
          <Link class="open-table row-link row" to={`/clubs/${id}`}>
            <NameTag
              name={name}
              note={dotted(counted(members, "member"), !!nextNight && dayAndTime.format(nextNight))}
            />
            <Icon name="forward" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
