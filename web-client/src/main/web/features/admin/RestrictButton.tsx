import { useState } from "preact/hooks";
import type { Person } from "protocol";
import { counted, isolated } from "../../lib";
import { useLoaded } from "../../net";
import { Dialog, DialogButton, Field, Form, Switch } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices } from "./parts";

const LENGTHS = {
  "1 hour": { hours: 1 },
  "1 day": { days: 1 },
  "1 week": { days: 7 },
  "30 days": { days: 30 },
  "No end": {},
  "As it is": { keepEnd: true },
};

type Length = keyof typeof LENGTHS;

const HOLDS = { "1": "1 day", "7": "1 week", "30": "30 days" };

const WORDS = {
  mute: {
    action: "Mute",
    effect:
      "They can play, but not chat, react, write captions or questions, or change their name.",
  },
  ban: {
    action: "Ban",
    effect: "They are signed out at once, leave their tables, and cannot sign in.",
  },
};

interface RestrictProps {
  kind: "mute" | "ban";
  person: Person;
  onDone(): void;
}

export function RestrictButton(props: RestrictProps) {
  const { kind, person } = props;
  return (
    <DialogButton
      small
      icon={kind === "ban" ? "block" : "muted"}
      dialog={(close) => <RestrictDialog {...props} onClose={close} />}
    >
      {person[kind] ? `Change the ${kind}` : WORDS[kind].action}
    </DialogButton>
  );
}

function RestrictDialog({ kind, person, onDone, onClose }: RestrictProps & { onClose(): void }) {
  const { id, name } = person.user;
  const { action, effect } = WORDS[kind];
  const [length, setLength] = useState<Length>(
    person[kind] ? "As it is" : kind === "ban" ? "1 week" : "1 day",
  );
  const lengths = Object.keys(LENGTHS).filter((each) => each !== "As it is" || person[kind]);
  const [hold, setHold] = useState<string>();

  async function impose({ reason }: Record<string, string>) {
    await adminApi.restrict(kind, {
      user: id,
      reason,
      ...LENGTHS[length],
      holdDays: hold ? Number(hold) : undefined,
    });
    onClose();
    onDone();
  }

  return (
    <Dialog title={`${action} ${isolated(name)}`} onClose={onClose}>
      <p class="muted">
        {effect}
        {kind === "mute" &&
          !person.username &&
          " A guest can start afresh under a new name, which only a ban can stop."}
      </p>
      <Form action={action} kind="danger" submit={impose}>
        <Field
          label="Reason"
          name="reason"
          hint="They are told it, and when it ends."
          defaultValue={person[kind]?.reason}
          dir="auto"
          autocomplete="off"
        />
        <Choices
          label="For how long"
          names={Object.fromEntries(lengths.map((each) => [each, each])) as Record<Length, string>}
          chosen={length}
          onChoose={setLength}
        />
        {kind === "ban" && <HoldChoice person={person} days={hold} onChange={setHold} />}
      </Form>
    </Dialog>
  );
}

function HoldChoice({
  person,
  days,
  onChange,
}: {
  person: Person;
  days?: string;
  onChange(days?: string): void;
}) {
  const detail = useLoaded(() => adminApi.person(person.user.id)).value;
  const others = detail?.neighbours;
  if (others === undefined) {
    return detail ? (
      <small class="muted">The server knows no address of theirs to hold.</small>
    ) : null;
  }
  const seen =
    others === 0
      ? "Nobody else has"
      : `${counted(others, "other player")} ${others === 1 ? "has" : "have"}`;
  return (
    <>
      <Switch
        label="Hold new sign-ups from their address"
        help={`Otherwise a private window makes them a new guest. The address may be a whole household's or school's: ${seen.toLowerCase()} been seen there. Those who are already here play on, but a new TV cannot join.`}
        on={!!days}
        onChange={(on) => onChange(on ? "1" : undefined)}
      />
      {days && <Choices label="Hold it for" names={HOLDS} chosen={days} onChoose={onChange} />}
    </>
  );
}
