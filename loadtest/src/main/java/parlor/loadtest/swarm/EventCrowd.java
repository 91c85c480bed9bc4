package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SeenView;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.EventStart;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.server.ServerMessage.ErrorReply;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The people of one event, who follow it from table to table with no pause, and then hold another.
 */
final class EventCrowd extends Table {
    private final EventPlan plan;

    /** Those who have a seat in this round, and have yet to be shown their table. */
    private final Set<String> onTheirWay = new HashSet<>();

    private final Set<String> roundsRooms = new HashSet<>();
    private @Nullable String code;
    private boolean started;
    private int round;
    private long lastMoveNanos;
    private long roundEndedNanos;

    EventCrowd(Run run, int number, SplittableRandom random) {
        super(run, number, requireNonNull(run.plan.events()).game(), random);
        plan = run.plan.events();
    }

    @Override
    void open() {
        SimulatedPlayer organiser = players.get(0);
        organiser.send(new EventCreate(
                organiser.newId(),
                game.game(),
                plan.format(),
                run.plan.options().get(game.game()),
                plan.rounds(),
                plan.hands(),
                null,
                null,
                0));
    }

    @Override
    void acknowledged(SimulatedPlayer player, ClientMessage message, String room) {
        if (message instanceof EventCreate) {
            code = room;
            started = false;
            round = 0;
            players.forEach(this::connected);
        }
    }

    @Override
    void connected(SimulatedPlayer player) {
        if (code != null) {
            player.send(new EventJoin(player.newId(), code, null, null, null));
        }
    }

    @Override
    void refused(ClientMessage message, ErrorReply error) {
        super.refused(message, error);
        if (message instanceof EventCreate) {
            run.fatal = "The server cannot hold this event: " + error.message();
        }
    }

    @Override
    boolean isPlaying() {
        return round > 0;
    }

    @Override
    void heardOfEvent(SimulatedPlayer player, JsonNode info) {
        if (code == null || !code.equals(info.path("event").asText())) {
            return;
        }
        switch (info.path("status").asText()) {
            case "lobby" -> startOnceAllHaveJoined(code, info);
            case "finished" -> holdAnother(code);
            default -> {
                if (info.path("round").asInt() > round) {
                    noteRound(info);
                }
                String room = info.path("you").path("room").textValue();
                if (room != null && !player.isAt(room)) {
                    player.getUp();
                    player.sit(room);
                }
            }
        }
    }

    private void startOnceAllHaveJoined(String event, JsonNode info) {
        if (started || info.path("standings").size() < players.size()) {
            return;
        }
        started = true;
        if (info.hasNonNull("objection")) {
            run.fatal = "The server cannot hold this event: "
                    + info.get("objection").asText();
        } else {
            SimulatedPlayer organiser = players.get(0);
            organiser.send(new EventStart(organiser.newId(), event));
        }
    }

    private void noteRound(JsonNode info) {
        endRound();
        round = info.path("round").asInt();
        roundEndedNanos = lastMoveNanos;
        info.path("tables").forEach(table -> roundsRooms.add(table.path("room").asText()));
        info.path("schedule")
                .path(round - 1)
                .forEach(table -> table.forEach(seat -> {
                    if (seat.isTextual()) {
                        onTheirWay.add(seat.asText());
                    }
                }));
    }

    private void endRound() {
        counts.matches().add(roundsRooms.size());
        roundsRooms.clear();
        timeUnfinishedChange();
    }

    @Override
    void moving() {
        lastMoveNanos = System.nanoTime();
    }

    @Override
    void progressed(SimulatedPlayer player, SeenView view) {
        super.progressed(player, view);
        if (roundsRooms.contains(view.room())
                && onTheirWay.remove(player.userId)
                && onTheirWay.isEmpty()
                && round > 1) {
            run.counters.roundChanges.recordSince(roundEndedNanos);
        }
    }

    /** Someone who never reached their table counts with the time that they have waited so far. */
    private void timeUnfinishedChange() {
        if (!onTheirWay.isEmpty() && round > 1) {
            run.counters.roundChanges.recordSince(roundEndedNanos);
        }
        onTheirWay.clear();
    }

    @Override
    void finish() {
        super.finish();
        timeUnfinishedChange();
    }

    private void holdAnother(String event) {
        endRound();
        code = null;
        run.counters.events.increment();
        countMatch();
        for (SimulatedPlayer player : players) {
            player.getUp();
            player.send(new RoomDetach(player.newId(), event));
        }
        after(thinkNanos(), () -> {
            if (!run.windingDown) {
                open();
            }
        });
    }
}
