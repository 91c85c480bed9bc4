import "./setup.css";
import { useState } from "preact/hooks";
import type { Game, OptionValues } from "../../state";
import { gameName, lastOptions, rememberOptions, requireInRange } from "../../state";
import { ChoiceList, Dialog, Form } from "../../ui";
import { OptionsEditor } from "./OptionsEditor";

interface BotRulesDialogProps {
  games: Game[];
  start(game: Game, houseRules: OptionValues): Promise<void>;
  onClose(): void;
}

/** Choosing a game and its rules to play against bots, starting from the last rules chosen. */
export function BotRulesDialog({ games, start, onClose }: BotRulesDialogProps) {
  const [id, choose] = useState(games[0]?.id);
  const chosen = games.find((game) => game.id === id);
  return (
    <Dialog title="Play against bots" onClose={onClose}>
      <div class="bot-games" role="radiogroup" aria-label="Game">
        <ChoiceList group="game" of={games.map((game) => game.id)} chosen={id} onChoose={choose}>
          {gameName}
        </ChoiceList>
      </div>
      {chosen && <RulesForm key={chosen.id} game={chosen} start={start} />}
    </Dialog>
  );
}

function RulesForm({ game, start }: { game: Game } & Pick<BotRulesDialogProps, "start">) {
  // Hints are always on against bots, so there is no switch for them.
  const offered = { ...game, options: game.options.filter(({ name }) => name !== "hints") };
  const [values, setValues] = useState(() => lastOptions(offered));

  async function submit() {
    requireInRange(offered, values);
    rememberOptions(game, { ...lastOptions(game), ...values });
    await start(game, values);
  }

  return (
    <Form action={`${game.cardGame ? "Deal" : "Play"} ${game.name}`} submit={submit}>
      {offered.options.length > 0 ? (
        <OptionsEditor game={offered} values={values} onChange={setValues} />
      ) : (
        <p class="muted">This game has no rules to choose.</p>
      )}
    </Form>
  );
}
