import type { SpeedMathOperation, SpeedMathProblem, SpeedMathUnranked } from "./wire";

export const OPERATIONS: Record<SpeedMathOperation, { sign: string; spoken: string }> = {
  addition: { sign: "+", spoken: "plus" },
  subtraction: { sign: "−", spoken: "minus" },
  multiplication: { sign: "×", spoken: "times" },
  division: { sign: "÷", spoken: "divided by" },
};

export const UNRANKED: Record<SpeedMathUnranked, string> = {
  unfinished: "it was not played to the end",
  customSettings: "only Classic settings count",
  interrupted: "the clock was stopped for a while",
  tooFast: "the pace was beyond a person",
};

export function written({ left, operation, right }: SpeedMathProblem): string {
  return `${left} ${OPERATIONS[operation].sign} ${right}`;
}

export function spoken({ left, operation, right }: SpeedMathProblem): string {
  return `${left} ${OPERATIONS[operation].spoken} ${right}`;
}

/** "1.25 s". */
export function inSeconds(millis: number): string {
  return `${(millis / 1000).toFixed(2)} s`;
}
