/** Why a request did nothing. Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }

  static unreachable(): Refusal {
    return new Refusal("unreachable", "Parlor can't be reached. Check your connection.");
  }

  /** Narrows what was caught. Anything else is a bug, and is thrown on. */
  static from(caught: unknown): Refusal {
    if (caught instanceof Refusal) return caught;
    throw caught;
  }

  /** The same refusal, for a form to show beside one of its fields. */
  beside(field: string): Refusal {
    return new Refusal(this.code, this.message, { [field]: this.message });
  }

  /** Whether the same request may well succeed in a moment. */
  get temporary(): boolean {
    return ["unreachable", "unavailable", "busy", "server_full", "rate_limited"].includes(
      this.code,
    );
  }
}
