import type * as Wire from "protocol";
import { call, type Query, queryString } from "../../net";

const admin = <T>(method: string, path: string, body?: object) =>
  call<T>(method, `/admin${path}`, body);

const list = <T>(path: string, query: Query) =>
  admin<Wire.Page<T>>("GET", path + queryString(query));

/** The console's part of the HTTP API. */
export const adminApi = {
  overview: (timeZone: string) =>
    admin<Wire.Overview>("GET", `/overview${queryString({ timeZone })}`),
  audit: (cursor?: string) => list<Wire.AuditEntry>("/audit", { cursor }),

  reports: (query: Query) => list<Wire.Report>("/reports", query),
  closeReport: (id: string, upheld: boolean) =>
    admin<Wire.Report>("PUT", `/reports/${id}/verdict`, { upheld }),

  people: (query: Query) => list<Wire.Person>("/people", query),
  person: (user: string) => admin<Wire.PersonDetail>("GET", `/people/${user}`),
  rename: (user: string, form: Wire.RenameForm) =>
    admin<Wire.Person>("PATCH", `/people/${user}`, form),
  resetLink: (user: string, form: Wire.CurrentPasswordForm) =>
    admin<Wire.ResetLink>("POST", `/people/${user}/reset-link`, form),
  deletePerson: (user: string, form: Wire.CurrentPasswordForm) =>
    admin<null>("DELETE", `/people/${user}`, form),
  restrict: (kind: "mute" | "ban", form: Wire.RestrictionForm) =>
    admin<Wire.Person>("POST", `/${kind}s`, form),
  lift: (kind: "mute" | "ban", user: string) => admin<Wire.Person>("DELETE", `/${kind}s/${user}`),
  holds: () => list<Wire.AddressHold>("/holds", {}),
  release: (hold: string) => admin<null>("DELETE", `/holds/${hold}`),

  tables: (query: Query) => list<Wire.TableSummary>("/rooms", query),
  closeTable: (roomId: string) => admin<null>("DELETE", `/rooms/${roomId}`),

  packs: (cursor?: string) => list<Wire.UploadedPack>("/packs", { cursor }),
  pack: (id: string) => admin<Wire.PackReview>("GET", `/packs/${id}`),
  share: (id: string, form: Wire.ShareForm) => admin<null>("PUT", `/packs/${id}/sharing`, form),
  stopSharing: (id: string) => admin<null>("DELETE", `/packs/${id}/sharing`),
  removePack: (id: string) => admin<null>("DELETE", `/packs/${id}`),
  removePhoto: (pack: string, id: string) => admin<null>("DELETE", `/packs/${pack}/photos/${id}`),

  settings: () => admin<Wire.ServerSettings>("GET", "/settings"),
  changeSettings: (form: Wire.SettingsForm) =>
    admin<Wire.ServerSettings>("PATCH", "/settings", form),
  newInvitation: () => admin<Wire.ServerSettings>("POST", "/settings/invitation"),
  tryFilter: (text: string) => admin<Wire.FilterTrial>("POST", "/settings/filter-trial", { text }),
  announce: (form: Wire.AnnouncementForm) => admin<unknown>("PUT", "/announcement", form),
  endAnnouncement: () => admin<unknown>("DELETE", "/announcement"),
};
