import "./setup.css";
import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { recall, remember } from "../../lib";
import { connection, Refusal } from "../../net";
import { Page } from "../../page";
import { type Game, offeredOptions, rememberOptions, requireInRange } from "../../state";
import { Collapsible, Field, Form, IconButton } from "../../ui";
import { NicknamePage } from "../accounts/AccountPages";
import { FilterSwitch, ListedSwitch, TakeoverSwitch } from "./AccessSwitches";
import { HowToPlayDialog } from "./HowToPlayDialog";
import { OptionsEditor } from "./OptionsEditor";
import { scheduleOf, showBesideTime, WhenEditor, whenOf } from "./WhenEditor";

/** Puts a refusal of the chosen code beside its field. */
function showBesideCode(caught: unknown): never {
  const refusal = Refusal.from(caught);
  throw ["code_taken", "bad_code", "filtered_word"].includes(refusal.code)
    ? refusal.beside("code")
    : refusal;
}

/** Choosing the rules for a new table, starting from the host's last choice. */
export function SetupPage({ game, signedIn }: { game: Game; signedIn: boolean }) {
  const [options, setOptions] = useState(() => offeredOptions(game));
  const [botTakeover, setBotTakeover] = useState(() => recall<boolean>("botTakeover") ?? true);
  const [listed, setListed] = useState(false);
  const [filtered, setFiltered] = useState(() => recall<boolean>("filtered") ?? false);
  const [when, setWhen] = useState(() => whenOf());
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
      filtered: filtered || undefined,
      password: password || undefined,
      code: code.trim() || undefined,
      ...scheduleOf(when),
    });
    const { room } = await creating.catch(showBesideCode);
    rememberOptions(game, options);
    remember("botTakeover", botTakeover);
    remember("filtered", filtered);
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
        <Form action="Create table" submit={(values) => create(values).catch(showBesideTime)}>
          {game.options.length > 0 ? (
            <OptionsEditor game={game} values={options} onChange={setOptions} />
          ) : (
            <p class="muted">{game.tagline}</p>
          )}
          <WhenEditor game={game} value={when} onChange={setWhen} />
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
            summary={listed ? "Listed on the home page" : "Password, public listing, word filter"}
          >
            <Field
              label="Table password"
              name="password"
              autocomplete="off"
              maxLength={64}
              hint="Without one, anyone who has the link may join."
            />
            <ListedSwitch on={listed} onChange={setListed} />
            <FilterSwitch open={listed} on={filtered} onChange={setFiltered} />
            {!game.peopleOnly && <TakeoverSwitch on={botTakeover} onChange={setBotTakeover} />}
          </Collapsible>
        </Form>
      </section>
      {helping && <HowToPlayDialog game={game} onClose={() => setHelping(false)} />}
    </Page>
  );
}
