import { NotFoundPage } from "../../page/Notice";
import "./leaderboard.css";
import { useContext } from "preact/hooks";
import { Link, query, setQuery, withReturn } from "../../browser/router";
import { useStore } from "../../lib/store";
import { Page } from "../../page/Page";
import { Catalog } from "../../state/catalog";
import { serverInfo } from "../../state/serverInfo";
import { session } from "../../state/session";
import { Choice } from "../../ui/Choice";
import { Board } from "./Board";

const PERIODS = { all: "All time", week: "This week" };
const SCOPES = { everyone: "Everyone", friends: "Friends" };

/** Every game's ranking. Which one is shown is kept in the address, so that it can be shared. */
export function LeaderboardPage() {
  const games = useContext(Catalog);
  const viewer = useStore(session);
  const asked = new URLSearchParams(useStore(query).toLowerCase());
  const game = games.find(({ id }) => id === asked.get("game")) ?? games[0];
  const period = asked.get("period") === "week" ? "week" : "all";
  const scope = asked.get("scope") === "friends" ? "friends" : "everyone";
  const { registrationOpen } = useStore(serverInfo);
  if (!game) return <NotFoundPage />;

  const show = (change: Record<string, string>) =>
    setQuery({ game: game.id, period, scope, ...change });
  const registered = viewer?.guest === false;
  return (
    <Page title={`${game.name} leaderboard`} layout="column leaderboard">
      <h1>Leaderboards</h1>
      <div class="board-filters">
        <Filter
          label="Game"
          options={Object.fromEntries(games.map(({ id, name }) => [id, name]))}
          chosen={game.id}
          onChoose={(id) => show({ game: id })}
        />
        <Filter
          label="Period"
          options={PERIODS}
          chosen={period}
          onChoose={(id) => show({ period: id })}
        />
        <Filter
          label="Players"
          options={SCOPES}
          chosen={scope}
          onChoose={(id) => show({ scope: id })}
        />
      </div>
      <div class="board stack">
        {(registered || scope === "everyone") && (
          <Board
            key={`${game.id} ${period} ${scope} ${viewer?.user.id}`}
            game={game}
            period={period}
            scope={scope}
          />
        )}
        {!registered && (
          <p class="aside">
            {registrationOpen ? (
              <Link to={withReturn("/register")}>Create an account</Link>
            ) : (
              <Link to={withReturn("/signin")}>Sign in</Link>
            )}
            {scope === "friends"
              ? " to see how you stand among friends."
              : " to take your place here."}
            {viewer && registrationOpen && " Your games come with you."}
          </p>
        )}
      </div>
    </Page>
  );
}

interface FilterProps {
  label: string;
  options: Record<string, string>;
  chosen: string;
  onChoose(id: string): void;
}

function Filter({ label, options, chosen, onChoose }: FilterProps) {
  return (
    <fieldset>
      <legend class="unseen">{label}</legend>
      {Object.entries(options).map(([id, name]) => (
        <Choice key={id} group={label} chosen={id === chosen} onChoose={() => onChoose(id)}>
          {name}
        </Choice>
      ))}
    </fieldset>
  );
}
