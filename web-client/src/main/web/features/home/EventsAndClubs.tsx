import { Link } from "../../browser/router";
import { api, useLoaded } from "../../net";
import { useOfferedGames } from "../../state";
import { Captioned, DialogButton, Icon } from "../../ui";
import { ClubList } from "../clubs/ClubList";
import { NewEventDialog } from "../events/newEvent";
/** The way to more than one table: a new event, and the clubs that one is in. */
export function EventsAndClubs() {
  const clubs = useLoaded(api.clubs).value?.items ?? [];
  const hasEvents = useOfferedGames().some(({ eventFormats }) => eventFormats);
  return (
    <section class="panel" aria-label="Events and clubs">
      <div class="hub-events row wrapping">
        <Captioned
          label={<h2>More than one table?</h2>}
          note="Run a card night or a tournament from one link, and keep a club to meet again."
        />
        <div class="row wrapping">
          {" "}
          {hasEvents && (
            <DialogButton
              small
              kind="primary"
              icon="trophy"
              dialog={(close) => <NewEventDialog onClose={close} />}
            >
              New event
            </DialogButton>
          )}
          <Link class="button small" to="/clubs">
            <Icon name="club" />
            Clubs
          </Link>
        </div>
      </div>
      {clubs.length > 0 && <ClubList clubs={clubs} />}
    </section>
  );
}
