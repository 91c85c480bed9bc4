package parlor.server.community;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Codec;
import parlor.protocol.Restriction;
import parlor.protocol.server.ServerMessage.ServerChanged;
import parlor.server.messaging.client.LocalBroadcast;
import parlor.server.storage.Times;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the {@link Community} from the database, and tells this server's sockets what has changed.
 * It blocks.
 */
public record CommunityLoader(Jdbi jdbi, Community community, LocalBroadcast sockets)
        implements Runnable {
    private static final Codec CODEC = new Codec();

    @Override
    public synchronized void run() {
        Community.Stored before = community.stored();
        Community.Stored now = jdbi.withHandle(CommunityLoader::read);
        community.update(now);
        if (!Objects.equals(before.settings(), now.settings())) {
            sockets.sendToAll(CODEC.encode(new ServerChanged(community.info())));
        }
        Stream.of(
                        before.admins(),
                        now.admins(),
                        before.mutes().keySet(),
                        now.mutes().keySet())
                .flatMap(Set::stream)
                .distinct()
                .filter(user -> before.admins().contains(user) != now.admins().contains(user)
                        || !Objects.equals(before.mutes().get(user), now.mutes().get(user)))
                .forEach(user -> sockets.sendToUser(user, CODEC.encode(community.statusOf(user))));
    }

    private static Community.Stored read(Handle handle) {
        return new Community.Stored(
                new SettingsStore(handle).find().orElse(null),
                handle.select("SELECT id FROM account WHERE admin")
                        .mapTo(String.class)
                        .set(),
                handle.select(
                                "SELECT id, mute_reason, muted_until FROM account WHERE muted_at IS NOT NULL")
                        .map((row, context) -> Map.entry(
                                row.getString("id"),
                                new Restriction(
                                        row.getString("mute_reason"),
                                        Times.millis(row, "muted_until"))))
                        .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
