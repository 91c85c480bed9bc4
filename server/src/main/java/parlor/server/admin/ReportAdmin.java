package parlor.server.admin;

import static parlor.server.admin.AdminRouter.PAGE_SIZE;

import static java.util.Objects.requireNonNull;

import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.Report;
import parlor.protocol.admin.ReportKind;
import parlor.protocol.admin.Verdict;
import parlor.protocol.http.Page;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.reports.ReportReader;
import parlor.server.reports.Reports;

import java.util.ArrayList;
import java.util.UUID;

/** The console's routes for reports. */
public record ReportAdmin(Reports reports, ReportReader reader, AuditLog audit) {
    private static final String REPORT = "/reports/{report}";

    public void addTo(AdminRouter router) {
        router.add("GET", "/reports", this::list);
        router.add("GET", REPORT, this::find);
        router.add(
                "GET",
                REPORT + "/photo",
                (actor, request) ->
                        Response.content("image/jpeg", reader.photo(find(actor, request))));
        router.add("PUT", REPORT + "/verdict", this::close);
    }

    private Page<Report> list(Actor actor, Request request) {
        Page<ReportReader.Numbered> page = AdminRouter.page(
                reader.before(
                        actor.account(),
                        request.choice("status", "open", "closed").equals("open"),
                        AdminRouter.cursor(request, Long.MAX_VALUE),
                        PAGE_SIZE + 1),
                ReportReader.Numbered::number);
        return new Page<>(
                page.items().stream().map(ReportReader.Numbered::report).toList(), page.next());
    }

    private Report find(Actor actor, Request request) {
        return reader.require(actor.account(), request.segment("report"));
    }

    /** The first verdict stands, so that the reporter hears once. */
    private Report close(Actor actor, Request request) {
        boolean upheld = request.body(Verdict.class).upheld();
        var told = new ArrayList<String>();
        Report closed = audit.act(actor, action -> {
            Report report = find(actor, request);
            if (report.closedAt() == null) {
                told.addAll(reports.close(
                        action.transaction(), report, upheld, requireNonNull(actor.name())));
                // Every administrator can read the log, and a caption's author may be a secret from
                // some.
                action.log(
                        AuditAction.CLOSE_REPORT,
                        UUID.fromString(report.id()),
                        report.kind() == ReportKind.CAPTION ? null : report.subjectName(),
                        upheld ? "Acted on" : "No action");
            }
            return find(actor, request);
        });
        reports.wake(told);
        return closed;
    }
}
