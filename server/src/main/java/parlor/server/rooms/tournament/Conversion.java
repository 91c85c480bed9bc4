package parlor.server.rooms.tournament;

import parlor.protocol.EventFormat;
import parlor.protocol.User;
import parlor.protocol.server.CloseReason;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.Arrangement;
import parlor.server.tournaments.Planner;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a table into an event, which keeps its code, its people and its chat. */
public record Conversion(
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        MatchRunner runner,
        BotSeats bots,
        SpeechRules speech) {
    public void toEvent(EventFormat format) {
        runner.requireBetweenMatches();
        if (state.seating().isHostLent()) {
            throw new Refusal(
                    "not_host", "You are only standing in, so that has to wait for the host.");
        }
        Arrangement arrangement = Arrangement.usual(format)
                .adopting(state.game(), Map.of(), state.settings().options());
        new Planner(state.game(), state.settings().options(), arrangement).requirePlayable();
        List<String> people = Stream.of(
                        state.seating().players().values().stream(),
                        state.queue().waiting().stream(),
                        state.seating().members().stream().map(User::id))
                .flatMap(some -> some)
                .distinct()
                .limit(Tournament.MOST_PLAYERS)
                .toList();
        if (speech.filter() != null && state.isPublic()) {
            // Strangers who came by the public list are still here.
            recorder.record(new RoomEvent.Filtered(true));
        }
        recorder.record(new RoomEvent.Listed(false));
        recorder.record(new RoomEvent.Paced(0));
        bots.removeAll();
        runner.changeGame(state.game());
        recorder.record(
                new RoomEvent.TournamentChanged(new TournamentChange.Arranged(arrangement)));
        for (int place = 0; place < people.size(); place++) {
            recorder.record(new RoomEvent.Seated(people.get(place), null));
            recorder.record(new RoomEvent.Queued(people.get(place), place));
        }
        viewers.dismiss(viewer -> true, CloseReason.EVENT);
    }
}
