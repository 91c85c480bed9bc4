import { navigate } from "../../browser/router";
import { api, Refusal } from "../../net";
import { normalCode } from "../../state";
import { Dialog, Field, Form } from "../../ui";

const SIGN_IN_CODE_LENGTH = 12;

async function join({ code = "" }: Record<string, string>): Promise<void> {
  const wrong = (message: string) => new Refusal("bad_code", message, { code: message });
  const normal = normalCode(code);
  if (!normal) throw wrong("A table's code is 3 to 16 letters or digits.");
  const summary = await api.room(normal).catch((caught) => {
    const refusal = Refusal.from(caught);
    if (refusal.temporary) throw refusal;
    throw wrong(
      normal.length === SIGN_IN_CODE_LENGTH
        ? "No table has that code. A code that signs you in goes under Sign in, then “Use a code”."
        : refusal.message,
    );
  });
  navigate(`/r/${summary.room}`);
}

export function JoinByCodeDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Join a table" onClose={onClose}>
      <div class="join-by-code">
        <Form action="Join" submit={join}>
          <Field
            label="Table code"
            name="code"
            placeholder="Ask the host"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            autofocus
          />
        </Form>
      </div>
    </Dialog>
  );
}
