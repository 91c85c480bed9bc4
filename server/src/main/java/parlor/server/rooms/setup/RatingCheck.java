package parlor.server.rooms.setup;

import org.jspecify.annotations.Nullable;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Options;
import parlor.protocol.http.Measure;
import parlor.protocol.server.Unrated;
import parlor.protocol.server.UnratedReason;
import parlor.server.errors.Refusal;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;
import parlor.server.storage.Database;
import parlor.server.time.Alarm;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Works out whether a room's next match will be rated. The lobby shows the answer, and the match
 * starts under the same one.
 */
public final class RatingCheck {
    private static final Duration RETRY = Duration.ofMillis(500);

    /** The day's limit on games together lapses with time alone. */
    private static final Duration REPEATS_STALE_AFTER = Duration.ofMinutes(1);

    /** What the database's answer depends on. Each match played may change it. */
    private record Query(String game, Set<String> players, int view) {}

    private final RoomState state;
    private final Viewers viewers;
    private final Outbox outbox;
    private final TableQueries queries;
    private final RoomExecutor executor;
    private final Alarm recheck;

    private @Nullable Query asked;
    private boolean pending;
    private boolean stale;
    private boolean known;
    private @Nullable Unrated objection;

    public RatingCheck(
            RoomState state,
            Viewers viewers,
            Outbox outbox,
            TableQueries queries,
            RoomExecutor executor) {
        this.state = state;
        this.viewers = viewers;
        this.outbox = outbox;
        this.queries = queries;
        this.executor = executor;
        this.recheck = executor.newAlarm();
    }

    /** Brings the answer up to date with the room, asking the database if it has to. */
    public void review(Supplier<List<String>> nextPlayers) {
        boolean applies = !state.isPlaying() && state.game().spec().measure() == Measure.RATING;
        List<String> players = applies ? nextPlayers.get() : List.of();
        Unrated plain = applies ? objectionInRoom(players) : null;
        if (!applies || plain != null) {
            asked = null;
            pending = false;
            known = false;
            objection = plain;
            recheck.cancel();
            return;
        }
        var query = new Query(state.game().id(), Set.copyOf(players), state.view());
        if (!query.equals(asked)) {
            known = false;
            objection = null;
            ask(query);
        } else if (stale) {
            ask(query);
        }
    }

    private @Nullable Unrated objectionInRoom(List<String> players) {
        if (state.schedule().isDaily()) {
            return new Unrated(UnratedReason.DAILY, List.of());
        }
        if (state.game().rules() instanceof ChecksOptions checks
                && !checks.allowsRating(new Options(state.settings().options()))) {
            return new Unrated(UnratedReason.RULES, List.of());
        }
        boolean withBots = players.stream().anyMatch(state.seating()::isBotAccount)
                || (!state.seating().bots().isEmpty()
                        && players.size() < state.seating().capacity());
        if (withBots || players.size() < Math.max(2, state.usualMinPlayers())) {
            return new Unrated(UnratedReason.SEATS, List.of());
        }
        List<String> offline =
                players.stream().filter(user -> !viewers.isOnline(user)).toList();
        return offline.isEmpty() ? null : new Unrated(UnratedReason.OFFLINE, offline);
    }

    private void ask(Query query) {
        asked = query;
        pending = true;
        stale = false;
        // The match that has just ended must be among those counted.
        outbox.afterCommit(() -> queries.ratingObjection(
                query.game(),
                query.players(),
                found -> executor.post(() -> answered(query, found.orElse(null))),
                failure -> executor.post(() -> failed(failure))));
    }

    private void answered(Query query, @Nullable Unrated found) {
        if (query.equals(asked)) {
            pending = false;
            objection = found;
            known = true;
            if (found != null && found.reason() == UnratedReason.REPEATS) {
                recheck.set(REPEATS_STALE_AFTER.toMillis(), this::askAgain);
            }
        }
    }

    private void failed(RuntimeException failure) {
        if (!(failure instanceof Refusal) && !Database.isOutage(failure)) {
            throw new IllegalStateException("Cannot tell whether a match is rated", failure);
        }
        recheck.set(RETRY.toMillis(), this::askAgain);
    }

    /** For when the database's answer may have changed, as when a guest has registered. */
    public void askAgain() {
        stale = true;
    }

    /** While this is true, no match may start. */
    public boolean isPending() {
        return pending;
    }

    public boolean isNextRated() {
        return known && objection == null;
    }

    /**
     * Null if the next match will be rated, if its game has no ratings, or if it is too soon to
     * say.
     */
    @Nullable
    public Unrated objection() {
        return objection;
    }
}
