import type * as Wire from "protocol";
import { requestTimeout } from "../lib";
import { Refusal } from "./Refusal";
import type { GameInfo } from "./wire";

export async function call<T>(
  method: string,
  path: string,
  body?: object,
  root = "/api",
): Promise<T> {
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

/** With no time limit of its own, since a phone may send slowly. */
async function upload<T>(path: string, file: Blob): Promise<T> {
  let error: Wire.ApiError;
  try {
    const response = await fetch(`/api${path}`, { method: "POST", body: file });
    if (response.ok) return await response.json();
    // A proxy may refuse a large file before Parlor sees it.
    error =
      response.status === 413
        ? await response.json().catch(() => TOO_LARGE)
        : await response.json();
  } catch {
    throw Refusal.unreachable();
  }
  throw refusalIn(error);
}

const TOO_LARGE = { code: "too_large", message: "That file is larger than this server takes." };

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

export type Query = Record<string, string | number | undefined>;

export function queryString(query: Query): string {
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
  deleteAccount: (form: Wire.CurrentPasswordForm) => call<null>("DELETE", "/account", form),
  profile: (user: string) => call<Wire.Profile>("GET", `/profiles/${user}`),
  leaderboard: (game: string, query: Query) =>
    call<Wire.Leaderboard>("GET", `/leaderboards/${game}${queryString(query)}`),
  catalog: () => call<Wire.Page<GameInfo>>("GET", "/catalog"),
  packs: () => call<Wire.Page<Wire.PackInfo>>("GET", "/packs"),
  createPack: (form: Wire.PackForm) => call<Wire.OwnPack>("POST", "/packs", form),
  pack: (id: string) => call<Wire.OwnPack>("GET", `/packs/${id}`),
  renamePack: (id: string, form: Wire.PackForm) =>
    call<Wire.OwnPack>("PATCH", `/packs/${id}`, form),
  deletePack: (id: string) => call<null>("DELETE", `/packs/${id}`),
  saveQuestion: (pack: string, form: Wire.PackQuestion) =>
    form.id === undefined
      ? call<Wire.PackQuestion>("POST", `/packs/${pack}/questions`, form)
      : call<Wire.PackQuestion>("PUT", `/packs/${pack}/questions/${form.id}`, form),
  deleteQuestion: (pack: string, id: number) =>
    call<null>("DELETE", `/packs/${pack}/questions/${id}`),
  uploadQuestions: (pack: string, file: File, encoding?: string) =>
    upload<Wire.PackUpload>(
      `/packs/${pack}/files${queryString({ name: file.name, encoding })}`,
      file,
    ),
  uploadPhoto: (pack: string, photo: Blob) =>
    upload<Wire.PackPhoto>(`/packs/${pack}/photos`, photo),
  describePhoto: (pack: string, id: string, form: Wire.PhotoForm) =>
    call<Wire.PackPhoto>("PUT", `/packs/${pack}/photos/${id}`, form),
  deletePhoto: (pack: string, id: string) => call<null>("DELETE", `/packs/${pack}/photos/${id}`),
  stopSharingPack: (id: string) => call<null>("DELETE", `/packs/${id}/sharing`),

  report: (form: Wire.ReportForm) => call<Wire.ReportReceipt>("POST", "/reports", form),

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
  pastEvents: (cursor?: string) =>
    call<Wire.Page<Wire.PastEvent>>("GET", `/events${queryString({ cursor })}`),
  pastEvent: (id: string) => call<Wire.PastEventDetail>("GET", `/events/${encodeURIComponent(id)}`),
  deletePastEvent: (id: string) => call<null>("DELETE", `/events/${id}`),
  clubs: () => call<Wire.Page<Wire.ClubSummary>>("GET", "/clubs"),
};
