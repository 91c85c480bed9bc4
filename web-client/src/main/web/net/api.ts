import type {
  Account,
  ApiError,
  AppearanceForm,
  Contact,
  DeletionForm,
  EmailForm,
  EndedSignIn,
  FriendCandidate,
  FriendForm,
  FriendRecord,
  GuestForm,
  Leaderboard,
  Page,
  PasswordForm,
  PasswordResetForm,
  PasswordResetInfo,
  PastGame,
  PastGameDetail,
  Profile,
  RegisterForm,
  Review,
  RoomSummary,
  ServerInfo,
  Session,
  SharedMatch,
  SignInForm,
} from "protocol";
import { requestTimeout } from "../lib/timeout";
import { Refusal } from "./Refusal";
import type { GameInfo } from "./wire";

async function call<T>(method: string, path: string, body?: object): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: requestTimeout(),
    });
    // A proxy's error page is not JSON, and means the same as no answer.
    answer = response.status === 204 ? null : await response.json();
  } catch {
    throw Refusal.unreachable();
  }
  if (response.ok) return answer as T;
  throw refusalIn(answer as ApiError);
}

/** With no time limit, since a file may be of any size. */
async function fetchFile(path: string): Promise<Blob> {
  let error: ApiError;
  try {
    const response = await fetch(`/api${path}`);
    if (response.ok) return await response.blob();
    error = await response.json();
  } catch {
    throw Refusal.unreachable();
  }
  throw refusalIn(error);
}

function refusalIn({ code, message, fields }: ApiError): Refusal {
  return new Refusal(code, message, fields);
}

type Query = Record<string, string | number | undefined>;

function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** The HTTP API. Every call rejects with a {@link Refusal}. */
export const api = {
  server: () => call<ServerInfo>("GET", "/server"),
  playAsGuest: (form: GuestForm) => call<Session>("POST", "/guests", form),
  register: (form: RegisterForm) => call<Session>("POST", "/users", form),
  signIn: (form: SignInForm, bringGuest: boolean) =>
    call<Session>("POST", `/sessions${bringGuest ? "?bringGuest" : ""}`, form),
  signOut: () => call<null>("DELETE", "/sessions/current"),
  checkReset: (form: PasswordResetForm) =>
    call<PasswordResetInfo>("POST", "/password-resets/check", form),
  resetPassword: (form: PasswordResetForm, bringGuest: boolean) =>
    call<Session>("POST", `/password-resets${bringGuest ? "?bringGuest" : ""}`, form),
  currentSession: () => call<Session | null>("GET", "/sessions/current?optional"),
  endedSignIn: () => call<EndedSignIn | null>("GET", "/sessions/ended"),
  /** Rejects with the reason that a socket would be refused. */
  admission: () => call<null>("GET", "/admission"),
  account: () => call<Account>("GET", "/account"),
  changeAppearance: (form: AppearanceForm) => call<Account>("PATCH", "/account", form),
  changeEmail: (form: EmailForm) => call<Account>("PUT", "/account/email", form),
  changePassword: (form: PasswordForm) => call<null>("PUT", "/account/password", form),
  myData: () => fetchFile("/account/export"),
  deleteAccount: (form: DeletionForm) => call<null>("DELETE", "/account", form),
  profile: (user: string) => call<Profile>("GET", `/profiles/${user}`),
  leaderboard: (game: string, query: Query) =>
    call<Leaderboard>("GET", `/leaderboards/${game}${queryString(query)}`),
  catalog: () => call<Page<GameInfo>>("GET", "/catalog"),
  myRooms: () => call<Page<RoomSummary>>("GET", "/rooms"),
  room: (code: string) => call<RoomSummary>("GET", `/rooms/${encodeURIComponent(code)}`),
  lookUpFriend: (form: FriendForm) => call<FriendCandidate>("POST", "/friends/lookup", form),
  requestFriend: (user: string) => call<Contact>("POST", `/friends/${user}/request`),
  acceptFriend: (user: string) => call<Contact>("POST", `/friends/${user}/accept`),
  removeFriend: (user: string) => call<null>("DELETE", `/friends/${user}`),
  friendRecord: (user: string) => call<FriendRecord>("GET", `/friends/${user}`),
  gamesWith: (user: string, cursor?: string) =>
    call<Page<SharedMatch>>("GET", `/friends/${user}/games${cursor ? `?cursor=${cursor}` : ""}`),
  topFriends: () => call<Page<FriendRecord>>("GET", "/friends/top"),
  pastGames: (query: Query) => call<Page<PastGame>>("GET", `/games${queryString(query)}`),
  pastGame: (id: string) => call<PastGameDetail>("GET", `/games/${encodeURIComponent(id)}`),
  deletePastGame: (id: string) => call<null>("DELETE", `/games/${id}`),
  review: (id: string) => call<Review | null>("GET", `/games/${id}/review?optional`),
  beginReview: (id: string) => call<Review>("POST", `/games/${id}/review`),
  block: (user: string) => call<null>("PUT", `/blocks/${user}`),
  unblock: (user: string) => call<null>("DELETE", `/blocks/${user}`),
};
