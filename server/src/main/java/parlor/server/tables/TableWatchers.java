package parlor.server.tables;

import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.server.concurrent.WorkerPool;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.ClientSender;
import parlor.server.messaging.client.ConnectionId;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.Replies;
import parlor.server.storage.Database;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;

/**
 * Keeps this server's sockets that asked for it told of the public tables. While there are any, it
 * reads the database once a second for all of them, and sends each its list if that has changed.
 */
public final class TableWatchers implements MessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(TableWatchers.class);
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private static final class Watcher {
        final String user;

        @Nullable
        Tables shown;

        Watcher(String user) {
            this.user = user;
        }
    }

    private final PublicTables tables;
    private final ClientSender clients;
    private final Replies replies;
    private final Codec codec;
    private final WorkerPool sql;
    private final ScheduledExecutorService loop;
    private final Alarm alarm;

    /** Changed on the sockets' own threads. All else happens on the loop. */
    private final Map<ConnectionId, Watcher> watchers = new ConcurrentHashMap<>();

    private PublicTables.@Nullable Snapshot latest;
    private boolean reading;
    private boolean overdue;

    public TableWatchers(
            PublicTables tables,
            ClientSender clients,
            Replies replies,
            Codec codec,
            WorkerPool sql,
            TimeSource time,
            ScheduledExecutorService loop) {
        this.tables = tables;
        this.clients = clients;
        this.replies = replies;
        this.codec = codec;
        this.sql = sql;
        this.loop = loop;
        this.alarm = new Alarm(time, loop, Runnable::run);
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        var watcher = new Watcher(caller.user().id());
        boolean watch = ((TablesWatch) message).watch();
        if (watch) {
            watchers.put(caller.connection(), watcher);
        } else {
            closed(caller.connection());
        }
        loop.execute(() -> {
            if (watch && !alarm.isSet()) {
                tick();
            } else if (watch && latest != null) {
                show(Map.of(caller.connection(), watcher), latest);
            }
            replies.ack(caller, Ack.of(message.id()));
        });
    }

    @Override
    public void closed(ConnectionId connection) {
        watchers.remove(connection);
    }

    private void tick() {
        if (watchers.isEmpty()) {
            latest = null;
        } else {
            alarm.set(INTERVAL.toMillis(), this::tick);
            read();
        }
    }

    private void read() {
        overdue = reading;
        if (reading) {
            return;
        }
        reading = true;
        sql.run(tables::read, this::afterRead, failure -> {
            if (!Database.isOutage(failure)) {
                LOG.warn("Cannot read the public tables", failure);
            }
            afterRead(null);
        });
    }

    private void afterRead(PublicTables.@Nullable Snapshot snapshot) {
        loop.execute(() -> {
            reading = false;
            if (snapshot != null && alarm.isSet()) {
                latest = snapshot;
                show(watchers, snapshot);
                if (overdue) {
                    read();
                }
            }
        });
    }

    private void show(Map<ConnectionId, Watcher> audience, PublicTables.Snapshot snapshot) {
        var encoded = new IdentityHashMap<Tables, byte[]>();
        audience.forEach((connection, watcher) -> {
            Tables list = snapshot.seenBy(watcher.user);
            if (!list.equals(watcher.shown)) {
                clients.send(connection, encoded.computeIfAbsent(list, codec::encode));
            }
            watcher.shown = list;
        });
    }
}
