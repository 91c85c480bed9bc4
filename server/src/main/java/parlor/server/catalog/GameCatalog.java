package parlor.server.catalog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.games.api.ListsLegalMoves;
import parlor.protocol.MalformedException;
import parlor.protocol.Move;
import parlor.protocol.RawMove;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** This server's games, by id. */
public final class GameCatalog {
    private final Map<String, HostedGame> byId = new LinkedHashMap<>();
    private final Set<String> moveTypes = new HashSet<>();

    /** Only for games that list their moves, since those of the others hold what people type. */
    private final Map<String, KnownMoves> knownMoves = new HashMap<>();

    public GameCatalog(List<HostedGame> games) {
        for (HostedGame game : games) {
            byId.put(game.id(), game);
            if (game.rules() instanceof ListsLegalMoves) {
                knownMoves.put(game.id(), new KnownMoves(game.codec()));
            }
            game.spec()
                    .moveKinds()
                    .forEach(kind ->
                            moveTypes.add(requireNonNull(kind.getAnnotation(JsonTypeName.class))
                                    .value()));
        }
    }

    /** In the order that the hub shows them. */
    public List<HostedGame> all() {
        return List.copyOf(byId.values());
    }

    /** Takes an id in any case. */
    public Optional<HostedGame> find(String id) {
        return Optional.ofNullable(byId.get(Text.caselessKey(id)));
    }

    /** A game that has been removed goes by its id. */
    public String nameOf(String id) {
        return all().stream()
                .filter(game -> game.id().equals(id))
                .map(game -> game.spec().name())
                .findFirst()
                .orElse(id);
    }

    /** For an id that a client gave. Throws {@code unknown_game} if there is no such game. */
    public HostedGame require(String id) {
        return find(id).orElseThrow(() -> new Refusal(
                "unknown_game",
                "There is no such game here. The games are " + String.join(", ", byId.keySet())
                        + "."));
    }

    /**
     * For the id in a stored room or match. Throws {@code unknown_game} if that game has been
     * removed.
     */
    public HostedGame requireStored(String id) {
        return find(id).orElseThrow(() -> new Refusal(
                "unknown_game",
                "This server no longer hosts the game \"" + id
                        + "\". Whoever runs the server can put it back."));
    }

    /**
     * Reads a client's move, or throws the {@link Refusal} that says why not. Empty if it is
     * another game's.
     */
    public Optional<Move> readMove(HostedGame game, RawMove sent) {
        KnownMoves known = knownMoves.get(game.id());
        try {
            return Optional.of(known == null ? game.codec().decodeMove(sent) : known.read(sent));
        } catch (MalformedException malformed) {
            if (malformed.code().equals("unknown_type") && moveTypes.contains(sent.type())) {
                return Optional.empty();
            }
            throw new Refusal(malformed.code(), malformed.getMessage());
        }
    }
}
