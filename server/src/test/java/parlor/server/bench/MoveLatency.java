package parlor.server.bench;

import static java.util.Objects.requireNonNull;

import parlor.protocol.SeatView;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.ParlorClient;
import parlor.server.testing.PlayerSocket;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Measures, on an otherwise idle server, the time from sending a move until all four players at a
 * Spades table have the view that shows it. Arguments: the server's URL, and how many moves.
 */
public final class MoveLatency {
    private static final int SEATS = 4;

    /** Long enough that the server is idle again before each move. */
    private static final Duration THINK = Duration.ofMillis(50);

    /** Played without a pause between the two measurements, for the JIT compilers. */
    private static final int WARM_UP_MOVES = 5000;

    private record Arrival(int seat, RoomView view, long nanos) {}

    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
    private final List<PlayerSocket> sockets = new ArrayList<>();
    private final String room;
    private Optional<SeatView> next = Optional.empty();

    private MoveLatency(ParlorClient client) throws IOException, InterruptedException {
        for (int i = 0; i < SEATS; i++) {
            int seat = i;
            sockets.add(client.connect(client.guest("Latency " + seat), (message, json) -> {
                if (message instanceof RoomView view) {
                    arrivals.add(new Arrival(seat, view, System.nanoTime()));
                }
            }));
        }
        room = requireNonNull(
                send(0, new RoomCreate(PlayerSocket.newId(), "spades", null, null, null))
                        .room());
        for (int seat = 1; seat < SEATS; seat++) {
            send(seat, new RoomJoin(PlayerSocket.newId(), room, null, null, null));
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length != 2 || !arguments[1].matches("[1-9]\\d{0,5}")) {
            System.err.println(
                    "Give the server's URL and a number of moves, such as http://127.0.0.1:8080 500.");
            System.exit(2);
        }
        var table = new MoveLatency(new ParlorClient(URI.create(arguments[0])));
        int moves = Integer.parseInt(arguments[1]);
        Measuring.report("As found, " + moves + " moves", table.play(moves, THINK));
        table.play(WARM_UP_MOVES, Duration.ZERO);
        Measuring.report("Warmed up, " + moves + " moves", table.play(moves, THINK));
        table.leave();
    }

    /** Gives the milliseconds that each move took to show. */
    private double[] play(int moves, Duration think) throws IOException, InterruptedException {
        var millis = new double[moves];

        for (int i = 0; i < moves; i++) {
            if (next.isEmpty()) {
                send(0, new RoomStart(PlayerSocket.newId(), room));
                next = toMove(nextViews());
            }
            SeatView mover = next.orElseThrow();
            Thread.sleep(think.toMillis());
            long sent = System.nanoTime();
            send(
                    mover.seat(),
                    new RoomMove(
                            PlayerSocket.newId(),
                            room,
                            mover.step(),
                            requireNonNull(mover.legal()).get(0)));
            List<Arrival> views = nextViews();
            millis[i] = (views.stream().mapToLong(Arrival::nanos).max().orElseThrow() - sent) / 1e6;
            next = toMove(views);
        }
        return millis;
    }

    private void leave() {
        for (int seat = 0; seat < SEATS; seat++) {
            send(seat, new RoomLeave(PlayerSocket.newId(), room));
            sockets.get(seat).close();
        }
    }

    private static Optional<SeatView> toMove(List<Arrival> views) {
        return views.stream()
                .map(arrival -> requireNonNull(arrival.view().you()))
                .filter(you -> !requireNonNull(you.legal()).isEmpty())
                .findFirst();
    }

    private List<Arrival> nextViews() throws IOException, InterruptedException {
        var views = new ArrayList<Arrival>();
        while (views.size() < SEATS) {
            Arrival arrival = arrivals.poll(10, TimeUnit.SECONDS);
            if (arrival == null) {
                throw new IOException("A view did not arrive within ten seconds.");
            }
            views.add(arrival);
        }
        return views;
    }

    private Ack send(int seat, ClientMessage message) {
        return Measuring.acked(sockets.get(seat).send(message));
    }
}
