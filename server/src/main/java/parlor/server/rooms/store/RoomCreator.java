package parlor.server.rooms.store;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.http.RoomSummary;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.limits.Quota;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomStore;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.SeenMessageIds;
import parlor.server.rooms.setup.RoomSettings;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stores new rooms, which load like any other when their first command comes. It blocks. */
public record RoomCreator(
        RoomListings listings,
        JournalRepository repository,
        GameCatalog games,
        RateLimits limits,
        TimeSource time,
        Uptime uptime,
        RandomGenerator random)
        implements RoomStore {
    /** Gives the new room's code, or that of the room which the same message has already made. */
    public String make(User host, RoomCreate create) {
        if (limits.areEnforced() && madeBy(host, create.id()).isEmpty()) {
            limits.requireBelow(Quota.SEATS, listings.countSeats(host));
        }
        var firstEvents = new ArrayList<RoomEvent>(List.of(
                new RoomEvent.Entered(host.id(), host.name(), host.avatar()),
                new RoomEvent.Seated(host.id(), 0),
                new RoomEvent.HostChosen(host.id())));
        if (Boolean.TRUE.equals(create.listed())) {
            firstEvents.add(new RoomEvent.Listed(true));
        }
        return make(host, create, firstEvents);
    }

    /** The code of the room that this message has lately made, if it has. */
    public Optional<String> madeBy(User host, String messageId) {
        return listings.madeBy(host, messageId, uptime.ago(SeenMessageIds.REMEMBERED));
    }

    private String make(User creator, RoomCreate create, List<RoomEvent> firstEvents) {
        HostedGame game = games.require(create.game());
        UUID id = UUID.randomUUID();
        var settings = RoomSettings.change(
                new RoomEvent.Configured(Map.of(), null, false),
                id,
                game,
                create.options(),
                create.password(),
                create.botTakeover());
        var events = new ArrayList<RoomEvent>(List.of(settings));
        events.addAll(firstEvents);
        Instant now = time.now();
        var opening = List.of(new Entry(now.toEpochMilli(), null, null, events));
        var room = new JournalRepository.NewRoom(
                id,
                game.id(),
                UUID.fromString(creator.id()),
                create.id(),
                now,
                JournalJson.write(opening),
                RoomState.replay(game, opening).listing());

        Instant rememberedSince = uptime.ago(SeenMessageIds.REMEMBERED);
        if (create.code() != null && !create.code().isBlank()) {
            return repository
                    .create(room, RoomCodes.chosen(create.code()), rememberedSince)
                    .orElseThrow(() -> new Refusal(
                            "code_taken", "Another table has that code. Choose a different one."));
        }
        Optional<String> code = Optional.empty();
        while (code.isEmpty()) {
            code = repository.create(room, RoomCodes.random(random), rememberedSince);
        }
        return code.get();
    }

    @Override
    public String open(User host, String key, String game) {
        return make(host, new RoomCreate(key, game, null, null, null));
    }

    @Override
    public QuickRoom openQuick(User creator, String game) {
        HostedGame rules = games.require(game);
        var create = new RoomCreate(
                UUID.randomUUID().toString(), game, rules.spec().quickOptions(), null, null);
        return new QuickRoom(
                make(creator, create, List.of(new RoomEvent.MadeQuick())),
                rules.spec().maxPlayers());
    }

    @Override
    public String requireGame(String game) {
        return games.require(game).id();
    }

    @Override
    public RoomSummary requireSeat(User user, String code) {
        return listings.find(RoomCodes.read(code))
                .filter(room -> listings.isSeated(user, room.roomId()))
                .orElseThrow(() -> new Refusal(
                        "not_seated",
                        "You can invite friends only to a table where you have a seat."));
    }
}
