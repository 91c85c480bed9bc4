import { useState } from "preact/hooks";
import { OptionsEditor } from "../../features/setup/OptionsEditor";
import { RulesInForce } from "../../features/setup/RulesInForce";
import { rememberOptions, requireInRange } from "../../state";
import { Dialog, Form } from "../../ui";
import { useRoom } from "../session";

export function RulesDialog({ onClose }: { onClose(): void }) {
  const { game, info } = useRoom();
  return (
    <Dialog title="Rules in force" onClose={onClose}>
      <RulesInForce game={game} values={info.options} />
    </Dialog>
  );
}

export function ChangeRulesDialog({ onClose }: { onClose(): void }) {
  const { session, game, info } = useRoom();
  const [options, setOptions] = useState(info.options);
  async function save() {
    requireInRange(game, options);
    await session.request({ type: "room.configure", options });
    rememberOptions(game, options);
    onClose();
  }
  return (
    <Dialog title="Change the rules" onClose={onClose}>
      <Form action="Save rules" submit={save}>
        <OptionsEditor game={game} values={options} onChange={setOptions} />
      </Form>
    </Dialog>
  );
}
