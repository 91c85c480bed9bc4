package parlor.server.rooms.tournament;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.RoomStatus;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.policy.Deadlines;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;
import parlor.server.tournaments.draw.Draw;
import parlor.server.tournaments.results.FinishedTournament;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** Takes a tournament from each round to the next by itself, and stores its result at the end. */
record RoundRunner(
        UUID id,
        RoomState state,
        TournamentLog log,
        TableOpener opener,
        Viewers viewers,
        Outbox outbox,
        TableNotices notices,
        Deadlines deadlines,
        TimeSource time) {
    /** The wait after this many rounds. */
    private record Pause(int rounds, int seconds) {}

    /**
     * Whether any player has it open. Without one it stands still, so that a hall whose Wi-Fi has
     * failed does not come back to an event that bots have played.
     */
    boolean isAttended() {
        List<User> players = log.tournament().players();
        boolean onlyBots = players.stream().allMatch(User::automated);
        return players.isEmpty()
                || players.stream()
                        .anyMatch(player ->
                                viewers.isOnline(player.id()) && (onlyBots || !player.automated()));
    }

    void review(boolean running) {
        Tournament tournament = log.tournament();
        if (running && tournament.status() == RoomStatus.PLAYING) {
            drawIfNeeded();
            if (!tournament.isInRound() && log.planner().roundsToCome(tournament) == 0) {
                finish();
            } else if (!tournament.isInRound()
                    && !tournament.arrangement().paused()
                    && isAttended()
                    && deadlines.isOver(pause(), pauseLength())) {
                beginRound();
            }
        }
        deadlines.endReview();
    }

    private void drawIfNeeded() {
        List<Draw> plan = log.tournament().plan().isEmpty()
                ? log.planner().draw(log.tournament())
                : List.of();
        if (!plan.isEmpty()) {
            log.record(new TournamentChange.Drawn(plan));
        }
    }

    void beginRound() {
        drawIfNeeded();
        Tournament tournament = log.tournament();
        opener.beginRound(tournament.plan().get(0));
        for (int table = 0; table < tournament.currentRound().tables().size(); table++) {
            tournament.seatsAt(table).stream()
                    .map(place -> tournament.place(place).player())
                    .filter(Objects::nonNull)
                    .forEach(player -> notices.roundBegins(player.id()));
        }
    }

    /** One in which nothing was played is kept in nobody's history. */
    void finish() {
        log.record(new TournamentChange.Ended(time.nowMillis()));
        if (log.tournament().hasResults()) {
            outbox.store(new Write.KeepTournament(FinishedTournament.of(
                    id,
                    state.game().id(),
                    state.settings().options(),
                    log.tournament(),
                    state.seating().owner())));
        }
    }

    /** When the pause ends, by the steady clock; null unless it is running. */
    @Nullable
    Long pauseEndsAt() {
        return log.tournament().isInRound() ? null : deadlines.deadline(pause());
    }

    @Nullable
    Countdown countdown() {
        return pauseEndsAt() == null ? null : deadlines.countdown(pause(), pauseLength());
    }

    private Pause pause() {
        return new Pause(
                log.tournament().rounds().size(), log.tournament().arrangement().pauseSeconds());
    }

    private Duration pauseLength() {
        return Duration.ofSeconds(pause().seconds());
    }
}
