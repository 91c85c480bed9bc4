package parlor.server.rooms.views;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.protocol.Move;
import parlor.protocol.SeatView;
import parlor.protocol.server.Progress;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Scoreboard;

import java.util.HashMap;
import java.util.List;
import java.util.Objects;

/** After each input, sends each viewer the info and view that have changed for them. */
public final class ViewPublisher {

    private final String code;
    private final RoomState state;
    private final Viewers viewers;
    private final Outbox outbox;
    private final QuestionClock clock;
    private final RoomInfoBuilder infos;
    private final MissedPlay missed;
    private Scoreboard scoresShown;
    private @Nullable RoomInfo infoShown;
    private int viewShown;

    public ViewPublisher(
            String code,
            RoomState state,
            Viewers viewers,
            Outbox outbox,
            QuestionClock clock,
            RoomInfoBuilder infos,
            MissedPlay missed) {
        this.missed = missed;
        this.code = code;
        this.state = state;
        this.viewers = viewers;
        this.outbox = outbox;
        this.clock = clock;
        this.infos = infos;
        this.scoresShown = state.scoreboard();
        this.viewShown = state.view();
    }

    /** Comes before the input's entry is sealed, since it may add to it. */
    public void noteLooks() {
        missed.review();
    }

    public void publishAll() {
        if (state.tournament() != null) {
            // An event has no seats or match to show, and its policy has sent its own info.
            viewers.all().forEach(viewer -> viewer.justJoined = false);
            return;
        }
        sendScores();
        RoomInfo info = infos.build(viewers.baseUrl());
        if (viewGoesFirst()) {
            sendViews(true);
            sendInfo(info);
        } else {
            sendInfo(info);
            sendViews(true);
        }
        missed.send();
        for (Viewers.Viewer viewer : viewers.all()) {
            viewer.justJoined = false;
            boolean playing = state.isPlaying() && viewer.seatShown != null;
            if (playing != viewer.playingShown) {
                viewer.playingShown = playing;
                outbox.send(viewer.connection, new Delivery.Playing(code, playing));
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
                frame = frame != null ? frame : outbox.frame(scores.shown(code));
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
                        viewer.baseUrl,
                        start -> outbox.frame(
                                start.equals(viewers.baseUrl()) ? info : infos.build(start)));
                outbox.send(viewer.connection, frame);
            }
        }
    }

    private void sendViews(boolean seatsMayHaveChanged) {
        Match match = state.match();
        if (match == null) {
            viewers.all().forEach(viewer -> viewer.viewShown = null);
            return;
        }
        boolean changed = state.view() != viewShown;
        viewShown = state.view();
        ViewFrames frames = null;
        for (Viewers.Viewer viewer : viewers.all()) {
            Integer seat = seatsMayHaveChanged ? seatToShow(match, viewer) : viewer.seatShown;
            RoleViews roles = RoleViews.of(state, match, viewer);
            if (changed
                    || viewer.justJoined
                    || !Objects.equals(seat, viewer.seatShown)
                    || !roles.equals(viewer.rolesShown)) {
                viewer.rolesShown = roles;
                if (!Objects.equals(seat, viewer.seatShown)) {
                    viewer.seatShown = seat;
                    viewer.viewShown = null;
                }
                if (frames == null) {
                    frames = new ViewFrames(RoomView.of(
                            code,
                            state.view(),
                            clock.countdown(),
                            state.game().table(match.state()),
                            progress(match),
                            null));
                }
                outbox.send(
                        viewer.connection,
                        frames.next(viewer, seat == null ? null : seatView(match, seat), roles));
            }
        }
    }

    /**
     * None for a TV. Once a match is over, people may move to seats that they did not play in it.
     */
    private @Nullable Integer seatToShow(Match match, Viewers.Viewer viewer) {
        Integer seat = viewer.tvOwner == null ? state.seating().seatOf(viewer.user) : null;
        return seat != null && seat.equals(match.seatKnownTo(viewer.user)) ? seat : null;
    }

    /** The game's own view of a seat, with what every game's has. */
    private SeatView seatView(Match match, int seat) {
        Game<Object, Move, GameEvent> rules = state.game().rules();
        Question question = match.question();
        boolean asked = question != null && question.seats().contains(seat);
        String kind = rules.spec().seatKind();
        Record own = rules.seat(match.state(), seat);
        return rules instanceof ListsLegalMoves<Object, Move, ?> lists
                ? new SeatView(
                        kind,
                        seat,
                        state.step(seat),
                        null,
                        own,
                        asked ? lists.legalMoves(match.state(), seat) : List.of())
                : new SeatView(kind, seat, state.step(seat), asked, own, null);
    }

    private @Nullable Progress progress(Match match) {
        if (!state.game().spec().sendsProgress()) {
            return null;
        }
        Question question = match.question();
        if (question != null) {
            return new Progress(question.seats().stream().sorted().toList(), null, null);
        }
        Result result = match.result().orElseThrow();
        return new Progress(
                List.of(),
                result.ending().english(),
                result.standings().stream()
                        .map(each -> new Progress.Placing(
                                each.seat(),
                                result.sideOf(each.seat()),
                                result.placeOf(each.seat()),
                                each.score(),
                                each.won()))
                        .toList());
    }
}
