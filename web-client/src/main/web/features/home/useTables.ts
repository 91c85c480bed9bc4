import { useEffect, useState } from "preact/hooks";
import type { Tables } from "protocol";
import { useStore } from "../../lib";
import { connection, Refusal, type Reloadable, useLoaded } from "../../net";

function watch(wanted: boolean) {
  return connection.requestOnce({ type: "tables.watch", watch: wanted });
}

/** The public tables and who is waiting for a quick match, live. */
export function useTables(): Reloadable<Tables> {
  const [tables, setTables] = useState<Tables>();
  const connected = useStore(connection.status) === "open";
  useEffect(() => {
    if (!connected) return;
    const stopListening = connection.messages.subscribe((message) => {
      if (message.type === "tables") setTables(message);
    });
    return () => {
      stopListening();
      watch(false).catch(Refusal.from);
    };
  }, [connected]);
  const { refusal, reload } = useLoaded(async () => connected && watch(true), connected);
  return { value: connected ? tables : undefined, refusal, reload };
}
