package parlor.server.tournaments.results;

import parlor.protocol.User;
import parlor.protocol.http.PastEventDetail;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** The HTTP routes for finished events. */
public record TournamentRoutes(PastTournaments events, Authenticator authenticator) {
    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add(
                "GET",
                "/api/events",
                sql,
                request -> Response.json(
                        events.page(me(request), request.query("cursor").orElse(null))));
        router.add(
                "GET", "/api/events/{id}", counted, sql, request -> Response.json(open(request)));
        router.add("GET", "/api/events/{id}/results.csv", sql, this::download);
        router.add("DELETE", "/api/events/{id}", sql, request -> {
            events.delete(me(request), request.segment("id"));
            return Response.noContent();
        });
    }

    private Response download(Request request) {
        PastEventDetail event = open(request);
        LocalDate day = LocalDate.ofInstant(
                Instant.ofEpochMilli(event.summary().finishedAt()), ZoneOffset.UTC);
        return Response.download(
                "text/csv; charset=utf-8",
                event.summary().game() + "-" + day + ".csv",
                ResultsFile.of(event));
    }

    private PastEventDetail open(Request request) {
        return events.open(me(request), request.segment("id"));
    }

    private User me(Request request) {
        return authenticator.require(request).user();
    }
}
