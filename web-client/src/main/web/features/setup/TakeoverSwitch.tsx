import { Switch } from "../../ui/Switch";

export function TakeoverSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="Newcomers replace bots between games"
      help="During a game they have to ask you."
      {...props}
    />
  );
}
