import { useState } from "preact/hooks";
import type { PushDevice } from "protocol";
import { day, dotted, useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { PushButton } from "../../page";
import { pushOn, turnPushOff } from "../../state";
import { Button, PendingLine, toast, toastRefusal } from "../../ui";
import { Setting } from "./Setting";

/** The browsers that take this person's pushes, with a way to add this one and to try them all. */
export function Devices() {
  const on = useStore(pushOn);
  const loaded = useLoaded(api.pushDevices, on);
  const devices = loaded.value?.items;
  const [testing, setTesting] = useState(false);
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});

  const remove = ({ id, current }: PushDevice) =>
    api
      .removePushDevice(id)
      .then(() => (current ? turnPushOff() : undefined))
      .then(loaded.reload, toastRefusal);

  async function test() {
    if (testing) return;
    setTesting(true);
    await api.testPush().then(({ items }) => {
      setProblems(Object.fromEntries(items.map(({ device, problem }) => [device, problem])));
      toast(
        items.some(({ problem }) => problem)
          ? "The test did not reach every device."
          : "Sent. It should show in a moment.",
      );
    }, toastRefusal);
    setTesting(false);
  }

  return (
    <section class="paper panel" aria-label="Devices">
      <h2>Devices</h2>
      {on === false && <PushButton why="Notifications are off on this device" />}
      {!devices && <PendingLine {...loaded} />}
      {devices?.map((device) => (
        <Setting
          key={device.id}
          name={device.name}
          note={
            problems[device.id] ? (
              <span class="bad">
                {problems[device.id]} If that goes on, remove it and turn notifications on again.
              </span>
            ) : (
              dotted(device.current && "This device", `Added ${day.format(device.addedAt)}`)
            )
          }
        >
          <Button small aria-label={`Remove ${device.name}`} onClick={() => remove(device)}>
            Remove
          </Button>
        </Setting>
      ))}
      {!!devices?.length && (
        <Button icon="bell" aria-busy={testing} onClick={test}>
          Send a test
        </Button>
      )}
    </section>
  );
}
