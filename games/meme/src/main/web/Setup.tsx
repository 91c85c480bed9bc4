import "./home.css";
import {
  Button,
  completed,
  FormProblem,
  type Game,
  HomeHeading,
  NicknamePage,
  OptionField,
  offeredOptions,
  openTable,
  PackFields,
  Page,
  playAlone,
  Refusal,
  rememberOptions,
} from "parlor/kit";
import { useEffect, useState } from "preact/hooks";
import { Art } from "./Art";

/** How many rounds and from which pack, then straight into a game alone or a lobby for friends. */
export function Setup({ game, signedIn }: { game: Game; signedIn: boolean }) {
  const [options, setOptions] = useState(() => offeredOptions(game));
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  // A fresher catalog may no longer have the chosen pack.
  useEffect(() => setOptions((chosen) => completed(game, chosen)), [JSON.stringify(game.options)]);

  async function begin(way: typeof playAlone) {
    if (busy) return;
    setBusy(true);
    try {
      await way(game.id, options);
      rememberOptions(game, options);
    } catch (caught) {
      setProblem(Refusal.from(caught).message);
      setBusy(false);
    }
  }

  if (!signedIn) return <NicknamePage title={game.name} action="Continue" art={<Art />} />;
  return (
    <Page title={game.name} layout="column setup">
      <section class="paper panel meme-setup">
        <HomeHeading game={game} />
        <PackFields game={game} values={options} onChange={setOptions} />
        {game.options
          .filter(({ pack }) => !pack)
          .map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={options[option.name]}
              onChange={(value) => {
                setProblem(undefined);
                setOptions({ ...options, [option.name]: value });
              }}
            />
          ))}
        <FormProblem text={problem} />
        <div class="actions" aria-busy={busy}>
          <Button kind="primary" icon="people" onClick={() => begin(openTable)}>
            Play with friends
          </Button>
          <Button onClick={() => begin(playAlone)}>Play alone</Button>
        </div>
      </section>
    </Page>
  );
}
