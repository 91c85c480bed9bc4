import "./when.css";
import type { GameInfo, RoomConfigure, RoomInfo } from "protocol";
import { counted } from "../../lib";
import { Refusal } from "../../net";
import { ChoiceList, Field } from "../../ui";

const MODES = { now: "Now", planned: "Later", daily: "Daily" };
const HELP = {
  now: "Everyone plays at once.",
  planned: "Friends answer yes or no, and get a reminder.",
  daily: "Make a move when you have a minute, over days.",
};
const HOURS = [12, 24, 48, 72];
const USUAL_HOURS = 24;
const USUAL_HOUR = 20;

/** When a table is played, as its form holds it. */
export interface When {
  mode: keyof typeof MODES;
  turnHours: number;
  /** As a `datetime-local` field has it. */
  at: string;
}

export function whenOf(info?: Pick<RoomInfo, "turnHours" | "startsAt">): When {
  const at = new Date(info?.startsAt ?? Date.now());
  if (!info?.startsAt) {
    if (at.getHours() >= USUAL_HOUR - 1) at.setDate(at.getDate() + 1);
    at.setHours(USUAL_HOUR, 0);
  }
  return {
    mode: info?.turnHours ? "daily" : info?.startsAt ? "planned" : "now",
    turnHours: info?.turnHours ?? USUAL_HOURS,
    at: new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16),
  };
}

/** The fields of a message that say so. It throws a refusal for a time that is not filled in. */
export function scheduleOf({
  mode,
  turnHours,
  at,
}: When): Pick<RoomConfigure, "pace" | "turnHours" | "startsAt"> {
  if (mode === "daily") return { pace: "daily", turnHours, startsAt: 0 };
  const startsAt = mode === "planned" ? new Date(at).getTime() : 0;
  if (Number.isNaN(startsAt)) throw new Refusal("bad_time", "Choose a day and a time.");
  return { pace: "live", startsAt };
}

/** Puts a refusal of the time beside its field. */
export function showBesideTime(caught: unknown): never {
  const refusal = Refusal.from(caught);
  throw refusal.code === "bad_time" ? refusal.beside("startsAt") : refusal;
}

export function WhenEditor({
  game,
  value,
  onChange,
}: {
  game: GameInfo;
  value: When;
  onChange(when: When): void;
}) {
  const modes = (["now", "planned", "daily"] as const).filter(
    (mode) => mode !== "daily" || game.playsDaily,
  );
  return (
    <div class="when">
      <fieldset>
        <legend>When</legend>
        <div class="when-choices">
          <ChoiceList
            group="when"
            of={modes}
            chosen={value.mode}
            onChoose={(mode) => onChange({ ...value, mode })}
          >
            {(mode) => MODES[mode]}
          </ChoiceList>
        </div>
        <small class="muted">{HELP[value.mode]}</small>
      </fieldset>
      {value.mode === "planned" && (
        <Field
          label="Day and time"
          name="startsAt"
          type="datetime-local"
          value={value.at}
          onInput={({ currentTarget }) => onChange({ ...value, at: currentTarget.value })}
        />
      )}
      {value.mode === "daily" && (
        <fieldset>
          <legend>Time for each move</legend>
          <div class="when-choices">
            <ChoiceList
              group="turnHours"
              of={HOURS}
              chosen={value.turnHours}
              onChoose={(turnHours) => onChange({ ...value, turnHours })}
            >
              {(hours) =>
                hours < USUAL_HOURS ? `${hours} h` : counted(hours / USUAL_HOURS, "day")
              }
            </ChoiceList>
          </div>
        </fieldset>
      )}
    </div>
  );
}
