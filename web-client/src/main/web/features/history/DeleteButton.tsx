import { useState } from "preact/hooks";
import type { PastGame } from "protocol";
import { when } from "../../lib";
import { api, Refusal } from "../../net";
import { gameName } from "../../state";
import { Confirm, IconButton, toast, toastRefusal } from "../../ui";

export function DeleteButton({ match, onDeleted }: { match: PastGame; onDeleted(): void }) {
  const [asking, setAsking] = useState(false);

  async function remove() {
    try {
      await api.deletePastGame(match.id);
    } catch (caught) {
      // If another tab got there first, it is gone all the same.
      if (Refusal.from(caught).code !== "game_not_found") return toastRefusal(caught);
    }
    toast("Deleted from your history.");
    onDeleted();
  }

  return (
    <>
      <IconButton
        icon="trash"
        label={`Delete ${gameName(match.game)} of ${when.format(match.finishedAt)}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title="Delete this game?"
          action="Delete for good"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          It leaves your history and cannot be brought back. Your totals, ratings and places on the
          leaderboards stay as they are.
          {match.seats.some(({ seat, user }) => user && seat !== match.seat) &&
            " The other players keep it, with your name, until they delete it too."}
        </Confirm>
      )}
    </>
  );
}
