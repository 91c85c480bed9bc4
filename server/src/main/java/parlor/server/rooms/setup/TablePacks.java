package parlor.server.rooms.setup;

import org.jspecify.annotations.Nullable;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.Packs;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.PackKind;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;
import parlor.server.storage.Database;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The packs that a room can play with. Its host's own are not kept in memory: a message that needs
 * one waits while it is read, and it is dropped once that message has been handled.
 */
public final class TablePacks implements Packs {
    /** Whose pack, and which. */
    private record Wanted(String owner, String key) {}

    private final RoomState state;
    private final SpeechRules speech;
    private final GameCatalog games;
    private final TableQueries queries;
    private final RoomExecutor executor;
    private @Nullable Wanted wanted;
    private boolean pending;
    private Optional<Pack> own = Optional.empty();
    private @Nullable RuntimeException failure;

    public TablePacks(
            RoomState state,
            SpeechRules speech,
            GameCatalog games,
            TableQueries queries,
            RoomExecutor executor) {
        this.state = state;
        this.speech = speech;
        this.games = games;
        this.queries = queries;
        this.executor = executor;
    }

    /** Whether the message can be handled now. If not, the room is woken when it can. */
    public boolean isReadyFor(String sender, ClientMessage message) {
        Wanted needed = needs(sender, message).orElse(null);
        if (needed != null && !pending && !needed.equals(wanted)) {
            release();
            wanted = needed;
            pending = true;
            queries.ownPack(
                    needed.owner(),
                    needed.key(),
                    speech.packFilter(),
                    found -> executor.post(() -> {
                        pending = false;
                        own = found;
                    }),
                    failed -> executor.post(() -> {
                        pending = false;
                        failure = failed;
                    }));
        }
        return !pending;
    }

    /** For when a message has been handled. */
    public void release() {
        wanted = null;
        own = Optional.empty();
        failure = null;
    }

    @Override
    public Optional<Pack> find(PackKind kind, String id) {
        if (failure != null) {
            throw Database.isOutage(failure) ? Refusal.unavailable() : failure;
        }
        return queries.packs().find(kind, id, own);
    }

    @Override
    public List<String> seen() {
        return state.seenItems().oldestFirst();
    }

    /**
     * Only its owner can choose a pack. Anyone who may start a match can start with the chosen one.
     */
    private Optional<Wanted> needs(String sender, ClientMessage message) {
        if (!(message instanceof RoomStart
                || message instanceof RoomConfigure
                || message instanceof RoomNextGame)) {
            return Optional.empty();
        }
        Seating seating = state.seating();
        String owner = seating.owner();
        if (owner == null
                || state.isPlaying()
                || !(seating.isHost(sender) || seating.seatOf(sender) != null)) {
            return Optional.empty();
        }
        Optional<HostedGame> game = message instanceof RoomNextGame next
                ? games.find(next.game())
                : Optional.of(state.game());
        Map<String, Object> given = message instanceof RoomNextGame next
                ? next.options()
                : message instanceof RoomConfigure change ? change.options() : null;
        Optional<String> chosen = game.filter(
                        same -> same.id().equals(state.game().id()))
                .flatMap(same -> RoomSettings.ownPackKey(same, state.settings().options()));
        return game.filter(any -> seating.isOwner(sender))
                .flatMap(any -> RoomSettings.ownPackKey(any, given))
                .or(() -> chosen)
                .map(key -> new Wanted(owner, key));
    }
}
