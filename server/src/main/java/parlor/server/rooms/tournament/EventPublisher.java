package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.protocol.server.ServerMessage.EventProgress;
import parlor.server.messaging.client.Delivery;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.SharedJson;
import parlor.server.rooms.output.Viewers;

import java.util.HashMap;
import java.util.List;
import java.util.Objects;

/** After each input, sends an event's viewers its info and its progress, if they have changed. */
final class EventPublisher {
    private final EventInfoBuilder infos;
    private final RoundRunner rounds;
    private final TableLinks tables;
    private final Viewers viewers;
    private final Outbox outbox;
    private int revision = -1;
    private @Nullable EventInfo info;
    private @Nullable Long pauseEndsAt;
    private @Nullable EventProgress progress;

    EventPublisher(
            EventInfoBuilder infos,
            RoundRunner rounds,
            TableLinks tables,
            Viewers viewers,
            Outbox outbox) {
        this.infos = infos;
        this.rounds = rounds;
        this.tables = tables;
        this.viewers = viewers;
        this.outbox = outbox;
    }

    void publish() {
        boolean changed = noteChange();
        // A large event's info is tens of kilobytes, so what its viewers share is encoded once.
        var shared = new HashMap<String, SharedJson>();
        for (Viewers.Viewer viewer : viewers.all()) {
            if (changed || viewer.justJoined) {
                SharedJson json = shared.computeIfAbsent(
                        viewer.baseUrl,
                        start -> new SharedJson(infos.build(start, rounds.countdown())));
                outbox.send(
                        viewer.connection,
                        new Delivery.Frame(json.withYou(
                                viewer.tvOwner == null ? infos.seatOf(viewer.user) : null)));
            }
        }
        sendProgress(requireNonNull(info));
    }

    private boolean noteChange() {
        EventInfo before = info;
        if (revision != infos.state().revision()) {
            revision = infos.state().revision();
            info = infos.build("", null);
        }
        boolean clockChanged = !Objects.equals(pauseEndsAt, rounds.pauseEndsAt());
        pauseEndsAt = rounds.pauseEndsAt();
        return clockChanged || !Objects.equals(before, info);
    }

    private void sendProgress(EventInfo shown) {
        List<String> away = shown.standings().stream()
                .filter(line -> line.left() == null)
                .map(line -> line.user().id())
                .filter(user -> !viewers.isOnline(user))
                .sorted()
                .toList();
        var now = new EventProgress(shown.event(), shown.round(), away, tables.progress());
        Delivery frame = null;
        for (Viewers.Viewer viewer : viewers.all()) {
            if (viewer.justJoined || !now.equals(progress)) {
                frame = frame != null ? frame : outbox.frame(now);
                outbox.send(viewer.connection, frame);
            }
        }
        progress = now;
    }
}
