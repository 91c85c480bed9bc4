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

export function TakeoverSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="Newcomers replace bots between games"
      help="During a game they have to ask you."
      {...props}
    />
  );
}
