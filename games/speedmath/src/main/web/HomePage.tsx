import "./home.css";
import {
  Button,
  completed,
  FormProblem,
  type Game,
  HomeHeading,
  lastOptions,
  NicknamePage,
  type OptionValues,
  openTable,
  Page,
  playAlone,
  Refusal,
  rememberOptions,
  serverInfo,
  session,
  useStore,
} from "parlor/kit";
import type { TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Art } from "./Art";
import { PastGames } from "./PastGames";
import { Settings } from "./Settings";

/** The settings as they were last left, the two ways to start, and the games played so far. */
export function HomePage({ game, signedIn }: { game: Game; signedIn: boolean }) {
  const user = useStore(session)?.user.id;
  const [values, setValues] = useState(() => lastOptions(game));
  const [wanted, setWanted] = useState<"alone" | "race">();
  const [problem, setProblem] = useState<string>();
  const options = completed(game, values);
  const { guestsOpen } = useStore(serverInfo);
  const needsName = !signedIn && (wanted === "race" || (wanted === "alone" && !guestsOpen));

  useEffect(() => {
    if (!wanted || needsName) return;
    (wanted === "race" ? openTable : playAlone)(game.id, options).catch((caught) => {
      setWanted(undefined);
      setProblem(Refusal.from(caught).message);
    });
  }, [wanted, needsName]);

  function change(next: OptionValues) {
    setValues(next);
    setProblem(undefined);
    rememberOptions(game, next);
  }

  function start(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setWanted(wanted ?? (event.submitter?.getAttribute("value") === "race" ? "race" : "alone"));
  }

  if (needsName) {
    const title = wanted === "race" ? "Race friends" : game.name;
    return <NicknamePage title={title} action="Continue" art={<Art />} />;
  }
  return (
    <Page title={game.name} layout="column sm-home">
      <section class="paper panel sm-setup">
        <HomeHeading game={game} />
        <form class="stack" onSubmit={start}>
          <Settings game={game} values={values} onChange={change} />
          <FormProblem text={problem} />
          <div class="actions">
            <Button type="submit" kind="primary" aria-busy={wanted === "alone"}>
              Start
            </Button>
            <Button type="submit" value="race" icon="people" aria-busy={wanted === "race"}>
              Race friends
            </Button>
          </div>
        </form>
      </section>
      <PastGames key={user} game={game} options={options} signedIn={signedIn} />
    </Page>
  );
}
