import { useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { dotted, isolated } from "../../lib";
import { api, useLoaded } from "../../net";
import {
  choosesContent,
  completed,
  departures,
  type Game,
  optionsFor,
  requireInRange,
  useOfferedGames,
} from "../../state";
import {
  Button,
  Captioned,
  Dialog,
  DialogButton,
  Form,
  IconButton,
  NameTag,
  PendingLine,
  toastRefusal,
} from "../../ui";
import { GameChoices } from "../setup/GameChoices";
import { OptionField } from "../setup/OptionsEditor";
import { useClub } from "./club";
/** The rules that the club's tables and events start from. */
export function HouseRulesPanel() {
  const {
    club: { rules, organiser },
  } = useClub();
  const offered = useOfferedGames();
  const [editing, setEditing] = useState<Game | "choosing">();
  const close = () => setEditing(undefined);
  const changed = offered.filter(({ id }) => rules[id]);
  return (
    <section class="panel" aria-label="House rules">
      <div class="row">
        <h2 class="grow">House rules</h2>
        {organiser && (
          <Button small aria-label="Set house rules" onClick={() => setEditing("choosing")}>
            Set
          </Button>
        )}
      </div>
      {changed.length === 0 && <p class="muted">The club plays by the standard rules.</p>}
      {changed.map((game) => (
        <Captioned
          key={game.id}
          label={game.name}
          note={departures(game, completed(game, rules[game.id])).join(" · ")}
        />
      ))}
      {editing === "choosing" ? (
        <Dialog title="House rules for which game?" onClose={close}>
          <GameChoices
            only={({ options }) => options.some((option) => !choosesContent(option))}
            onChoose={setEditing}
          />
        </Dialog>
      ) : (
        editing && <HouseRulesDialog game={editing} onClose={close} />
      )}
    </section>
  );
}

function HouseRulesDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const { club, change } = useClub();
  const [options, setOptions] = useState(() => completed(game, club.rules[game.id]));
  async function save() {
    requireInRange(game, options);
    await change("PUT", `/rules/${game.id}`, { options });
    onClose();
  }
  return (
    <Dialog title={`House rules for ${game.name}`} onClose={onClose}>
      <Form action="Save the rules" submit={save}>
        {optionsFor(game, options)
          .filter((option) => !choosesContent(option))
          .map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={options[option.name]}
              onChange={(value) => setOptions({ ...options, [option.name]: value })}
            />
          ))}
      </Form>
    </Dialog>
  );
}

export function ClubPacksPanel() {
  const { club, me, act } = useClub();
  return (
    <section class="panel" aria-label="Shared packs">
      <div class="row">
        <h2 class="grow">Shared packs</h2>
        <DialogButton
          small
          aria-label="Share a pack"
          dialog={(close) => <SharePackDialog onClose={close} />}
        >
          Share
        </DialogButton>
      </div>
      {club.packs.length === 0 ? (
        <p class="muted">
          Share your questions or photos, and any member can host a game with them.
        </p>
      ) : (
        <ul class="club-members">
          {club.packs.map(({ id, name, holds, owner }) => (
            <li key={id} class="row">
              <NameTag
                name={name}
                note={dotted(
                  holds === "questions" ? "Questions" : "Photos",
                  `From ${owner.id === me ? "you" : isolated(owner.name)}`,
                )}
              />
              {(club.organiser || owner.id === me) && (
                <IconButton
                  icon="close"
                  label={`Stop sharing ${name}`}
                  onClick={() => act("DELETE", `/packs/${id}`)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function SharePackDialog({ onClose }: { onClose(): void }) {
  const { club, change } = useClub();
  const loaded = useLoaded(api.packs);
  const own = loaded.value?.items.filter(
    ({ id }) => id && !club.packs.some((shared) => shared.id === id),
  );
  return (
    <Dialog title="Share a pack" onClose={onClose}>
      {!own ? (
        <PendingLine {...loaded} />
      ) : own.length === 0 ? (
        <p>You have no pack left to share.</p>
      ) : (
        <ul class="club-members">
          {own.map(({ id, name }) => (
            <li key={id} class="row">
              <NameTag name={name} />
              <Button
                small
                aria-label={`Share ${name}`}
                onClick={() => change("PUT", `/packs/${id}`).then(onClose, toastRefusal)}
              >
                Share
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Link class="button" to="/packs">
        Make a pack
      </Link>
    </Dialog>
  );
}
