import "./leaderboard.css";
import { useContext } from "preact/hooks";
import { Link, query, setQuery, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { NotFoundPage, Page } from "../../page";
import { Catalog, serverInfo, session } from "../../state";
import { ChoiceList } from "../../ui";
import { Board } from "./Board";

const PERIODS = { all: "All time", week: "This week" };
const SCOPES = { everyone: "Everyone", friends: "Friends" };

/** Every game's ranking. Which one is shown is kept in the address, so that it can be shared. */
export function LeaderboardPage() {
  const games = useContext(Catalog).filter(({ hasLeaderboard }) => hasLeaderboard);
  const viewer = useStore(session);
  const asked = new URLSearchParams(useStore(query).toLowerCase());
  const game = games.find(({ id }) => id === asked.get("game")) ?? games[0];
  const period = asked.get("period") === "week" ? "week" : "all";
  const scope = asked.get("scope") === "friends" ? "friends" : "everyone";
  const { registrationOpen } = useStore(serverInfo);
  if (!game) return <NotFoundPage />;

  const shown = { game: game.id, period, scope };
  const filter = (key: keyof typeof shown, label: string, names: Record<string, string>) => (
    <fieldset>
      <legend class="unseen">{label}</legend>
      <ChoiceList
        group={label}
        of={Object.keys(names)}
        chosen={shown[key]}
        onChoose={(id) => setQuery({ ...shown, [key]: id })}
      >
        {(id) => names[id]}
      </ChoiceList>
    </fieldset>
  );
  const registered = viewer?.guest === false;
  return (
    <Page title={`${game.name} leaderboard`} layout="column leaderboard">
      <h1>Leaderboards</h1>
      <div class="board-filters halves">
        {filter("game", "Game", Object.fromEntries(games.map(({ id, name }) => [id, name])))}
        {filter("period", "Period", PERIODS)}
        {filter("scope", "Players", SCOPES)}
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
