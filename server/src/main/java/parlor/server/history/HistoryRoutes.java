package parlor.server.history;

import parlor.games.api.notation.HasNotation;
import parlor.protocol.User;
import parlor.protocol.http.PastGame;
import parlor.server.catalog.GameCatalog;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.text.Uuids;

import java.io.ByteArrayOutputStream;

/** The HTTP routes for one's own past games. */
public record HistoryRoutes(PastGames pastGames, GameCatalog games, Authenticator authenticator) {
    private static final int PAGE_SIZE = 20;
    private static final int LARGEST_PAGE = 100;

    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add(
                "GET",
                "/api/games",
                counted,
                sql,
                request -> Response.json(pastGames.page(me(request), filter(request))));
        router.add(
                "GET",
                "/api/games/{id}",
                counted,
                sql,
                request -> Response.json(
                        pastGames.open(me(request), request.segment("id")).detail()));
        router.add("GET", "/api/games/{id}/hands.jsonl", counted, sql, this::handsOf);
        router.add("DELETE", "/api/games/{id}", counted, sql, request -> {
            pastGames.delete(me(request), request.segment("id"));
            return Response.noContent();
        });
    }

    private Response handsOf(Request request) {
        PastGames.Opened past = pastGames.open(me(request), request.segment("id"));
        PastGame match = past.summary();
        if (!(past.game().rules() instanceof HasNotation written)) {
            throw new Refusal("not_found", "Only a card game has hands to download.");
        }
        var lines = new ByteArrayOutputStream();
        for (Record hand :
                written.notation().writeHands(match.options(), past.game().log(past.end()))) {
            lines.writeBytes(past.game().codec().encode(hand));
            lines.write('\n');
        }
        return Response.download(
                "application/jsonl",
                match.game() + "-" + match.id() + ".jsonl",
                lines.toByteArray());
    }

    private PastGames.Filter filter(Request request) {
        return new PastGames.Filter(
                request.query("game").map(id -> games.require(id).spec().id()).orElse(null),
                request.query("with")
                        .map(id -> Uuids.parse(id)
                                .orElseThrow(() ->
                                        new Refusal("malformed", "\"with\" must be a user's id.")))
                        .orElse(null),
                request.choice("order", "newest", "oldest").equals("oldest"),
                request.query("cursor").orElse(null),
                request.query("limit").map(HistoryRoutes::limit).orElse(PAGE_SIZE));
    }

    private static int limit(String text) {
        int limit = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw new Refusal("malformed", "\"limit\" must be from 1 to " + LARGEST_PAGE + ".");
        }
        return limit;
    }

    private User me(Request request) {
        return authenticator.require(request).user();
    }
}
