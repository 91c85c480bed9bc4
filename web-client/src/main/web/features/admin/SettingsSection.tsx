import { useContext } from "preact/hooks";
import type { Registration, ServerSettings } from "protocol";
import { useLoaded } from "../../net";
import { Catalog } from "../../state";
import {
  Captioned,
  Confirm,
  DialogButton,
  Field,
  Form,
  LinesField,
  Pending,
  Switch,
  toast,
  toastRefusal,
} from "../../ui";
import { adminApi } from "./adminApi";
import { FilterPanel } from "./FilterPanel";
import { Choices, LinkToCopy } from "./parts";
import { type Editing, useEditing, useEdits } from "./useEditing";

const REGISTRATIONS: Record<Registration, string> = {
  open: "Anyone",
  invitation: "By link",
  closed: "Nobody",
};

export function SettingsSection() {
  const loaded = useLoaded(adminApi.settings);
  return (
    <>
      <h1>Settings</h1>
      <p class="muted">
        A switch holds at once, and text as soon as you save it. Nothing needs a restart.
      </p>
      {loaded.value ? <SettingsPanels stored={loaded.value} /> : <Pending {...loaded} />}
    </>
  );
}

function SettingsPanels({ stored }: { stored: ServerSettings }) {
  const editing = useEditing(stored);
  return (
    <div class="two-columns">
      <div>
        <AboutPanel {...editing} />
        <WaysInPanel {...editing} />
        <GamesPanel {...editing} />
      </div>
      <div>
        <FilterPanel {...editing} />
      </div>
    </div>
  );
}

function AboutPanel({ settings, save }: Editing) {
  const { name, contact, houseRules } = settings;
  const edited = useEdits({ name, contact, houseRules });
  return (
    <section class="panel">
      <h2>What players see</h2>
      <Form action="Save" submit={(values) => save(edited(values)).then(() => toast("Saved"))}>
        <Field
          label="The server's name"
          name="name"
          placeholder="Parlor"
          defaultValue={settings.name}
          dir="auto"
          autocomplete="off"
        />
        <Field
          label="Contact"
          name="contact"
          hint="Shown to anyone, and to those who are muted or banned."
          defaultValue={settings.contact}
          dir="auto"
          autocomplete="off"
        />
        <LinesField
          label="House rules"
          name="houseRules"
          hint="Linked from signing up, and from the account menu."
          defaultValue={[settings.houseRules]}
        />
      </Form>
    </section>
  );
}

function WaysInPanel({ settings, change, replace }: Editing) {
  const { registration, registrationFlag, invitationLink, guests, guestsFlag, uploads } = settings;
  const overruled = (flag: string) =>
    `The server was started with ${flag} or its variable, which wins.`;
  const renewal = (close: () => void) => (
    <Confirm
      title="Make a new link?"
      action="Replace it"
      onConfirm={() => adminApi.newInvitation().then(replace, toastRefusal)}
      onClose={close}
    >
      The old one stops working. Those who have registered with it stay.
    </Confirm>
  );
  return (
    <section class="panel">
      <h2>Who may come in</h2>
      <Choices
        label="Who may register"
        names={REGISTRATIONS}
        chosen={registration}
        disabled={!!registrationFlag}
        onChoose={(chosen) => change({ registration: chosen })}
      />
      {registrationFlag && <small class="muted">{overruled(registrationFlag)}</small>}
      {registration === "invitation" && invitationLink && (
        <>
          <LinkToCopy label="Invitation link" url={invitationLink} />
          <DialogButton small dialog={renewal}>
            Make a new link
          </DialogButton>
        </>
      )}
      {guestsFlag ? (
        <Captioned label="Guests are off" note={overruled(guestsFlag)} />
      ) : (
        <Switch
          label="Guests"
          help="Anyone can play without an account. Those who are here already stay."
          on={guests}
          onChange={(on) => change({ guests: on })}
        />
      )}
      <Switch
        label="Uploads"
        help="Players can make packs of their own questions and photos."
        on={uploads}
        onChange={(on) => change({ uploads: on })}
      />
    </section>
  );
}

function GamesPanel({ settings: { withdrawnGames }, change }: Editing) {
  const offer = (id: string, on: boolean) =>
    change({
      withdrawnGames: on ? withdrawnGames.filter((other) => other !== id) : [...withdrawnGames, id],
    });
  return (
    <section class="panel admin-games">
      <div>
        <h2>Games offered</h2>
        <small class="muted">A game that is under way is played to its end.</small>
      </div>
      {useContext(Catalog).map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={!withdrawnGames.includes(id)}
          onChange={(on) => offer(id, on)}
        />
      ))}
    </section>
  );
}
