import { Switch } from "../ui/Switch";

export function TakeoverSwitch(props: { on: boolean; onChange(on: boolean): void }) {
  return (
    <Switch
      label="Latecomers may replace a bot"
      help="A friend who arrives mid-game takes over its seat."
      {...props}
    />
  );
}
