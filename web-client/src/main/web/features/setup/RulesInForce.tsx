import "./setup.css";
import { type Configurable, describeValue, type OptionValues, optionsFor } from "../../state";
import { Captioned } from "../../ui";

/** Every rule of a table, with those that depart from the standard game picked out. */
export function RulesInForce({ game, values }: { game: Configurable; values: OptionValues }) {
  return (
    <ul class="rules-in-force divided">
      {optionsFor(game, values).map((option) => {
        const value = values[option.name];
        return (
          <li key={option.name} class="row">
            <Captioned label={option.label} note={option.help} />
            <b class={value === option.defaultValue ? undefined : "house-rule"}>
              {describeValue(option, value)}
            </b>
          </li>
        );
      })}
    </ul>
  );
}
