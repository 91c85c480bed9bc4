package parlor.loadtest.games;

import static java.util.Objects.requireNonNullElse;

import parlor.games.api.Game;
import parlor.protocol.Codec;
import parlor.protocol.http.GameInfo;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The games that a load test can play: those at hand, and any other that the server hosts and has
 * bots for.
 */
public final class Strategies {
    private final Map<String, Strategy> byId = new LinkedHashMap<>();
    private final List<Strategy> atHand;
    private final URI server;
    private final Duration timeout;

    /** The server is asked only about a game that is not among these. */
    public Strategies(List<Game<?, ?, ?>> games, URI server, Duration timeout) {
        this.atHand = games.stream().flatMap(game -> Strategy.of(game).stream()).toList();
        this.server = server;
        this.timeout = timeout;
        atHand.forEach(strategy -> byId.put(strategy.game(), strategy));
    }

    /** Those at hand, in the order of a mix. */
    public List<Strategy> all() {
        return atHand;
    }

    /** Takes an id in any case, and throws {@link IllegalArgumentException} if there is none. */
    public Strategy of(String game) {
        String id = game.strip().toLowerCase(Locale.ROOT);
        if (!byId.containsKey(id)) {
            for (GameInfo hosted : catalog()) {
                if (hosted.id().equals(id) && hosted.peopleOnly()) {
                    throw new IllegalArgumentException(
                            "The game '" + id
                                    + "' lists no legal moves, so it needs a LoadStrategy, and its jar in --games");
                } else if (!hosted.peopleOnly()) {
                    byId.putIfAbsent(hosted.id(), Strategy.of(hosted));
                }
            }
        }
        return Optional.ofNullable(byId.get(id))
                .orElseThrow(() -> new IllegalArgumentException("There is no game '" + game
                        + "'. Choose from " + String.join(", ", byId.keySet())));
    }

    /** The first game that an invite fills. */
    public Strategy forTwoFriends() {
        return atHand.stream()
                .filter(game -> game.maxPlayers() == 2)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "--friends needs a game for two, and there is none"));
    }

    /** Empty if the server does not answer, which the test would report anyway. */
    private List<GameInfo> catalog() {
        record Catalog(List<GameInfo> items) {}
        var request = HttpRequest.newBuilder(server.resolve("/api/catalog"))
                .timeout(timeout)
                .build();
        try {
            byte[] body = HttpClient.newHttpClient()
                    .send(request, HttpResponse.BodyHandlers.ofByteArray())
                    .body();
            return requireNonNullElse(
                    new Codec().decodeResponse(body, Catalog.class).items(), List.of());
        } catch (IOException | InterruptedException unanswered) {
            return List.of();
        }
    }
}
