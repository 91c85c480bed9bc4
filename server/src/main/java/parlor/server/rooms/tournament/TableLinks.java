package parlor.server.rooms.tournament;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.TableProgress;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.presence.Absences;
import parlor.server.time.Alarm;
import parlor.server.tournaments.Round;
import parlor.server.tournaments.TableOrders;
import parlor.server.tournaments.TableReport;
import parlor.server.tournaments.TableResult;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;
import parlor.server.tournaments.draw.Draw;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Keeps a tournament and its tables in step, wherever they are. Any message can be lost with a
 * node, so orders are repeated until the table has reported its result, and repeats change nothing.
 * An order also loads a table that nobody has come to.
 */
final class TableLinks {
    static final Duration INTERVAL = Duration.ofSeconds(10);

    /** Three minutes of them. By then its game keeps failing, or it has been deleted. */
    private static final int UNANSWERED_BEFORE_LOST = 18;

    /** What is known of one table, since this room was loaded. */
    private static final class Link {
        @Nullable
        TableOrders sent;

        TableProgress progress = new TableProgress(0, List.of());
        int unanswered;
    }

    private final TournamentLog log;
    private final Absences absences;
    private final Outbox outbox;
    private final RoomSender rooms;
    private final Alarm repeat;
    private final Supplier<List<String>> kicked;
    private final Map<UUID, Link> links = new HashMap<>();

    TableLinks(
            TournamentLog log,
            Absences absences,
            Outbox outbox,
            RoomSender rooms,
            Alarm repeat,
            Supplier<List<String>> kicked) {
        this.kicked = kicked;
        this.log = log;
        this.absences = absences;
        this.outbox = outbox;
        this.rooms = rooms;
        this.repeat = repeat;
    }

    void hear(TableReport report) {
        List<Round.Table> tables = currentTables();
        for (int number = 0; number < tables.size(); number++) {
            if (tables.get(number).id().equals(report.table())
                    && tables.get(number).result() == null) {
                Link link = linkTo(tables.get(number));
                link.unanswered = 0;
                link.progress = new TableProgress(report.hands(), report.scores());
                if (report.result() != null) {
                    count(number, report.result(), log.tournament().isLastRoundCalled());
                }
            }
        }
    }

    /** Goes on without the results that are missing. */
    void giveUpAll() {
        for (int number = 0; number < currentTables().size(); number++) {
            if (currentTables().get(number).result() == null) {
                count(number, TableResult.UNPLAYED, true);
            }
        }
    }

    private void count(int table, TableResult result, boolean ending) {
        Tournament tournament = log.tournament();
        log.record(new TournamentChange.TableEnded(
                table,
                result,
                tournament.isKnockout() ? through(table, result, ending) : List.of()));
    }

    /**
     * A side that has left forfeits, whatever its bots did. Among equals the order of the draw
     * decides, but only if the bracket needs it to go on: otherwise they tie.
     */
    private List<Integer> through(int table, TableResult result, boolean ending) {
        Tournament tournament = log.tournament();
        Draw draw = tournament.currentRound().draw();
        List<Integer> sides = draw.tables().get(table);
        Comparator<Integer> order = Comparator.comparing(
                        (Integer side) -> !tournament.canPlay(side))
                .thenComparing(
                        side -> result.counts() ? result.places().get(sides.indexOf(side)) : 0);
        List<Integer> ranked =
                sides.stream().filter(side -> side != Draw.BOT).sorted(order).toList();
        List<Integer> best = ranked.stream().limit(draw.advancing().get(table)).toList();
        return ending
                ? ranked.stream()
                        .filter(side -> order.compare(side, best.get(best.size() - 1)) <= 0)
                        .toList()
                : best;
    }

    /** Sends the orders that have changed. While the room is not running it waits for nothing. */
    void review(boolean running, boolean attended) {
        List<Round.Table> tables = currentTables();
        links.keySet().retainAll(tables.stream().map(Round.Table::id).toList());
        if (!running || !log.tournament().isInRound()) {
            repeat.cancel();
            links.values().forEach(link -> link.sent = null);
            return;
        }
        for (int number = 0; number < tables.size(); number++) {
            Round.Table table = tables.get(number);
            TableOrders orders = table.result() == null ? ordersFor(number, attended) : null;
            if (orders != null && !orders.equals(linkTo(table).sent)) {
                linkTo(table).sent = orders;
                outbox.afterCommit(() -> rooms.send(table.code(), new RoomCommand.Direct(orders)));
            }
        }
        if (!repeat.isSet()) {
            repeat.set(INTERVAL.toMillis(), this::sendAgain);
        }
    }

    /** The review that follows does the sending. */
    private void sendAgain() {
        List<Round.Table> tables = currentTables();
        for (int number = 0; number < tables.size(); number++) {
            Link link = linkTo(tables.get(number));
            link.sent = null;
            if (tables.get(number).result() == null && ++link.unanswered > UNANSWERED_BEFORE_LOST) {
                count(number, TableResult.UNPLAYED, log.tournament().isLastRoundCalled());
            }
        }
    }

    private TableOrders ordersFor(int table, boolean attended) {
        Tournament tournament = log.tournament();
        List<TableOrders.Seat> seats = tournament.seatsAt(table).stream()
                .map(tournament::place)
                .map(place -> {
                    User player = place.player();
                    return new TableOrders.Seat(
                            player,
                            place.playerNumber(),
                            player != null && absences.isLongOffline(player.id()));
                })
                .toList();
        return new TableOrders(
                currentTables().get(table).id(),
                seats,
                tournament.arrangement().turnSeconds(),
                tournament.isHurried(),
                attended || tournament.isHurried(),
                kicked.get());
    }

    List<TableProgress> progress() {
        return currentTables().stream().map(table -> linkTo(table).progress).toList();
    }

    private Link linkTo(Round.Table table) {
        return links.computeIfAbsent(table.id(), id -> new Link());
    }

    private List<Round.Table> currentTables() {
        return log.tournament().rounds().isEmpty()
                ? List.of()
                : log.tournament().currentRound().tables();
    }
}
