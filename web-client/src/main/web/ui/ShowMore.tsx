import { Button } from "./Button";
import { Spinner } from "./Spinner";

interface ShowMoreProps {
  label: string;
  fetching: boolean;
  more?(): void;
}

/** The button under a list from `usePages`, for as long as there is more of it. */
export function ShowMore({ label, fetching, more }: ShowMoreProps) {
  if (!more) return null;
  return (
    <Button aria-busy={fetching} onClick={more}>
      {fetching && <Spinner />} {label}
    </Button>
  );
}
