import { Icon } from "../ui/Icon";
import { Spinner } from "../ui/Spinner";
import { BLOCKED, BlockedAdvice } from "./BlockedAdvice";
import { Notice } from "./Notice";

/** Stands in for a table that cannot be entered without a socket. */
export function BlockedPage() {
  return (
    <Notice title={BLOCKED} art={<Icon name="offline" />} hideConnectionBanner>
      <BlockedAdvice />
      <p class="row" role="status">
        <Spinner /> This page keeps trying.
      </p>
    </Notice>
  );
}
