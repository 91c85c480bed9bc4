package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.GameInfo;
import parlor.server.bots.Advisor;
import parlor.server.bots.Bot;
import parlor.server.bots.HostedGame;
import parlor.server.games.Game;
import parlor.server.rooms.journal.StoredJson;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Refusal;
import parlor.server.support.Text;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The games that rooms can host, by id. */
public final class Catalog {
    /** A game, with the codec for what its rooms store. */
    record Offer(Game<?> rules, @Nullable Bot bot, @Nullable Advisor expert, StoredJson json) {}

    private final Map<String, Offer> offers = new LinkedHashMap<>();

    /** Asked after every move, and a game may build its {@code info} anew each time. */
    private final IdentityHashMap<Game<?>, Offer> byRules = new IdentityHashMap<>();

    public Catalog(List<HostedGame> games) {
        games.forEach(game -> offers.put(
                game.rules().info().id(),
                new Offer(game.rules(), game.bot(), game.expert(), new StoredJson(game.rules()))));
        offers.values().forEach(offer -> byRules.put(offer.rules(), offer));
    }

    Offer find(String id) {
        Offer offer = offers.get(Text.caselessKey(id));
        if (offer == null) {
            throw Refusal.unknownGame(offers.keySet());
        }
        return offer;
    }

    /** What goes with the game that a room is at just now. */
    Offer of(RoomState state) {
        return requireNonNull(byRules.get(state.game()));
    }

    List<GameInfo> games() {
        return offers.values().stream().map(Catalog::describe).toList();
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
