import { useStore } from "../../lib";
import { serverInfo } from "../../state";
import { Switch } from "../../ui";

export function ListedSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="List publicly"
      help="Anyone can join or watch from the home page, unless there is a password."
      {...props}
    />
  );
}

interface FilterSwitchProps {
  /** Whether strangers can find the table. */
  open: boolean;
  on: boolean;
  onChange(on: boolean): void;
}

export function FilterSwitch({ open, ...choice }: FilterSwitchProps) {
  const { wordFilter = "strangers" } = useStore(serverInfo);
  if (wordFilter === "everywhere" || (wordFilter === "strangers" && open)) {
    return (
      <p class="captioned">
        The word filter is on
        <small>It is at every {wordFilter === "strangers" && "public"} table on this server.</small>
      </p>
    );
  }
  return (
    <Switch
      label="Word filter"
      help="Keeps rude words out of chat, names and the game."
      {...choice}
    />
  );
}

export function TakeoverSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="Newcomers replace bots between games"
      help="During a game they have to ask you."
      {...props}
    />
  );
}
