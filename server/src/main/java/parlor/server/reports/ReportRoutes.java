package parlor.server.reports;

import parlor.protocol.User;
import parlor.protocol.http.ReportForm;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;

/** The route by which a player makes a report. */
public record ReportRoutes(
        EvidenceGatherer evidence,
        Reports reports,
        Authenticator authenticator,
        RateLimits limits) {
    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add("POST", "/api/reports", counted, sql, this::report);
    }

    private Response report(Request request) {
        User me = authenticator.require(request).user();
        ReportForm form = request.body(ReportForm.class);
        limits.spend(Rate.REPORTS, me.id());
        NewReport report = evidence.gather(me, form);
        limits.spend(Rate.ADDRESS_REPORTS, request.peer().network());
        return Response.json(reports.file(report));
    }
}
