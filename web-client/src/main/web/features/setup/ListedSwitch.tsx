import { Switch } from "../../ui/Switch";

export function ListedSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="List publicly"
      help="Anyone can join or watch from the home page, unless there is a password."
      {...props}
    />
  );
}
