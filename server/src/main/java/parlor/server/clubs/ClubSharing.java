package parlor.server.clubs;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Handle;

import parlor.games.api.BadOptionException;
import parlor.games.api.Options;
import parlor.protocol.clubs.ClubPack;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.OptionKind;
import parlor.protocol.http.PackKind;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.messaging.room.RoomStore;
import parlor.server.storage.StoredJson;
import parlor.server.storage.UserRows;
import parlor.server.text.Uuids;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** What members have in common: house rules, packs and open tables. Every method blocks. */
public record ClubSharing(GameCatalog games, RoomStore rooms, Community community) {
    static final int MOST_PACKS = 100;

    private static final StoredJson JSON = new StoredJson(List.of());

    @SuppressWarnings("unchecked")
    static Map<String, Map<String, Object>> rulesOf(Handle handle, UUID club) {
        return handle.select(
                        "SELECT game, options FROM club_rules WHERE club_id = ? ORDER BY game",
                        club)
                .map((row, context) -> Map.entry(row.getString("game"), (Map<String, Object>)
                        JSON.read(row.getString("options"), Map.class)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    /** Only what departs from the defaults is kept. A pack is chosen anew for each table. */
    void setRules(ClubAccess access, String id, Map<String, Object> wanted) {
        access.requireOrganiser();
        HostedGame game = games.require(id);
        Options options = read(game, wanted);
        var departures = new LinkedHashMap<String, Object>();
        for (OptionInfo option : game.spec().options()) {
            Object value = requireNonNull(options.values().get(option.name()));
            if (option.pack() == null
                    && option.kind() != OptionKind.CATEGORIES
                    && !value.equals(option.defaultValue())) {
                departures.put(option.name(), value);
            }
        }
        access.handle()
                .execute(
                        "DELETE FROM club_rules WHERE club_id = ? AND game = ?",
                        access.club(),
                        game.id());
        if (!departures.isEmpty()) {
            access.handle()
                    .execute(
                            "INSERT INTO club_rules (club_id, game, options) VALUES (?, ?, ?)",
                            access.club(),
                            game.id(),
                            JSON.write(departures));
        }
    }

    private static Options read(HostedGame game, Map<String, Object> wanted) {
        try {
            return Options.of(game.spec(), wanted);
        } catch (BadOptionException bad) {
            throw new Refusal("bad_option", bad.getMessage());
        }
    }

    static List<ClubPack> packsOf(ClubAccess access) {
        Set<String> blocked = access.blocked();
        return access
                .handle()
                .select("""
                SELECT p.id AS pack, p.name AS title, p.holds, a.id, a.name, a.avatar, a.bot
                FROM club_pack c JOIN pack p ON p.id = c.pack_id JOIN account a ON a.id = c.owner_id
                WHERE c.club_id = ? AND a.banned_at IS NULL ORDER BY p.name_key, p.id""", access.club())
                .map((row, context) -> new ClubPack(
                        row.getString("pack"),
                        row.getString("title"),
                        PackKind.valueOf(row.getString("holds")),
                        UserRows.read(row)))
                .list()
                .stream()
                .filter(pack -> !blocked.contains(pack.owner().id()))
                .toList();
    }

    void sharePack(ClubAccess access, String pack) {
        community.requireUnmuted(access.me().id());
        Handle transaction = access.handle();
        UUID id = Uuids.parse(pack)
                .flatMap(wanted -> transaction
                        .select(
                                "SELECT id FROM pack WHERE id = ? AND owner_id = ? FOR KEY SHARE",
                                wanted,
                                access.me())
                        .mapTo(UUID.class)
                        .findOne())
                .orElseThrow(() -> new Refusal("not_found", "You have no pack with that id."));
        if (transaction
                        .select(
                                "SELECT count(*) FROM club_pack WHERE club_id = ? AND pack_id <> ?",
                                access.club(),
                                id)
                        .mapTo(Integer.class)
                        .one()
                >= MOST_PACKS) {
            throw new Refusal("club_full", "A club can share at most " + MOST_PACKS + " packs.");
        }
        transaction.execute(
                "INSERT INTO club_pack (club_id, pack_id, owner_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                access.club(),
                id,
                access.me());
    }

    /** Its owner may, and so may an organiser. */
    void stopSharingPack(ClubAccess access, String pack) {
        for (UUID id : Uuids.parse(pack).stream().toList()) {
            access.handle()
                    .select(
                            "DELETE FROM club_pack WHERE club_id = ? AND pack_id = ? RETURNING owner_id",
                            access.club(),
                            id)
                    .mapTo(String.class)
                    .findOne()
                    .filter(owner -> !owner.equals(access.me().id()))
                    .ifPresent(another -> access.requireOrganiser());
        }
    }

    /** Puts a room that this member opened on the club's page. A room is in one club at most. */
    void listRoom(ClubAccess access, String code) {
        UUID room = rooms.idOf(code)
                .flatMap(id -> access.handle()
                        .select(
                                "SELECT id FROM room WHERE id = ? AND created_by = ? FOR KEY SHARE",
                                id,
                                access.me())
                        .mapTo(UUID.class)
                        .findOne())
                .orElseThrow(() -> new Refusal(
                        "room_not_found", "You have opened no table or event with that code."));
        access.handle()
                .execute(
                        "INSERT INTO club_room (room_id, club_id, counts) VALUES (?, ?, ?) ON CONFLICT (room_id) DO UPDATE SET (club_id, counts) = (excluded.club_id, excluded.counts)",
                        room,
                        access.club(),
                        access.organiser());
    }

    /** Leaves out a table at which a block would keep this member from sitting. */
    static List<UUID> roomsOf(ClubAccess access) {
        return access.handle()
                .createQuery("""
                SELECT id FROM club_room JOIN room ON id = room_id
                WHERE club_id = :club AND NOT (kind = 'TABLE' AND EXISTS (
                    SELECT FROM room_seat s WHERE s.room_id = id AND s.account_id = ANY (CAST(:blocked AS uuid[]))))
                ORDER BY created_at DESC LIMIT 50""")
                .bind("club", access.club())
                .bindArray("blocked", String.class, access.blocked())
                .mapTo(UUID.class)
                .list();
    }
}
