package parlor.server.admin;

import static parlor.server.admin.AdminRouter.PAGE_SIZE;

import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.TableKind;
import parlor.protocol.admin.TableSummary;
import parlor.protocol.http.Page;
import parlor.protocol.server.RoomStatus;
import parlor.server.catalog.GameCatalog;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.http.Request;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.websocket.WatchRights;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * The console's routes for tables, and its way to watch one. They read only what is copied out of
 * journals for listing, so they can give no secret away.
 */
public record TableAdmin(
        Jdbi jdbi,
        GameCatalog games,
        RoomEvidence rooms,
        AuditLog audit,
        RateLimits limits,
        Community community)
        implements WatchRights {
    /** A socket that opens again within this time makes no second entry in the log. */
    private static final Duration ONE_VISIT = Duration.ofHours(1);

    private static final int NAMES_LOGGED = 4;

    private static final String SELECT = """
            SELECT r.id, r.code, r.game, r.status, r.has_password, r.rated, r.turn_hours, r.created_at, t.kind, r.kind AS room_kind,
                t.kind IS NOT NULL OR EXISTS (SELECT FROM room_seat WHERE room_id = r.id AND account_id = :admin) AS code_known,
                coalesce(last_written(r.id), r.created_at) AS active_at, CAST(p.ids AS text[]) AS ids, p.names, p.avatars, p.bots
            FROM (SELECT * FROM room r WHERE NOT EXISTS (SELECT FROM audit_entry WHERE subject_id = r.id AND action = 'CLOSE_TABLE') AND %s) r
                LEFT JOIN open_table t ON t.room_id = r.id,
                LATERAL (SELECT coalesce(array_agg(a.id ORDER BY s.seat), '{}') AS ids, coalesce(array_agg(a.name ORDER BY s.seat), '{}') AS names,
                        coalesce(array_agg(a.avatar ORDER BY s.seat), '{}') AS avatars, coalesce(array_agg(a.bot ORDER BY s.seat), '{}') AS bots
                    FROM room_seat s JOIN account a ON a.id = s.account_id WHERE s.room_id = r.id AND s.seat >= 0) p
            ORDER BY r.created_at DESC, r.id""";

    private record Found(String code, TableSummary table) {}

    public void addTo(AdminRouter router) {
        router.add("GET", "/rooms", (actor, request) -> list(actor, request));
        router.add("DELETE", "/rooms/{room}", (actor, request) -> {
            close(actor, request.segment("room"));
            return null;
        });
    }

    /** The newest first. A search finds a code, or part of a player's name. */
    private Page<TableSummary> list(Actor actor, Request request) {
        String text = AdminRouter.search(request);
        if (!text.isEmpty()) {
            // A find reveals that a table has this code, so it counts as a guess.
            limits.spend(Rate.ROOM_CODES, request.peer().network());
        }
        long skip = AdminRouter.cursor(request, 0);
        List<TableSummary> found = jdbi.withHandle(handle -> read(handle.createQuery(
                                SELECT.formatted("""
                (NOT :playing OR r.status = 'playing') AND (:text = '' OR r.code = upper(:text) OR EXISTS (
                    SELECT FROM room_seat s JOIN account a ON a.id = s.account_id WHERE s.room_id = r.id AND strpos(lower(a.name), lower(:text)) > 0))
                ORDER BY r.created_at DESC, r.id OFFSET :skip LIMIT :limit"""))
                        .bind(
                                "playing",
                                request.choice("status", "any", "playing").equals("playing"))
                        .bind("text", text)
                        .bind("admin", actor.account())
                        .bind("skip", skip)
                        .bind("limit", PAGE_SIZE + 1))
                .stream()
                .map(Found::table)
                .toList());
        return AdminRouter.page(found, last -> skip + PAGE_SIZE);
    }

    /** The entry is the order, which {@link AuditFollower} carries out. */
    private void close(Actor actor, String codeOrId) {
        String wanted = Text.line("A table's code", codeOrId, Uuids.LENGTH);
        audit.perform(actor, action -> {
            Found found = find(action, "r.code = upper(:room) OR r.id = CAST(:id AS uuid)", wanted)
                    .orElseThrow(() -> new Refusal(
                            "room_not_found",
                            "There is no such table. It may have closed already."));
            TableSummary table = found.table();
            if (table.rated() && rooms.hasRatingAtStake(actor.account().toString(), found.code())) {
                throw new Refusal(
                        "rated_game", "Your own rating is at stake there, so you cannot close it.");
            }
            log(action, AuditAction.CLOSE_TABLE, table);
        });
    }

    @Override
    public String codeOf(String roomId, String user) {
        Actor actor = jdbi.withHandle(handle -> Actor.require(handle, UUID.fromString(user)));
        return audit.act(actor, action -> {
            Found found = find(action, "r.id = CAST(:id AS uuid)", roomId)
                    .orElseThrow(() -> new Refusal("room_gone", "It has closed."));
            boolean logged = action.transaction()
                    .select(
                            "SELECT EXISTS (SELECT FROM audit_entry WHERE subject_id = ? AND actor_id = ? AND action = 'WATCH_TABLE' AND made_at > ?)",
                            UUID.fromString(found.table().roomId()),
                            actor.account(),
                            action.now().minus(ONE_VISIT))
                    .mapTo(Boolean.class)
                    .one();
            if (!logged) {
                log(action, AuditAction.WATCH_TABLE, found.table());
            }
            return found.code();
        });
    }

    @Override
    public boolean isStillAllowed(String user) {
        return community.isAdmin(user);
    }

    private static Optional<Found> find(AuditLog.Action action, String condition, String wanted) {
        return read(action.transaction()
                        .createQuery(SELECT.formatted("(" + condition + ")"))
                        .bind("room", wanted)
                        .bind("admin", action.actor().account())
                        .bind("id", Uuids.parse(wanted).orElse(null)))
                .stream()
                .findFirst();
    }

    private void log(AuditLog.Action action, AuditAction deed, TableSummary table) {
        action.log(
                deed,
                UUID.fromString(table.roomId()),
                playersOf(table),
                games.nameOf(table.game()));
    }

    /** The log names a table by its players, since its code could open a later table. */
    private static String playersOf(TableSummary table) {
        List<String> names = table.players().stream().map(User::name).toList();
        if (names.isEmpty()) {
            return "nobody";
        }
        return names.size() <= NAMES_LOGGED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, NAMES_LOGGED)) + " and "
                        + (names.size() - NAMES_LOGGED) + " more";
    }

    private static TableKind kindOf(String room, @Nullable String advert) {
        if (!room.equals("TABLE")) {
            return TableKind.valueOf(room);
        }
        return advert == null
                ? TableKind.PRIVATE
                : advert.equals("listed") ? TableKind.PUBLIC : TableKind.QUICK;
    }

    private static List<Found> read(Query query) {
        return query.map((row, context) -> {
                    var ids = (String[]) row.getArray("ids").getArray();
                    var names = (String[]) row.getArray("names").getArray();
                    var avatars = (String[]) row.getArray("avatars").getArray();
                    var bots = (Boolean[]) row.getArray("bots").getArray();
                    String advert = row.getString("kind");
                    String code = row.getString("code");
                    var table = new TableSummary(
                            row.getBoolean("code_known") ? code : null,
                            row.getString("id"),
                            row.getString("game"),
                            RoomStatus.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                            kindOf(row.getString("room_kind"), advert),
                            row.getBoolean("has_password"),
                            row.getBoolean("rated"),
                            row.getObject("turn_hours") != null,
                            IntStream.range(0, ids.length)
                                    .mapToObj(i -> new User(
                                            ids[i], names[i], avatars[i], bots[i] ? true : null))
                                    .toList(),
                            row.getTimestamp("created_at").getTime(),
                            row.getTimestamp("active_at").getTime());
                    return new Found(code, table);
                })
                .list();
    }
}
