import "./sign-in-code.css";
import { api, useLoaded } from "../net";
import { PendingLine } from "../ui";

/** A new code with which another device becomes this person's. */
export function SignInCode() {
  const loaded = useLoaded(api.deviceCode);
  if (!loaded.value) return <PendingLine {...loaded} />;
  return (
    <p class="sign-in-code captioned">
      <b translate={false}>{loaded.value.code}</b>
      <small>
        It works once, for ten minutes. Whoever types it becomes you, so tell it to nobody.
      </small>
    </p>
  );
}
