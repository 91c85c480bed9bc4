package parlor.server.rooms;

import parlor.server.rooms.play.MatchDriver;
import parlor.server.rooms.policy.Advertiser;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.presence.Attendance;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.views.ViewPublisher;

/** Ends each input to a room by bringing its clocks, bots, seats and viewers up to date. */
final class RoomUpdater {
    private static final int NEVER = -1;

    private final RoomState state;
    private final MatchDriver match;
    private final TablePolicy policy;
    private final Attendance attendance;
    private final RatingCheck rating;
    private final Advertiser advertiser;
    private final RoomExpiry expiry;
    private final ViewPublisher publisher;

    /**
     * The state's revision at the last full update, unless that left someone absent or idle, or the
     * table is a daily one.
     */
    private int upToDateRevision = NEVER;

    RoomUpdater(
            RoomState state,
            MatchDriver match,
            TablePolicy policy,
            Attendance attendance,
            RatingCheck rating,
            Advertiser advertiser,
            RoomExpiry expiry,
            ViewPublisher publisher) {
        this.state = state;
        this.match = match;
        this.policy = policy;
        this.attendance = attendance;
        this.rating = rating;
        this.advertiser = advertiser;
        this.expiry = expiry;
        this.publisher = publisher;
    }

    String game() {
        return state.game().id();
    }

    boolean isDaily() {
        return state.schedule().isDaily();
    }

    void updateAll() {
        // This comes first, since it may send away the last of those who kept the match running.
        policy.appointHost();
        boolean running = match.pauseOrResume(expiry.isExpired());
        attendance.absences().review(running);
        policy.review(!match.isHalted() && !expiry.isExpired());
        rating.review(policy::nextPlayers);
        match.followQuestion();
        if (!expiry.isExpired()) {
            attendance.reviewNotices();
        }
        publisher.noteLooks();
        match.endInput();
        advertiser.review(policy.advert());
        if (!match.isHalted()) {
            expiry.playOutIfStalled();
        }
        publisher.publishAll();
        upToDateRevision = attendance.isComplete() && !isDaily() && !match.hasIdlePlayer()
                ? state.revision()
                : NEVER;
    }

    /**
     * Nearly every input is a move that changes only play, and so can skip members, seats and
     * {@code room.info}.
     */
    void updateAfterMove() {
        if (upToDateRevision == state.revision()) {
            policy.afterMove();
            match.followQuestion();
            match.endInput();
            publisher.publishViews();
        } else {
            updateAll();
        }
    }

    /** While a room is halted every clock stops, and afterwards each starts again in full. */
    void setHalted(boolean halt) {
        if (halt != match.isHalted()) {
            match.setHalted(halt);
            updateAll();
        }
    }

    /** A freeze of the server costs nobody any time, just as an outage of the database does not. */
    void resumeAfter(long downtimeMillis) {
        boolean wasHalted = match.isHalted();
        // Halting stops each clock where it was, before the lost time is taken off.
        setHalted(true);
        match.addDowntime(downtimeMillis);
        setHalted(wasHalted);
    }

    /**
     * Has the next update write the advert again, since the matchmaker acted on one that was out of
     * date.
     */
    void repeatAdvert() {
        advertiser.repeat();
    }

    /**
     * Has the next update ask again whether the match would be rated, as a guest may have
     * registered.
     */
    void recheckRating() {
        rating.askAgain();
    }

    boolean isRatingPending() {
        return rating.isPending();
    }
}
