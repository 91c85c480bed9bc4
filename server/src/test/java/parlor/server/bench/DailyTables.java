package parlor.server.bench;

import static parlor.server.testing.PlayerSocket.newId;

import parlor.protocol.Pace;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.PlayerSocket;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/**
 * Starts daily tables of Spades through the public protocol, and leaves them waiting. Arguments:
 * the server's URL, and how many tables.
 */
public final class DailyTables {
    private static final int SEATS = 4;
    private static final int TABLES_PER_PERSON = 100;
    private static final int GROUPS_AT_ONCE = 8;

    private DailyTables() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 2 || !arguments[1].matches("[1-9]\\d{0,6}")) {
            System.err.println(
                    "Give the server's URL and a number of tables, such as http://127.0.0.1:8080 100000.");
            System.exit(2);
        }
        var client = new ParlorClient(URI.create(arguments[0]));
        int tables = Integer.parseInt(arguments[1]);
        var groups = new ArrayList<Callable<Void>>();
        for (int left = tables; left > 0; left -= TABLES_PER_PERSON) {
            int share = Math.min(left, TABLES_PER_PERSON);
            groups.add(() -> {
                startTables(client, share);
                return null;
            });
        }
        long began = System.nanoTime();
        ExecutorService threads = Executors.newFixedThreadPool(GROUPS_AT_ONCE);
        try {
            for (Future<Void> group : threads.invokeAll(groups)) {
                group.get();
            }
        } finally {
            threads.shutdownNow();
        }
        System.out.printf(
                Locale.ROOT, "%,d tables in %.0f s%n", tables, (System.nanoTime() - began) / 1e9);
    }

    private static void startTables(ParlorClient client, int tables)
            throws IOException, InterruptedException {
        var sockets = new ArrayList<PlayerSocket>();
        for (int seat = 0; seat < SEATS; seat++) {
            sockets.add(client.connect(client.guest("Daily " + seat), (message, json) -> {}));
        }
        PlayerSocket host = sockets.get(0);
        for (int i = 0; i < tables; i++) {
            String room = Measuring.acked(host.send(new RoomCreate(
                            newId(),
                            "spades",
                            null,
                            null,
                            null,
                            null,
                            null,
                            Pace.DAILY,
                            null,
                            null,
                            null)))
                    .room();
            sendAll(sockets.subList(1, SEATS), () -> new RoomJoin(newId(), room, null, null, null));
            Measuring.acked(host.send(new RoomStart(newId(), room)));
            sendAll(sockets, () -> new RoomDetach(newId(), room));
        }
        sockets.forEach(PlayerSocket::close);
    }

    private static void sendAll(List<PlayerSocket> sockets, Supplier<ClientMessage> message) {
        sockets.stream()
                .map(socket -> socket.send(message.get()))
                .toList()
                .forEach(Measuring::acked);
    }
}
