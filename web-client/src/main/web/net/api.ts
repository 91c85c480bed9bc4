import type * as Wire from "protocol";
import { requestTimeout } from "../lib";
import { Refusal } from "./Refusal";
import type { GameInfo } from "./wire";

async function call<T>(method: string, path: string, body?: object, root = "/api"): Promise<T> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(root + path, {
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
  throw refusalIn(answer as Wire.ApiError);
}

/** With no time limit, since a file may be of any size. */
async function fetchFile(path: string): Promise<Blob> {
  let error: Wire.ApiError;
  try {
    const response = await fetch(`/api${path}`);
    if (response.ok) return await response.blob();
    error = await response.json();
  } catch {
    throw Refusal.unreachable();
  }
  throw refusalIn(error);
}

function refusalIn({ code, message, fields }: Wire.ApiError): Refusal {
  return new Refusal(code, message, fields);
}

type Query = Record<string, string | number | undefined>;

function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** The HTTP API. Every call rejects with a {@link Refusal}. */
export const api = {
  server: () => call<Wire.ServerInfo>("GET", "/server"),
  playAsGuest: (form: Wire.GuestForm) => call<Wire.Session>("POST", "/guests", form),
  register: (form: Wire.RegisterForm) => call<Wire.Session>("POST", "/users", form),
  signIn: (form: Wire.SignInForm, bringGuest: boolean) =>
    call<Wire.Session>("POST", `/sessions${bringGuest ? "?bringGuest" : ""}`, form),
  signOut: () => call<null>("DELETE", "/sessions/current"),
  checkReset: (form: Wire.PasswordResetForm) =>
    call<Wire.LinkOwner>("POST", "/password-resets/check", form),
  resetPassword: (form: Wire.PasswordResetForm, bringGuest: boolean) =>
    call<Wire.Session>("POST", `/password-resets${bringGuest ? "?bringGuest" : ""}`, form),
  mailReset: (form: Wire.LoginForm) => call<null>("POST", "/password-resets/mail", form),
  mailConfirmation: () => call<null>("POST", "/account/email/confirmation"),
  checkConfirmation: (form: Wire.TokenForm) =>
    call<Wire.LinkOwner>("POST", "/email-confirmations/check", form),
  confirmEmail: (form: Wire.TokenForm) =>
    call<Wire.LinkOwner>("POST", "/email-confirmations", form),
  unsubscribeMail: (token: string) => call<null>("POST", `/unsubscribe/${token}`, undefined, ""),
  deviceCode: () => call<Wire.DeviceCode>("POST", "/device-codes"),
  signInByCode: (form: Wire.DeviceCode, bringGuest: boolean) =>
    call<Wire.Session>("POST", `/sessions/by-code${bringGuest ? "?bringGuest" : ""}`, form),
  currentSession: () => call<Wire.Session | null>("GET", "/sessions/current?optional"),
  endedSignIn: () => call<Wire.EndedSignIn | null>("GET", "/sessions/ended"),
  /** Rejects with the reason that a socket would be refused. */
  admission: () => call<null>("GET", "/admission"),
  account: () => call<Wire.Account>("GET", "/account"),
  changeAppearance: (form: Wire.AppearanceForm) => call<Wire.Account>("PATCH", "/account", form),
  changeEmail: (form: Wire.EmailForm) => call<Wire.Account>("PUT", "/account/email", form),
  changePassword: (form: Wire.PasswordForm) => call<null>("PUT", "/account/password", form),
  myData: () => fetchFile("/account/export"),
  deleteAccount: (form: Wire.DeletionForm) => call<null>("DELETE", "/account", form),
  profile: (user: string) => call<Wire.Profile>("GET", `/profiles/${user}`),
  leaderboard: (game: string, query: Query) =>
    call<Wire.Leaderboard>("GET", `/leaderboards/${game}${queryString(query)}`),
  catalog: () => call<Wire.Page<GameInfo>>("GET", "/catalog"),
  myRooms: () => call<Wire.Page<Wire.RoomSummary>>("GET", "/rooms"),
  room: (code: string) => call<Wire.RoomSummary>("GET", `/rooms/${encodeURIComponent(code)}`),
  invitees: (code: string) => call<Wire.Page<Wire.Invitee>>("GET", `/rooms/${code}/invitees`),
  noticesShown: (form: Wire.NoticeIds) => call<null>("POST", "/notices/shown", form),
  noticesRead: (form: Wire.NoticeIds) => call<null>("POST", "/notices/read", form),
  noticeSettings: () => call<Wire.NoticeSettings>("GET", "/notices/settings"),
  saveNoticeSettings: (form: Wire.NoticeSettings) =>
    call<Wire.NoticeSettings>("PUT", "/notices/settings", form),
  pushKey: () => call<Wire.PushKey>("GET", "/push/key"),
  subscribe: (form: Wire.PushSubscriptionForm) => call<null>("PUT", "/push/subscriptions", form),
  unsubscribe: (form: Wire.PushSubscriptionForm) =>
    call<null>("DELETE", "/push/subscriptions", form),
  pushDevices: () => call<Wire.Page<Wire.PushDevice>>("GET", "/push/devices"),
  removePushDevice: (id: string) => call<null>("DELETE", `/push/devices/${id}`),
  testPush: () => call<Wire.Page<Wire.PushOutcome>>("POST", "/push/test"),
  lookUpFriend: (form: Wire.FriendForm) =>
    call<Wire.FriendCandidate>("POST", "/friends/lookup", form),
  requestFriend: (user: string) => call<Wire.Contact>("POST", `/friends/${user}/request`),
  acceptFriend: (user: string) => call<Wire.Contact>("POST", `/friends/${user}/accept`),
  removeFriend: (user: string) => call<null>("DELETE", `/friends/${user}`),
  friendRecord: (user: string) => call<Wire.FriendRecord>("GET", `/friends/${user}`),
  gamesWith: (user: string, cursor?: string) =>
    call<Wire.Page<Wire.SharedMatch>>(
      "GET",
      `/friends/${user}/games${cursor ? `?cursor=${cursor}` : ""}`,
    ),
  topFriends: () => call<Wire.Page<Wire.FriendRecord>>("GET", "/friends/top"),
  pastGames: (query: Query) => call<Wire.Page<Wire.PastGame>>("GET", `/games${queryString(query)}`),
  pastGame: (id: string) => call<Wire.PastGameDetail>("GET", `/games/${encodeURIComponent(id)}`),
  deletePastGame: (id: string) => call<null>("DELETE", `/games/${id}`),
  review: (id: string) => call<Wire.Review | null>("GET", `/games/${id}/review?optional`),
  beginReview: (id: string) => call<Wire.Review>("POST", `/games/${id}/review`),
  block: (user: string) => call<null>("PUT", `/blocks/${user}`),
  unblock: (user: string) => call<null>("DELETE", `/blocks/${user}`),
};
