import type { UploadedPack } from "protocol";
import { Link } from "../../browser/router";
import { counted, dotted, isolated } from "../../lib";
import { EmptyState, Icon, NameTag } from "../../ui";
import { adminApi } from "./adminApi";
import { PagedList } from "./parts";
export function PacksSection() {
  return (
    <>
      <h1>Packs</h1>
      <p class="muted">
        What players have made, the latest changed first. Opening one is noted in the audit log.
      </p>
      <PagedList
        load={adminApi.packs}
        empty={
          <EmptyState icon="packs" title="No packs yet" text="Players make them under My packs." />
        }
      >
        {(pack) => (
          <li key={pack.id}>
            <Link class="row row-link" to={`/admin/packs/${pack.id}`}>
              <Icon name={pack.holds === "questions" ? "help" : "photo"} />
              <NameTag name={pack.name} note={summaryOf(pack)} />
              <Icon name="forward" />
            </Link>
          </li>
        )}
      </PagedList>
    </>
  );
}

export function summaryOf({ size, holds, owner, sharedAs }: UploadedPack): string {
  return dotted(
    `${counted(size, holds === "questions" ? "question" : "photo")} by ${isolated(owner.name)}`,
    sharedAs && `Shared as “${isolated(sharedAs)}”`,
  );
}
