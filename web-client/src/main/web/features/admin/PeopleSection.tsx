import { Link } from "../../browser/router";
import { dotted, isolated, when } from "../../lib";
import { useLoaded } from "../../net";
import { Avatar, Button, Captioned, EmptyState, Icon, NameTag, toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices, PagedList, SearchBox, useQueryValue } from "./parts";
import { standingOf } from "./standing";

const GROUPS = { "": "Everyone", muted: "Muted", banned: "Banned", admins: "Admins" };

export function PeopleSection() {
  const [q] = useQueryValue("q");
  const [among, setAmong] = useQueryValue("among");
  return (
    <>
      <h1>People</h1>
      <div class="admin-filters">
        <SearchBox label="Name, username or email" />
        <Choices label="Among" unlabelled names={GROUPS} chosen={among} onChoose={setAmong} />
      </div>
      <Holds />
      <PagedList
        key={`${among} ${q}`}
        load={(cursor) => adminApi.people({ q, among, cursor })}
        empty={
          <EmptyState
            icon="search"
            title="Nobody found"
            text="Try another search, or look among everyone."
          />
        }
      >
        {(person) => (
          <li key={person.user.id}>
            <Link class="row row-link" to={`/admin/people/${person.user.id}`}>
              <Avatar user={person.user} />
              <NameTag
                name={person.user.name}
                note={dotted(standingOf(person), `Joined ${when.format(person.joinedAt)}`)}
              />
              <Icon name="forward" />
            </Link>
          </li>
        )}
      </PagedList>
    </>
  );
}

function Holds() {
  const { value, reload } = useLoaded(adminApi.holds);
  if (!value?.items.length) return null;
  return (
    <ul class="admin-list panel divided" aria-label="Held addresses">
      {value.items.map(({ id, user, until }) => (
        <li key={id} class="row">
          <Captioned
            label={`Nobody can sign up from the address of ${user ? isolated(user.name) : "a deleted account"}`}
            note={`Until ${when.format(until)}`}
          />
          <Button small onClick={() => adminApi.release(id).then(reload, toastRefusal)}>
            Release
          </Button>
        </li>
      ))}
    </ul>
  );
}
