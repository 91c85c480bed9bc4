package parlor.server.rooms.seats;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.BotLevel;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** Seats, names and removes a room's bots. Each check comes before any change. */
public record BotSeats(RoomState state, EventRecorder recorder, MatchRunner runner) {
    private static final List<String> NAMES =
            List.of("Alder", "Birch", "Cedar", "Hazel", "Juniper", "Maple", "Rowan", "Willow");

    public void add(@Nullable Integer wanted) {
        runner.requireBetweenMatches();
        if (!state.game().hasBots()) {
            throw new Refusal("no_bots", "This game has no bots.");
        }
        int seat = wanted != null
                ? state.seating().requireSeat(wanted)
                : state.seating().freeSeats().stream()
                        .findFirst()
                        .orElseThrow(() -> new Refusal("room_full", "Every seat is taken."));
        if (!state.seating().isFree(seat)) {
            throw SeatAssigner.seatTaken();
        }
        seat(seat);
    }

    public void remove(int seat) {
        requireChangeable(seat);
        recorder.record(RoomEvent.BotSeated.of(seat, null, BotLevel.EXPERT));
    }

    public void removeAll() {
        List.copyOf(state.seating().bots().keySet()).forEach(this::remove);
    }

    /** When a table shrinks, bots go before any person does, and those that fit move up. */
    public void fitInto(int seats) {
        Seating seating = state.seating();
        for (int seat : new TreeSet<>(seating.bots().keySet()).descendingSet()) {
            if (seating.filledSeats().size() > seats) {
                remove(seat);
            } else if (seat >= seats) {
                var moved = RoomEvent.BotSeated.of(
                        Collections.min(seating.freeSeats()),
                        seating.botAt(seat),
                        seating.botLevelAt(seat));
                remove(seat);
                recorder.record(moved);
            }
        }
    }

    public void setLevel(int seat, BotLevel level) {
        String name = requireChangeable(seat);
        if (level == BotLevel.GENTLE && !state.game().botLevels().contains(level)) {
            throw new Refusal("no_bots", "This game has no gentle bot.");
        }
        recorder.record(RoomEvent.BotSeated.of(seat, name, level));
    }

    private String requireChangeable(int seat) {
        runner.requireBetweenMatches();
        String name = state.seating().botAt(state.seating().requireSeat(seat));
        if (name == null) {
            throw new Refusal("bad_seat", "There is no bot in that seat.");
        }
        return name;
    }

    /** Seats bots until there are this many players. */
    public void fill(int players) {
        int missing = players - state.seating().filledSeats().size();
        state.seating().freeSeats().stream().limit(Math.max(0, missing)).forEach(this::seat);
    }

    public void seat(int seat) {
        var names = new ArrayList<>(NAMES);
        Collections.shuffle(names);
        recorder.record(RoomEvent.BotSeated.of(
                seat,
                names.stream()
                        .filter(name -> !state.seating().isNameTaken(name, null))
                        .findFirst()
                        .orElse("Bot " + (seat + 1)),
                BotLevel.EXPERT));
    }
}
