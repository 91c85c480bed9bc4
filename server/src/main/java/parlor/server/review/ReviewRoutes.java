package parlor.server.review;

import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.Turn;
import parlor.protocol.User;
import parlor.protocol.advice.Review;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.history.PastGames;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.text.Uuids;

import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The HTTP routes that begin a review of one's own past game, and tell how far it has come. */
public record ReviewRoutes(
        ReviewQueue reviews, PastGames pastGames, Authenticator authenticator, RateLimits limits) {
    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add("GET", "/api/games/{id}/review", counted, sql, this::read);
        router.add("POST", "/api/games/{id}/review", counted, sql, this::begin);
    }

    private Response read(Request request) {
        User me = authenticator.require(request).user();
        Optional<ReviewRepository.Key> key =
                Uuids.parse(request.segment("id")).map(match -> key(match, me));
        Optional<Review> review = key.flatMap(reviews::find);
        if (review.isEmpty() && key.filter(reviews::isOutdated).isPresent()) {
            return begin(request);
        }
        if (review.isEmpty() && request.query("optional").isPresent()) {
            return Response.noContent();
        }
        return Response.json(review.orElseThrow(
                () -> new Refusal("not_found", "You have not asked for a review of that game.")));
    }

    private Response begin(Request request) {
        User me = authenticator.require(request).user();
        PastGames.Opened past = pastGames.open(me, request.segment("id"));
        Advisor expert = past.game().expert();
        if (expert == null || !(past.game().rules() instanceof HasExpert<?, ?, ?> rules)) {
            throw new Refusal("no_review", past.game().spec().name() + " has no reviews.");
        }
        ReviewRepository.Key key = key(UUID.fromString(past.summary().id()), me);
        return Response.json(reviews.find(key).orElseGet(() -> {
            limits.spend(Rate.REVIEWS, me.id());
            List<Turn> turns =
                    ReviewTask.turnsOf(me.id(), past.summary().seat(), rules, past.record());
            return reviews.begin(
                    key, new ReviewTask(expert, turns, key.match().getLeastSignificantBits()));
        }));
    }

    private static ReviewRepository.Key key(UUID match, User user) {
        return new ReviewRepository.Key(match, UUID.fromString(user.id()));
    }
}
