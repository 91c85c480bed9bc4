package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.GameInfo;
import parlor.server.bots.Advisor;
import parlor.server.bots.Bot;
import parlor.server.bots.HostedGame;
import parlor.server.catalog.GameCatalog;
import parlor.server.games.Game;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.state.RoomState;

import java.util.IdentityHashMap;
import java.util.List;

/** The games that rooms can host, by id. */
public final class Catalog {
    /** A game, with the codec for what its rooms store. */
    public record Offer(
            Game<?> rules, @Nullable Bot bot, @Nullable Advisor expert, JournalJson json) {}

    private final GameCatalog games;
    private final IdentityHashMap<Game<?>, Offer> offers = new IdentityHashMap<>();

    public Catalog(List<HostedGame> hosted) {
        games = new GameCatalog(hosted.stream().map(HostedGame::rules).toList());
        hosted.forEach(game -> offers.put(
                game.rules(),
                new Offer(game.rules(), game.bot(), game.expert(), new JournalJson(game.rules()))));
    }

    public Offer find(String id) {
        return of(games.require(id));
    }

    /** What goes with the game that a room is at just now. */
    public Offer of(RoomState state) {
        return of(state.game());
    }

    private Offer of(Game<?> rules) {
        return requireNonNull(offers.get(rules));
    }

    public List<GameInfo> games() {
        return games.all().stream().map(this::of).map(Catalog::describe).toList();
    }

    private static GameInfo describe(Offer offer) {
        Game<?> rules = offer.rules();
        GameInfo own = rules.info();
        return new GameInfo(
                own.id(),
                own.name(),
                own.minPlayers(),
                own.maxPlayers(),
                own.options(),
                own.presets(),
                offer.bot() == null,
                rules.seatsLatecomers(),
                rules.endsOnRequest());
    }
}
