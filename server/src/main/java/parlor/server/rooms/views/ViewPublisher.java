package parlor.server.rooms.views;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.SeatView;
import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.protocol.server.RoomInfo;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.RoomView;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.Spectator;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.Hints;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Scoreboard;
import parlor.server.rooms.state.Seating;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** After each input, sends each viewer the info and view that have changed for them. */
public final class ViewPublisher {
    private static final byte[] YOU = ",\"you\":".getBytes(UTF_8);

    private final StoredRoom room;
    private final String roomId;
    private final String baseUrl;
    private final RoomState state;
    private final Viewers viewers;
    private final Outbox outbox;
    private final QuestionClock clock;
    private final Absences absences;
    private final Codec codec;
    private final SeatRotation rotation;
    private final RatingCheck rating;
    private final Catalog catalog;
    private Scoreboard scoresShown;
    private @Nullable RoomInfo infoShown;
    private int viewShown;

    public ViewPublisher(
            StoredRoom room,
            RoomState state,
            Viewers viewers,
            Outbox outbox,
            QuestionClock clock,
            Absences absences,
            SeatRotation rotation,
            RatingCheck rating,
            Surroundings world) {
        this.room = room;
        this.roomId = room.id().toString();
        this.baseUrl = world.baseUrl();
        this.state = state;
        this.viewers = viewers;
        this.outbox = outbox;
        this.clock = clock;
        this.absences = absences;
        this.codec = world.codec();
        this.rotation = rotation;
        this.rating = rating;
        this.catalog = world.catalog();
        this.scoresShown = state.scoreboard();
        this.viewShown = state.view();
    }

    public void publishAll() {
        sendScores();
        RoomInfo info = info(baseUrl);
        if (viewGoesFirst()) {
            sendViews(true);
            sendInfo(info);
        } else {
            sendInfo(info);
            sendViews(true);
        }
        for (Viewers.Viewer viewer : viewers.all()) {
            viewer.justJoined = false;
            boolean playing = state.isPlaying() && viewer.seatShown != null;
            if (playing != viewer.playingShown) {
                viewer.playingShown = playing;
                outbox.send(viewer.connection, new Delivery.Playing(room.code(), playing));
            }
        }
    }

    /**
     * A client that hears "finished" should already have the final view. One that hears "playing"
     * in a later lobby should no longer hold the last view of another game.
     */
    private boolean viewGoesFirst() {
        RoomStatus before = infoShown == null ? null : infoShown.status();
        return state.isPlaying()
                ? before == RoomStatus.LOBBY && viewShown >= 0
                : before == RoomStatus.PLAYING;
    }

    /** For when nothing but play has changed since {@link #publishAll}. */
    public void publishViews() {
        sendViews(false);
    }

    private void sendScores() {
        Scoreboard scores = state.scoreboard();
        boolean changed = !scores.equals(scoresShown);
        scoresShown = scores;
        Delivery frame = null;
        for (Viewers.Viewer viewer : viewers.all()) {
            if (changed || (viewer.justJoined && scores.matches() > 0)) {
                frame = frame != null ? frame : outbox.frame(scores.shown(room.code()));
                outbox.send(viewer.connection, frame);
            }
        }
    }

    private void sendInfo(RoomInfo info) {
        boolean changed = !info.equals(infoShown);
        infoShown = info;
        // Each viewer's link has the address that they came by, which is mostly the same for all.
        var frames = new HashMap<String, Delivery>();
        for (Viewers.Viewer viewer : viewers.all()) {
            if (changed || viewer.justJoined) {
                Delivery frame = frames.computeIfAbsent(
                        Objects.requireNonNullElse(viewer.baseUrl, baseUrl),
                        start -> outbox.frame(start.equals(baseUrl) ? info : info(start)));
                outbox.send(viewer.connection, frame);
            }
        }
    }

    private void sendViews(boolean seatsMayHaveChanged) {
        Match<?> match = state.match();
        if (match == null) {
            return;
        }
        boolean changed = state.view() != viewShown;
        viewShown = state.view();
        byte[] publicView = null;
        for (Viewers.Viewer viewer : viewers.all()) {
            Integer seat = seatsMayHaveChanged ? seatToShow(match, viewer) : viewer.seatShown;
            if (changed || viewer.justJoined || !Objects.equals(seat, viewer.seatShown)) {
                viewer.seatShown = seat;
                if (publicView == null) {
                    publicView = codec.encode(new RoomView(
                            room.code(), state.view(), clock.countdown(), match.table(), null));
                }
                outbox.send(
                        viewer.connection,
                        new Delivery.Frame(
                                seat == null
                                        ? publicView
                                        : withYou(publicView, match.seat(seat, state.step(seat)))));
            }
        }
    }

    /**
     * None for a TV. Once a match is over, people may move to seats that they did not play in it.
     */
    private @Nullable Integer seatToShow(Match<?> match, Viewers.Viewer viewer) {
        Integer seat = viewer.tvOwner == null ? state.seating().seatOf(viewer.user) : null;
        return seat != null && seat.equals(match.seatKnownTo(viewer.user)) ? seat : null;
    }

    /**
     * Adds {@code you} as the view's last field, so that the table is encoded once for everyone.
     */
    private byte[] withYou(byte[] publicView, SeatView you) {
        byte[] own = codec.encode(you);
        return ByteBuffer.allocate(publicView.length + YOU.length + own.length)
                .put(publicView, 0, publicView.length - 1)
                .put(YOU)
                .put(own)
                .put((byte) '}')
                .array();
    }

    private RoomInfo info(String linkStart) {
        Seating seating = state.seating();
        Match<?> match = state.match();
        RoomEvent.Configured settings = state.settings();
        List<String> queue = state.queue().waiting();
        List<User> tvs = viewers.tvs();
        boolean rotationIsDue = !queue.isEmpty() && state.status() == RoomStatus.FINISHED;
        return new RoomInfo(
                room.code(),
                roomId,
                match == null ? null : match.id().toString(),
                state.game().info().id(),
                state.status(),
                RoomCodes.link(linkStart, room.code()),
                seating.host(),
                settings.options(),
                settings.passwordHash() != null,
                settings.botTakeover(),
                IntStream.range(0, seating.capacity()).mapToObj(this::seatInfo).toList(),
                seating.spectators().stream()
                        .map(user -> new Spectator(
                                user,
                                viewers.isOnline(user.id()),
                                state.requests().of(user.id()),
                                state.seatKnownTo(user.id())))
                        .toList(),
                state.isListed() ? true : null,
                state.isQuick() ? true : null,
                Hints.areGiven(catalog.of(state), state) ? true : null,
                queue.isEmpty() ? null : queue,
                rotationIsDue ? rotation.nextPlayers() : null,
                (state.isPlayingRated() || rating.isNextRated()) ? true : null,
                rating.objection(),
                seating.isHostLent() ? seating.owner() : null,
                tvs.isEmpty() ? null : tvs);
    }

    private SeatInfo seatInfo(int seat) {
        String user = state.seating().playerAt(seat);
        Match<?> match = state.match();
        User playedBy = match == null ? null : match.lastHolder(seat);
        String playedByBot = match == null ? null : match.botAt(seat, state.seating());
        if (user == null) {
            String bot = state.seating().botAt(seat);
            BotLevel level = state.seating().hasBasicBot(seat) ? BotLevel.BASIC : BotLevel.EXPERT;
            return new SeatInfo(
                    seat,
                    null,
                    bot,
                    false,
                    false,
                    null,
                    playedBy,
                    bot == null ? null : level,
                    playedByBot);
        }
        boolean standIn = catalog.of(state).bot() != null && absences.isAway(seat);
        return new SeatInfo(
                seat,
                state.seating().member(user),
                null,
                viewers.isOnline(user),
                standIn,
                standIn ? null : clock.idleness(seat),
                playedBy,
                null,
                playedByBot);
    }
}
