import { useState } from "preact/hooks";
import type { User } from "protocol";
import { isolated } from "../../lib";
import { api } from "../../net";
import { updateSessionUser } from "../../state";
import { Avatar, ChoiceList, Field, Form, HUES, SYMBOLS, toast } from "../../ui";

const FIRST_COLOUR = "teal";
const SYMBOL_CHOICES = ["", ...Object.keys(SYMBOLS)];

/** The display name and avatar, with a preview of them. */
export function Appearance({ user, username }: { user: User; username?: string }) {
  const [savedSymbol = "", savedColour = FIRST_COLOUR] = user.avatar?.split("-") ?? [];
  const [name, setName] = useState(user.name);
  const [symbol, setSymbol] = useState(savedSymbol);
  const [colour, setColour] = useState(savedColour);
  const avatar = symbol && `${symbol}-${colour}`;
  const sample = (picture: string, label: string) => (
    <>
      <Avatar user={{ name: name.trim(), avatar: picture || undefined }} />
      <span class="unseen">{label}</span>
    </>
  );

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
          <ChoiceList group="symbol" of={SYMBOL_CHOICES} chosen={symbol} onChoose={setSymbol}>
            {(each) => sample(each && `${each}-${colour}`, each || "Your initial")}
          </ChoiceList>
        </fieldset>
        {symbol && (
          <fieldset class="avatar-choices">
            <legend>Colour: {colour}</legend>
            <ChoiceList group="colour" of={Object.keys(HUES)} chosen={colour} onChoose={setColour}>
              {(each) => sample(`${symbol}-${each}`, each)}
            </ChoiceList>
          </fieldset>
        )}
      </Form>
    </section>
  );
}
