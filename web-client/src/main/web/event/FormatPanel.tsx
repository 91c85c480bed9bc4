import { useState } from "preact/hooks";
import type { EventConfigure, EventInfo, SparePlayers } from "protocol";
import { aboutHowLong, FORMATS } from "../features/events/formats";
import { GameChoices } from "../features/setup/GameChoices";
import { OptionField } from "../features/setup/OptionsEditor";
import { RulesInForce } from "../features/setup/RulesInForce";
import { dotted } from "../lib";
import { connection } from "../net";
import { departures, type Game, optionsFor, requireInRange } from "../state";
import { Captioned, ChoiceList, Collapsible, Dialog, DialogButton, Form, Stepper } from "../ui";
import { useEvent } from "./event";

const MOST_ROUNDS = 25;
const MOST_HANDS = 24;
const TURN_SECONDS = [0, 15, 30, 60];
const PAUSE_SECONDS = [20, 60, 180];
const SPARE: Record<SparePlayers, string> = { sitOut: "Sit out in turn", bots: "Play with bots" };

type Change = Omit<EventConfigure, "type" | "id" | "event">;

function useConfigure(): (change: Change) => Promise<boolean> {
  const { session } = useEvent();
  return (change) => session.act({ type: "event.configure", ...change });
}

/** The game, less the options that the event settles for it. */
export function withoutEventsOptions(game: Game, { settings }: EventInfo): Game {
  const settled = ["hands", "turnSeconds", ...(settings.hands ? ["target", "floor"] : [])];
  return {
    ...game,
    presets: [],
    options: game.options.filter(({ name }) => !settled.includes(name)),
  };
}

/** How the event will be played, which its organiser can change. */
export function FormatPanel() {
  const { info, game, isOrganiser } = useEvent();
  const configure = useConfigure();
  const { hands, turnSeconds } = info.settings;
  const playable = withoutEventsOptions(game, info);
  const games = (close: () => void) => (
    <Dialog title="Which game?" onClose={close}>
      <GameChoices
        only={({ eventFormats }) => !!eventFormats}
        onChoose={({ id, eventFormats = [], peopleOnly }) =>
          configure({
            game: id,
            format: eventFormats.includes(info.format) ? info.format : eventFormats[0],
            hands: 0,
            spare: peopleOnly ? "sitOut" : undefined,
          }).then(close)
        }
      />
    </Dialog>
  );
  return (
    <section class="panel" aria-label="Format">
      <h2>Format</h2>
      <div class="row">
        <Captioned
          label={game.name}
          note={departures(playable, info.options).join(" · ") || "Standard rules"}
        />
        {playable.options.length > 0 && (
          <DialogButton small dialog={(close) => <EventRulesDialog onClose={close} />}>
            Rules
          </DialogButton>
        )}
        {isOrganiser && (
          <DialogButton small aria-label="Change game" dialog={games}>
            Change
          </DialogButton>
        )}
      </div>
      {isOrganiser ? (
        <>
          <fieldset class="presets" aria-label="Format">
            <ChoiceList
              group="format"
              of={game.eventFormats ?? []}
              chosen={info.format}
              onChoose={(format) => configure({ format, rounds: 0 })}
            >
              {(format) => (
                <span class="captioned">
                  {FORMATS[format].name}
                  <small>{FORMATS[format].help}</small>
                </span>
              )}
            </ChoiceList>
          </fieldset>
          <Rounds />
          {hands && (
            <Stepper
              label="Hands"
              note="In each round"
              value={hands}
              min={1}
              max={MOST_HANDS}
              onChange={(hands) => configure({ hands })}
            />
          )}
          <Pace />
        </>
      ) : (
        <Captioned
          label={FORMATS[info.format].name}
          note={FORMATS[info.format].help + (turnSeconds ? ` ${turnSeconds} seconds a turn.` : "")}
        />
      )}
    </section>
  );
}

export function Rounds() {
  const { info } = useEvent();
  const configure = useConfigure();
  if (info.format === "knockout") return null;
  const note =
    info.status !== "lobby" ? (
      `${aboutHowLong(info.estimateMillis)} to go`
    ) : info.settings.rounds ? (
      <button type="button" class="event-reset" onClick={() => configure({ rounds: 0 })}>
        Go by the head-count
      </button>
    ) : (
      "Follows the head-count"
    );
  return (
    <Stepper
      label="Rounds"
      note={note}
      value={info.settings.rounds ?? info.rounds}
      min={Math.max(1, info.round)}
      max={MOST_ROUNDS}
      onChange={(rounds) => configure({ rounds })}
    />
  );
}

/** What can still be changed once the event is under way. */
export function Pace() {
  const { info, game } = useEvent();
  const configure = useConfigure();
  const { spare, turnSeconds, pauseSeconds } = info.settings;
  const hasSpare = !game.peopleOnly && info.format !== "knockout";
  const inWords = (seconds: number) =>
    seconds === 0 ? "None" : seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  const choices = (
    label: string,
    all: number[],
    chosen: number,
    choose: (seconds: number) => Change,
  ) => (
    <fieldset>
      <legend>{label}</legend>
      <div class="option-choices wrapping">
        <ChoiceList
          group={label}
          of={[...new Set([...all, chosen])]}
          chosen={chosen}
          onChoose={(seconds) => configure(choose(seconds))}
        >
          {inWords}
        </ChoiceList>
      </div>
    </fieldset>
  );
  return (
    <Collapsible
      title={hasSpare ? "Clocks and spare players" : "Clocks"}
      summary={dotted(
        turnSeconds ? `${inWords(turnSeconds)} a turn` : "No turn clock",
        hasSpare && SPARE[spare],
      )}
    >
      {!game.peopleOnly &&
        choices("Turn clock", TURN_SECONDS, turnSeconds, (turnSeconds) => ({ turnSeconds }))}
      {choices("Between rounds", PAUSE_SECONDS, pauseSeconds, (pauseSeconds) => ({ pauseSeconds }))}
      {hasSpare && (
        <fieldset>
          <legend>Those too few for a table</legend>
          <div class="option-choices wrapping">
            <ChoiceList
              group="spare"
              of={["sitOut", "bots"] as SparePlayers[]}
              chosen={spare}
              onChoose={(spare) => configure({ spare })}
            >
              {(each) => SPARE[each]}
            </ChoiceList>
          </div>
        </fieldset>
      )}
    </Collapsible>
  );
}

export function EventRulesDialog({ onClose }: { onClose(): void }) {
  const { session, info, game, isOrganiser } = useEvent();
  const [options, setOptions] = useState(info.options);
  const playable = withoutEventsOptions(game, info);
  async function save() {
    requireInRange(playable, options);
    await connection.request({ type: "event.configure", event: session.code, options });
    onClose();
  }
  return (
    <Dialog title={`Rules of ${game.name}`} onClose={onClose}>
      {isOrganiser && info.status === "lobby" ? (
        <Form action="Save the rules" submit={save}>
          {optionsFor(playable, options).map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={options[option.name]}
              onChange={(value) => setOptions({ ...options, [option.name]: value })}
            />
          ))}
        </Form>
      ) : (
        <RulesInForce game={playable} values={info.options} />
      )}
    </Dialog>
  );
}
