import "./setup.css";
import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { recall, remember } from "../../lib/storage";
import { connection } from "../../net/connection";
import { Refusal } from "../../net/Refusal";
import { Page } from "../../page/Page";
import type { Game } from "../../state/GameModule";
import { lastOptions, requireInRange } from "../../state/options";
import { IconButton } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { NicknamePage } from "../accounts/AccountPages";
import { HowToPlayDialog } from "./HowToPlayDialog";
import { ListedSwitch } from "./ListedSwitch";
import { OptionsEditor } from "./OptionsEditor";
import { TakeoverSwitch } from "./TakeoverSwitch";

/** Puts a refusal of the chosen code beside its field. */
function showBesideCode(caught: unknown): never {
  const { code, message } = Refusal.from(caught);
  const aboutCode = code === "code_taken" || code === "bad_code";
  throw aboutCode ? new Refusal(code, message, { code: message }) : caught;
}

/** Choosing the rules for a new table, starting from the host's last choice. */
export function SetupPage({ game, signedIn }: { game: Game; signedIn: boolean }) {
  const [options, setOptions] = useState(() => lastOptions(game));
  const [botTakeover, setBotTakeover] = useState(() => recall<boolean>("botTakeover") ?? true);
  const [listed, setListed] = useState(false);
  const [helping, setHelping] = useState(false);
  const title = `New ${game.name} table`;

  async function create({ password, code = "" }: Record<string, string>) {
    requireInRange(game, options);
    const creating = connection.request({
      type: "room.create",
      game: game.id,
      options,
      botTakeover,
      listed: listed || undefined,
      password: password || undefined,
      code: code.trim() || undefined,
    });
    const { room } = await creating.catch(showBesideCode);
    remember(`options.${game.id}`, options);
    remember("botTakeover", botTakeover);
    navigate(`/r/${room}`, { replace: true });
  }

  if (!signedIn) return <NicknamePage title={title} action="Continue" art={<game.Art />} />;
  return (
    <Page title={title} layout="column setup">
      <section class="paper panel">
        <div class="row">
          <h1 class="grow">{title}</h1>
          <IconButton icon="help" label="How to play" onClick={() => setHelping(true)} />
        </div>
        <Form action="Create table" submit={create}>
          {game.options.length > 0 ? (
            <OptionsEditor game={game} values={options} onChange={setOptions} />
          ) : (
            <p class="muted">{game.tagline}</p>
          )}
          {game.chosenCode && (
            <Field
              label="Table code (optional)"
              name="code"
              placeholder="Leave empty for a random one"
              hint="A code you choose can be guessed. Add a password to keep strangers out."
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          )}
          <Collapsible
            title="Who may join"
            summary={listed ? "Listed on the home page" : "Add a password, or list it publicly"}
          >
            <Field
              label="Table password"
              name="password"
              autocomplete="off"
              maxLength={64}
              hint="Without one, anyone who has the link may join."
            />
            <ListedSwitch on={listed} onChange={setListed} />
            {!game.peopleOnly && <TakeoverSwitch on={botTakeover} onChange={setBotTakeover} />}
          </Collapsible>
        </Form>
      </section>
      {helping && <HowToPlayDialog game={game} onClose={() => setHelping(false)} />}
    </Page>
  );
}
