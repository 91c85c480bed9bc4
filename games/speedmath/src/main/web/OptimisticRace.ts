import { type Draft, play, Refusal, type RoomSession, Store } from "parlor/kit";
import { elapsedNow, phaseNow, type Timing } from "./timing";
import type { SpeedMathMove, SpeedMathProblem, SpeedMathSeatView } from "./wire";

const RESEND_MILLIS = 200;
const MOST_DIGITS = 9;

export type Key = `${number}` | "erase" | "clear";

export interface Solution {
  /** How many problems came before it. */
  index: number;
  problem: SpeedMathProblem;
  tookMillis: number;
}

interface Progress {
  /** Counts answers that the server has yet to confirm. */
  score: number;
  /** Absent once every problem sent so far is solved. */
  problem?: SpeedMathProblem;
  typed: string;
  latest?: Solution;
}

/**
 * One player's run through a match, ahead of the server. Each key takes effect as it is pressed,
 * so nothing depends on the network, or on the page being drawn between two keys.
 */
export class OptimisticRace {
  readonly progress: Store<Progress>;

  private unconfirmed: Solution[];
  /** The race clock's reading when the current problem appeared. */
  private shownAt: number;
  private resendTimer?: number;
  private resends = 0;

  constructor(
    private readonly session: RoomSession<SpeedMathMove>,
    private you: SpeedMathSeatView,
    private timing: Timing,
    /** Keeps the unconfirmed answers through a reload. */
    private readonly kept: Draft<Solution[]>,
  ) {
    this.unconfirmed = (kept.value ?? []).filter(({ index }) => index >= you.score);
    const score = you.score + this.unconfirmed.length;
    this.progress = new Store<Progress>({ score, problem: this.problemAt(score), typed: "" });
    const spent = this.unconfirmed.reduce(
      (sum, { tookMillis }) => sum + tookMillis,
      you.spentMillis,
    );
    this.shownAt = Math.min(spent, elapsedNow(timing));
    if (this.unconfirmed.length > 0) this.resendSoon();
  }

  /** Takes in the server's latest view. */
  follow(you: SpeedMathSeatView, timing: Timing): void {
    this.you = you;
    this.timing = timing;
    this.unconfirmed = this.unconfirmed.filter(({ index }) => index >= you.score);
    const { score, problem, typed } = this.progress.value;
    if (you.score > score) {
      // Another tab has got further.
      this.shownAt = you.spentMillis;
      this.progress.set({ score: you.score, problem: you.problems[0], typed: "" });
    } else if (!problem && this.problemAt(score)) {
      this.update({ problem: this.problemAt(score), typed: "" });
      for (const digit of typed) this.press(digit as Key);
    }
    // After an outage the clock is wound back.
    this.shownAt = Math.min(this.shownAt, elapsedNow(timing));
  }

  press(key: Key): void {
    const { typed } = this.progress.value;
    if (key === "erase") this.write(typed.slice(0, -1));
    else this.write(key === "clear" ? "" : typed + key);
  }

  /** Replaces the typed digits, and moves on if they are the answer. */
  write(digits: string): void {
    if (phaseNow(this.timing) !== "racing") return;
    const { score, problem } = this.progress.value;
    if (!digits || Number(digits) !== problem?.answer) {
      this.update({ typed: digits.slice(0, MOST_DIGITS) });
      return;
    }
    const now = elapsedNow(this.timing);
    const latest = { index: score, problem, tookMillis: Math.round(now - this.shownAt) };
    this.shownAt = now;
    this.unconfirmed.push(latest);
    this.kept.set([...this.unconfirmed]);
    play("right");
    this.progress.set({ score: score + 1, problem: this.problemAt(score + 1), typed: "", latest });
    if (this.resendTimer === undefined) this.send(latest);
  }

  stop(): void {
    this.unconfirmed = [];
  }

  private problemAt(index: number): SpeedMathProblem | undefined {
    return this.you.problems[index - this.you.score];
  }

  private update(change: Partial<Progress>): void {
    this.progress.set({ ...this.progress.value, ...change });
  }

  private send(solution: Solution): void {
    const { index, problem, tookMillis } = solution;
    const { resends } = this;
    this.session
      .request({
        type: "room.move",
        step: this.you.step + index - this.you.score,
        move: { type: "solve", answer: problem.answer, tookMillis },
      })
      .catch((caught) => {
        Refusal.from(caught);
        if (resends === this.resends && this.unconfirmed.includes(solution)) this.resendSoon();
      });
  }

  /**
   * One refusal makes every later step stale, so all go again. Steps keep any from counting twice.
   */
  private resendSoon(): void {
    this.resends += 1;
    this.resendTimer = setTimeout(() => {
      this.resendTimer = undefined;
      for (const solution of this.unconfirmed) this.send(solution);
    }, RESEND_MILLIS);
  }
}
