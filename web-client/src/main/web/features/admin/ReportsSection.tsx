import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../lib";
import { notices } from "../../state";
import { EmptyState } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices, PagedList, useQueryValue } from "./parts";
import { ReportCard } from "./ReportCard";
export function ReportsSection() {
  const [status, setStatus] = useQueryValue("status");
  const latest = useStore(notices).find(({ kind }) => kind === "reported")?.id;
  const [round, setRound] = useState(0);
  // A new report must not sweep away a dialog that is being filled in.
  useEffect(() => {
    if (latest && !document.querySelector("dialog[open]")) setRound(round + 1);
  }, [latest]);

  const empty = status ? (
    <EmptyState
      icon="report"
      title="No closed reports"
      text="Each is kept for 30 days after it is closed."
    />
  ) : (
    <EmptyState
      icon="check"
      title="No reports are waiting"
      text="You get a notice when a player makes one."
    />
  );
  return (
    <>
      <h1>Reports</h1>
      <Choices
        label="Which reports"
        unlabelled
        names={{ "": "Waiting", closed: "Closed" }}
        chosen={status}
        onChoose={setStatus}
      />
      <PagedList
        key={`${status} ${round}`}
        cards
        load={(cursor) => adminApi.reports({ status, cursor })}
        empty={empty}
      >
        {(report) => <ReportCard key={report.id} listed={report} />}
      </PagedList>
    </>
  );
}
