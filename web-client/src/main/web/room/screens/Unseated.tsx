import { useEffect, useState } from "preact/hooks";
import { HomeLink, LoadingPage, Notice } from "../../page/Notice";
import { quickMatch } from "../../state";
import { Form, Icon } from "../../ui";

/** After losing a seat at a quick table: on to the next, at once if the server asked for that. */
export function Unseated({ game, regrouped }: { game: string; regrouped: boolean }) {
  const [failed, setFailed] = useState(false);
  const look = () => quickMatch(game, { replace: true });
  useEffect(() => {
    if (regrouped) look().catch(() => setFailed(true));
  }, [regrouped]);

  if (regrouped && !failed) return <LoadingPage />;
  return (
    <Notice title="Your seat was freed" art={<Icon name="offline" />}>
      <Form action="Look again" submit={look}>
        <p class="muted">
          {regrouped
            ? "We could not move you to a table with more players."
            : "We lost touch with you, and did not want to keep others waiting."}
        </p>
      </Form>
      <HomeLink />
    </Notice>
  );
}
