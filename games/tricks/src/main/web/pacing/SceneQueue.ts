import { Store, type TimedView } from "parlor/kit";
import { liveScene, type Scene, scenesBetween } from "./scenes";

/** With more scenes than this waiting, each is shown for less time. */
const COMFORTABLE_BACKLOG = 4;
/** With more than this, the table jumps to the present. */
const HOPELESS_BACKLOG = 16;

/** The server never waits for an animation, so views queue here and are shown at a human pace. */
export class SceneQueue {
  readonly scene: Store<Scene>;
  private waiting: Scene[] = [];
  private shownAt = 0;
  private seq: number;
  private timer?: number;

  constructor(
    first: TimedView,
    /** How long a pause of a given length lasts for this viewer. */
    private readonly pace: (millis: number) => number,
  ) {
    this.scene = new Store(liveScene(first));
    this.seq = first.seq;
  }

  add(view: TimedView): void {
    const latest = this.waiting.at(-1) ?? this.scene.value;
    const live = liveScene(view);
    const unwatched = document.hidden || this.waiting.length > HOPELESS_BACKLOG;
    if (view.seq === this.seq + 1 && !unwatched) {
      this.waiting.push(...scenesBetween(latest, live));
    } else if (view.seq === this.seq) {
      this.waiting = [...this.waiting.slice(0, -1), live];
    } else {
      this.waiting = [live];
      this.shownAt = Number.NEGATIVE_INFINITY;
    }
    this.seq = view.seq;
    this.schedule();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private schedule(): void {
    this.stop();
    if (this.waiting.length === 0) return;
    const haste = Math.max(1, this.waiting.length / COMFORTABLE_BACKLOG);
    const remaining = this.shownAt + this.scene.value.holdMillis / haste - performance.now();
    if (remaining > 0) this.timer = setTimeout(() => this.advance(), remaining);
    else this.advance();
  }

  /** Shows the next scene, if one is waiting. Called early for someone who has seen enough. */
  advance(): void {
    const next = this.waiting.shift();
    if (!next) return;
    this.shownAt = performance.now();
    this.scene.set({ ...next, holdMillis: this.pace(next.holdMillis) });
    this.schedule();
  }
}
