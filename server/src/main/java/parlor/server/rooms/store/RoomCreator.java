package parlor.server.rooms.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Options;
import parlor.games.api.packs.Pack;
import parlor.protocol.EventFormat;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.http.RoomSummary;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.catalog.PackSource;
import parlor.server.community.Community;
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
import parlor.server.rooms.setup.ScheduleSettings;
import parlor.server.rooms.state.RoomState;
import parlor.server.storage.Database;
import parlor.server.time.TimeSource;
import parlor.server.time.Uptime;
import parlor.server.tournaments.Arrangement;
import parlor.server.tournaments.Planner;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Stores new rooms, which load like any other when their first command comes. It blocks. */
public record RoomCreator(
        RoomListings listings,
        JournalRepository repository,
        GameCatalog games,
        PackSource packs,
        Community community,
        RateLimits limits,
        TimeSource time,
        Uptime uptime,
        RandomGenerator random)
        implements RoomStore {
    /** A {@code room.create}, and who sent it. */
    public record Order(User host, RoomCreate create) {}

    /**
     * Makes the rooms of a crowd with one statement, and gives their codes. An order that gets none
     * is for {@link #make}, which takes the time to find out why.
     */
    public Function<Order, Optional<String>> makeAtOnce(Set<Order> orders) {
        var drafts = new HashMap<Order, JournalRepository.NewRoom>();
        var hosts = new HashSet<User>();
        for (Order order : orders) {
            try {
                // One for each host, so that none passes their quota.
                if (hosts.add(order.host()) && !choosesCode(order.create())) {
                    requireSeatToSpare(order.host());
                    drafts.put(
                            order,
                            draft(
                                    order.host(),
                                    order.create(),
                                    hostsEvents(order.host(), order.create())));
                }
            } catch (RuntimeException refused) {
                if (Database.isOutage(refused)) {
                    throw refused;
                }
                // It is refused again when it is made alone.
            }
        }
        Set<UUID> made = drafts.isEmpty()
                ? Set.of()
                : repository.createUnhindered(List.copyOf(drafts.values()));
        return order -> Optional.ofNullable(drafts.get(order))
                .filter(room -> made.contains(room.id()))
                .map(JournalRepository.NewRoom::code);
    }

    /** Gives the new room's code, or that of the room which the same message has already made. */
    public String make(User host, RoomCreate create) {
        if (limits.areEnforced() && madeBy(host, create.id()).isEmpty()) {
            requireSeatToSpare(host);
        }
        return make(host, create, hostsEvents(host, create));
    }

    /** The same for an event. */
    public String make(User organiser, EventCreate create) {
        if (limits.areEnforced() && madeBy(organiser, create.id()).isEmpty()) {
            requireSeatToSpare(organiser);
        }
        HostedGame game = games.require(create.game());
        Map<String, Object> rules =
                RoomSettings.values(game, requireNonNullElse(create.options(), Map.of()));
        Arrangement arrangement = Arrangement.usual(create.format())
                .adopting(game, Map.of(), rules)
                .with(create);
        return make(
                organiser,
                new RoomCreate(create.id(), create.game(), create.options(), null, null),
                List.of(
                        RoomEvent.Entered.of(organiser),
                        new RoomEvent.HostChosen(organiser.id()),
                        new RoomEvent.TournamentChanged(
                                new TournamentChange.Arranged(arrangement))));
    }

    private void requireSeatToSpare(User host) {
        if (limits.areEnforced()) {
            limits.requireBelow(Quota.SEATS, listings.countSeats(host));
        }
    }

    private static boolean choosesCode(RoomCreate create) {
        return create.code() != null && !create.code().isBlank();
    }

    private static List<RoomEvent> hostsEvents(User host, RoomCreate create) {
        var firstEvents = new ArrayList<RoomEvent>(List.of(
                RoomEvent.Entered.of(host),
                new RoomEvent.Seated(host.id(), 0),
                new RoomEvent.HostChosen(host.id())));
        if (Boolean.TRUE.equals(create.listed())) {
            firstEvents.add(new RoomEvent.Listed(true));
        }
        if (Boolean.TRUE.equals(create.filtered())) {
            firstEvents.add(new RoomEvent.Filtered(true));
        }
        return firstEvents;
    }

    /** The code of the room that this message has lately made, if it has. */
    public Optional<String> madeBy(User host, String messageId) {
        return listings.madeBy(host, messageId, uptime.ago(SeenMessageIds.REMEMBERED));
    }

    private String make(User creator, RoomCreate create, List<RoomEvent> firstEvents) {
        while (true) {
            Optional<String> code = repository.create(
                    draft(creator, create, firstEvents), uptime.ago(SeenMessageIds.REMEMBERED));
            if (code.isPresent()) {
                return code.get();
            } else if (choosesCode(create)) {
                throw new Refusal(
                        "code_taken", "Another table has that code. Choose a different one.");
            }
        }
    }

    private JournalRepository.NewRoom draft(
            User creator, RoomCreate create, List<RoomEvent> firstEvents) {
        HostedGame game = games.require(create.game());
        community.requireOffered(game.spec());
        if (choosesCode(create)) {
            community.requireCleanCode(
                    RoomCodes.chosen(requireNonNull(create.code())),
                    Boolean.TRUE.equals(create.listed()),
                    Boolean.TRUE.equals(create.filtered()));
        }
        UUID id = UUID.randomUUID();
        Optional<Pack> own = RoomSettings.ownPackKey(game, create.options())
                .flatMap(key -> packs.own(creator.id(), key));
        var settings = RoomSettings.change(
                new RoomEvent.Configured(Map.of(), null, false),
                id,
                game,
                (kind, value) -> packs.find(kind, value, own),
                create.options(),
                create.password(),
                create.botTakeover());
        var events = new ArrayList<RoomEvent>(List.of(settings));
        Instant now = time.now();
        ScheduleSettings.pace(0, game, create.pace(), create.turnHours()).ifPresent(events::add);
        ScheduleSettings.plan(null, create.startsAt(), now).ifPresent(events::add);
        events.addAll(firstEvents);
        var opening = List.of(new Entry(now.toEpochMilli(), null, null, events));
        RoomState state = RoomState.replay(game, opening);
        Tournament tournament = state.tournament();
        if (tournament != null) {
            new Planner(game, settings.options(), tournament.arrangement()).requirePlayable();
        }
        return new JournalRepository.NewRoom(
                id,
                choosesCode(create)
                        ? RoomCodes.chosen(requireNonNull(create.code()))
                        : RoomCodes.random(random),
                game.id(),
                UUID.fromString(creator.id()),
                create.id(),
                now,
                new String(JournalJson.write(opening), UTF_8),
                state.listing());
    }

    @Override
    public String open(User host, String key, String game) {
        return make(host, new RoomCreate(key, game, null, null, null));
    }

    @Override
    public String open(
            User host,
            String key,
            String game,
            Map<String, Object> options,
            @Nullable EventFormat format) {
        return format == null
                ? make(host, new RoomCreate(key, game, options, null, true))
                : make(
                        host,
                        new EventCreate(key, game, format, options, null, null, null, null, null));
    }

    @Override
    public QuickRoom openQuick(User creator, String game) {
        HostedGame rules = games.require(game);
        var create = new RoomCreate(
                UUID.randomUUID().toString(), game, rules.spec().quickOptions(), null, null);
        return new QuickRoom(
                make(creator, create, List.of(new RoomEvent.MadeQuick())),
                rules.seats(
                        Options.of(rules.spec(), rules.spec().quickOptions()).values()));
    }

    @Override
    public String requireGame(String game) {
        HostedGame found = games.require(game);
        community.requireOffered(found.spec());
        return found.id();
    }

    @Override
    public Optional<UUID> idOf(String code) {
        return listings.find(RoomCodes.read(code)).map(room -> UUID.fromString(room.roomId()));
    }

    @Override
    public List<RoomSummary> describe(List<UUID> ids) {
        return listings.among(ids);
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
