import { FilterSwitch, ListedSwitch, TakeoverSwitch } from "../../features/setup/AccessSwitches";
import { Button, Dialog, Field, Form } from "../../ui";
import { useRoom } from "../session";

/** The host's say over who gets in. */
export function AccessDialog({ onClose }: { onClose(): void }) {
  const { session, info, game, act } = useRoom();
  return (
    <Dialog title="Who may join" onClose={onClose}>
      <ListedSwitch
        on={!!info.listed}
        onChange={(listed) => act({ type: "room.configure", listed })}
      />
      <FilterSwitch
        open={!!info.listed && !info.hasPassword}
        on={!!info.filter}
        onChange={(filtered) => act({ type: "room.configure", filtered })}
      />
      {!game.peopleOnly && (
        <TakeoverSwitch
          on={info.botTakeover}
          onChange={(botTakeover) => act({ type: "room.configure", botTakeover })}
        />
      )}
      {info.hasPassword ? (
        <>
          <p class="muted">Newcomers need the password as well as the link.</p>
          <Button onClick={() => act({ type: "room.configure", password: "" })}>
            Remove the password
          </Button>
        </>
      ) : (
        <Form
          action="Set password"
          submit={({ password }) => session.request({ type: "room.configure", password })}
        >
          <Field
            label="Table password"
            hint="Those already here will not be asked for it."
            name="password"
            autocomplete="off"
            maxLength={64}
          />
        </Form>
      )}
    </Dialog>
  );
}
