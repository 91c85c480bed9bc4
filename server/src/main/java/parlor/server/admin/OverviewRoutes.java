package parlor.server.admin;

import parlor.server.http.Request;
import parlor.server.overview.OverviewReader;
import parlor.server.reports.Reports;

import java.time.ZoneId;
import java.time.ZoneOffset;

/** The console's route for how the server is doing. */
public record OverviewRoutes(OverviewReader overview, Reports reports) {
    public void addTo(AdminRouter router) {
        router.add(
                "GET",
                "/overview",
                (actor, request) ->
                        overview.read(zone(request), reports.countOpen(actor.account())));
    }

    /** A browser may know a zone that this Java does not, which must not cost it the page. */
    private static ZoneId zone(Request request) {
        return request.query("timeZone")
                .filter(ZoneId.getAvailableZoneIds()::contains)
                .map(ZoneId::of)
                .orElse(ZoneOffset.UTC);
    }
}
