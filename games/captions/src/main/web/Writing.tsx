import {
  accountStatus,
  Button,
  classes,
  Headline,
  Refusal,
  toast,
  useArrivalFocus,
  useDraft,
  useRoom,
  useStore,
} from "parlor/kit";
import { useEffect, useId, useState } from "preact/hooks";
import { waitingLine } from "./commentary";
import type { CaptionsMove, CaptionsSeatView, Contest } from "./wire";

const MAX_LENGTH = 120;

/** What is typed but unsent goes by itself this long before the clock runs out. */
const LAST_MOMENT_MILLIS = 1_200;

export function Writing(contest: Contest) {
  const { table, you, seatNames } = contest;
  const onTv = useRoom().session.audience === "tv";
  const { mute } = useStore(accountStatus);
  if (you && !mute) return <Desk {...contest} you={you} />;
  return (
    <section class="cc-side stack">
      <Headline className="cc-title">
        {onTv ? "Write a caption!" : "The players are writing"}
      </Headline>
      <p class="aside">
        {you ? "You have been muted, so you only vote." : waitingLine(table, seatNames)}
      </p>
    </section>
  );
}

function Desk({ view, table, you, seatNames }: Contest & { you: CaptionsSeatView }) {
  const { session, info } = useRoom<CaptionsMove>();
  const draft = useDraft("caption", `${info.matchId} ${table.roundNumber}`);
  const [changing, setChanging] = useState(!!draft.value && draft.value !== you.caption);
  const [problem, setProblem] = useState<string>();

  async function send(text: string) {
    try {
      if (text !== you.caption)
        await session.request({
          type: "room.move",
          step: you.step,
          move: { type: "caption", text, round: table.roundNumber },
        });
      draft.set(undefined);
      setChanging(false);
    } catch (caught) {
      const { code, message } = Refusal.from(caught);
      if (code !== "stale_step") setProblem(message);
    }
  }

  // The last caption to come in ends the writing, whoever is in the middle of a change.
  useEffect(() => {
    if (!changing || you.caption === undefined) return;
    return () => {
      if (draft.value && draft.value !== you.caption)
        toast("Your change was not sent, so your earlier caption stands.");
    };
  }, [changing]);

  const writing = changing || you.caption === undefined;
  useEffect(() => {
    if (!view.clock || !writing) return;
    const wait =
      view.arrivedAt + view.clock.remainingMillis - LAST_MOMENT_MILLIS - performance.now();
    const sendUnsent = () => {
      const typed = [...(draft.value?.trim() ?? "")];
      if (typed.length > MAX_LENGTH) toast(`Your caption was cut to ${MAX_LENGTH} characters.`);
      if (typed.length > 0) send(typed.slice(0, MAX_LENGTH).join(""));
    };
    const timer = setTimeout(sendUnsent, wait);
    return () => clearTimeout(timer);
  }, [view, writing]);

  if (writing) {
    const type = (text: string) => {
      draft.set(text);
      setProblem(undefined);
    };
    return (
      <CaptionForm text={draft.value ?? ""} problem={problem} onInput={type} onSubmit={send} />
    );
  }
  const change = () => {
    draft.set(you.caption);
    setChanging(true);
  };
  return (
    <section class="cc-side stack">
      <Headline className="cc-title">Your caption is in</Headline>
      <p class="cc-card cc-text" dir="auto">
        {you.caption}
      </p>
      <div class="row">
        <small class="muted grow">{waitingLine(table, seatNames)}</small>
        <Button small icon="edit" onClick={change}>
          Change it
        </Button>
      </div>
    </section>
  );
}

interface CaptionFormProps {
  text: string;
  problem?: string;
  onInput(text: string): void;
  onSubmit(text: string): void;
}

function CaptionForm({ text, problem, onInput, onSubmit }: CaptionFormProps) {
  const field = useArrivalFocus<HTMLTextAreaElement>();
  const noteId = useId();
  const left = MAX_LENGTH - [...text.trim()].length;
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim()) onSubmit(text);
    else field.current?.focus();
  };
  return (
    <form class="cc-side cc-desk stack" onSubmit={submit}>
      <textarea
        ref={field}
        class="input cc-text"
        rows={3}
        dir="auto"
        placeholder="Write your funniest caption…"
        aria-label="Your caption"
        aria-describedby={noteId}
        aria-invalid={!!problem || left < 0}
        enterkeyhint="send"
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit(event)}
      />
      <div class="row">
        <small
          id={noteId}
          class={classes("grow", problem || left < 0 ? "bad" : "muted")}
          role={problem ? "alert" : undefined}
        >
          {problem ?? (left < 0 ? `${-left} too many` : `${left} left`)}
        </small>
        <Button type="submit" kind="primary" icon="send">
          Send it in
        </Button>
      </div>
    </form>
  );
}
