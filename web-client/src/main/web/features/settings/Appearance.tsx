import { useState } from "preact/hooks";
import type { User } from "protocol";
import { isolated } from "../../lib/text";
import { api } from "../../net/api";
import { updateSessionUser } from "../../state/session";
import { Avatar } from "../../ui/Avatar";
import { HUES, SYMBOLS } from "../../ui/avatars";
import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { toast } from "../../ui/Toasts";

const FIRST_COLOUR = "teal";

/** The display name and avatar, with a preview of them. */
export function Appearance({ user, username }: { user: User; username?: string }) {
  const [savedSymbol = "", savedColour = FIRST_COLOUR] = user.avatar?.split("-") ?? [];
  const [name, setName] = useState(user.name);
  const [symbol, setSymbol] = useState(savedSymbol);
  const [colour, setColour] = useState(savedColour);
  const avatar = symbol && `${symbol}-${colour}`;

  async function save() {
    updateSessionUser((await api.changeAppearance({ name, avatar })).user);
    toast("Saved. This is how everyone sees you now.");
  }

  return (
    <section class="paper panel">
      <h2>How others see you</h2>
      <Form action="Save" submit={save}>
        <div class="appearance-name">
          <Avatar user={{ name: name.trim(), avatar }} />
          <Field
            label="Display name"
            name="name"
            hint={
              username && `You still sign in, and friends still find you, as ${isolated(username)}.`
            }
            autocomplete="nickname"
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </div>
        <fieldset class="avatar-choices">
          <legend>Avatar</legend>
          <Choice group="symbol" chosen={!symbol} onChoose={() => setSymbol("")}>
            <Avatar user={{ name: name.trim() }} />
            <span class="unseen">Your initial</span>
          </Choice>
          {Object.keys(SYMBOLS).map((each) => (
            <Choice
              key={each}
              group="symbol"
              chosen={each === symbol}
              onChoose={() => setSymbol(each)}
            >
              <Avatar user={{ name, avatar: `${each}-${colour}` }} />
              <span class="unseen">{each}</span>
            </Choice>
          ))}
        </fieldset>
        {symbol && (
          <fieldset class="avatar-choices">
            <legend>Colour: {colour}</legend>
            {Object.keys(HUES).map((each) => (
              <Choice
                key={each}
                group="colour"
                chosen={each === colour}
                onChoose={() => setColour(each)}
              >
                <Avatar user={{ name, avatar: `${symbol}-${each}` }} />
                <span class="unseen">{each}</span>
              </Choice>
            ))}
          </fieldset>
        )}
      </Form>
    </section>
  );
}
