import "./admin.css";
import type { ComponentChildren } from "preact";
import { Link } from "../../browser/router";
import { classes, useStore } from "../../lib";
import { useLoaded } from "../../net";
import { DeadEnd, NotFoundPage, Notice, Page, PendingPage } from "../../page";
import { accountStatus, session } from "../../state";
import { Icon } from "../../ui";
import { SignInForm } from "../accounts/forms";
import { AuditSection } from "./AuditSection";
import { adminApi } from "./adminApi";
import { OverviewSection } from "./OverviewSection";
import { PackSection } from "./PackSection";
import { PacksSection } from "./PacksSection";
import { PeopleSection } from "./PeopleSection";
import { PersonSection } from "./PersonSection";
import { ReportsSection } from "./ReportsSection";
import { SettingsSection } from "./SettingsSection";
import { TablesSection } from "./TablesSection";

interface Section {
  path: string;
  name: string;
  List(): ComponentChildren;
  One?(props: { id: string }): ComponentChildren;
}

const SECTIONS: Section[] = [
  { path: "", name: "Overview", List: () => <OverviewSection /> },
  { path: "reports", name: "Reports", List: () => <ReportsSection /> },
  {
    path: "people",
    name: "People",
    List: () => <PeopleSection />,
    One: (props) => <PersonSection {...props} />,
  },
  { path: "tables", name: "Tables", List: () => <TablesSection /> },
  {
    path: "packs",
    name: "Packs",
    List: () => <PacksSection />,
    One: (props) => <PackSection {...props} />,
  },
  { path: "settings", name: "Settings", List: () => <SettingsSection /> },
  { path: "audit", name: "Audit log", List: () => <AuditSection /> },
];

/** Every page under `/admin`. */
export function Console({ address }: { address: string }) {
  const current = useStore(session);
  if (current?.guest === false) return <ForAdmins key={current.user.id} address={address} />;
  return (
    <Notice title="Admin console" art={<Icon name="admin" />}>
      <p class="muted">Sign in with an administrator's account.</p>
      <SignInForm />
    </Notice>
  );
}

function ForAdmins({ address }: { address: string }) {
  // The server is asked again when it says that this person's rights have changed.
  const allowed = useLoaded(adminApi.settings, useStore(accountStatus).admin);
  const [, , name = "", id, ...rest] = address.split("/");
  const section = SECTIONS.find((each) => each.path === name);

  if (allowed.refusal?.code === "not_admin") {
    const text = "Whoever runs this server makes them, with “parlor users promote”.";
    return <DeadEnd title="Only for administrators" icon="lock" text={text} />;
  }
  if (!section || rest.length > 0 || (id && !section.One)) return <NotFoundPage />;
  if (!allowed.value) return <PendingPage title="Admin console" {...allowed} />;

  return (
    <Page
      title={`${section.name} · Admin`}
      layout="column admin"
      tools={
        <b class="admin-mark row">
          <Icon name="admin" /> Admin
        </b>
      }
    >
      <nav class="admin-tabs wrapping" aria-label="Admin console">
        {SECTIONS.map((each) => (
          <Link
            key={each.path}
            class={classes("button small", each === section && "primary")}
            to={each.path ? `/admin/${each.path}` : "/admin"}
            aria-current={each === section ? "page" : undefined}
          >
            {each.name}
          </Link>
        ))}
      </nav>
      {id && section.One ? <section.One key={id} id={id} /> : <section.List />}
    </Page>
  );
}
