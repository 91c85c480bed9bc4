package parlor.server.dispatch;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.http.NoticeSettings;
import parlor.server.concurrent.WorkerPool;
import parlor.server.dispatch.Channel.Outcome;
import parlor.server.errors.Refusal;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.notices.Inbox;
import parlor.server.notices.NoticePreferences;
import parlor.server.notices.PendingNotices;
import parlor.server.notices.QuietHours;
import parlor.server.push.PushClient;
import parlor.server.storage.Database;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Moves a person's pending notices to their inbox, and sends what is due to them. It runs on the
 * node that knows whether they are looking. What it takes is leased, so a crash only delays it,
 * though one between a service's answer and the note of it sends the same thing twice.
 */
public final class Dispatcher {
    public static final Duration SWEEP_INTERVAL = Duration.ofSeconds(2);

    /** Longer than a dead phone can seem connected. */
    static final Duration HOLD = Duration.ofSeconds(45);

    /** A mail is for what a push, or a visit, has not dealt with by then. */
    static final Duration MAIL_DELAY = Duration.ofMinutes(3);

    static final Duration PUSH_LEASE = PushClient.PATIENCE.plusSeconds(5);

    /** The pause after each failure. After the last, the dispatch is dropped. */
    static final List<Duration> RETRIES = List.of(
            Duration.ofSeconds(2),
            Duration.ofSeconds(10),
            Duration.ofMinutes(1),
            Duration.ofMinutes(10),
            Duration.ofHours(1));

    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final Duration MAIL_LEASE = Duration.ofMinutes(5);

    /** Mail is too slow for what is over sooner. */
    private static final Duration SHORTEST_MAILED = Duration.ofHours(1);

    private static final int PEOPLE_PER_SWEEP = 200;

    /**
     * What came before these is still true, so one that is switched off must not take its place.
     */
    private static final Set<NoticeKind> REMINDS = EnumSet.of(NoticeKind.TURN, NoticeKind.NUDGE);

    private record Taken(Dispatch dispatch, @Nullable Notice notice) {}

    private record Batch(boolean inboxChanged, List<Taken> toSend) {}

    private final Jdbi jdbi;
    private final Inbox inbox;
    private final PushChannel push;
    private final @Nullable MailChannel mail;
    private final UserSender users;
    private final WorkerPool sql;
    private final TimeSource time;

    /**
     * What this node is sending now, which a clock that jumps past its lease must not send again.
     */
    private final Set<UUID> underWay = ConcurrentHashMap.newKeySet();

    public Dispatcher(
            Inbox inbox,
            PushChannel push,
            @Nullable MailChannel mail,
            UserSender users,
            WorkerPool sql,
            TimeSource time) {
        this.jdbi = inbox.jdbi();
        this.inbox = inbox;
        this.push = push;
        this.mail = mail;
        this.users = users;
        this.sql = sql;
        this.time = time;
    }

    /** Finds what a crash left behind, and what was put off until now. It blocks. */
    public void sweep() {
        jdbi.withHandle(handle ->
                        DispatchRepository.peopleDue(handle, time.now(), PEOPLE_PER_SWEEP))
                .forEach(user -> users.send(user, new UserCommand.NoticesDue()));
    }

    /** Any thread may call it. After a failure the sweep comes back to this person. */
    public void serve(String user, boolean looking) {
        sql.run(
                () -> {
                    Batch batch = jdbi.inTransaction(
                            transaction -> take(transaction, UUID.fromString(user), looking));
                    batch.toSend()
                            .forEach(taken -> underWay.add(taken.dispatch().id()));
                    if (batch.inboxChanged()) {
                        users.send(user, new UserCommand.Refresh());
                    }
                    batch.toSend().forEach(this::send);
                },
                this::report);
    }

    private Batch take(Handle transaction, UUID user, boolean looking) {
        DispatchRepository.lock(transaction, user);
        Instant now = time.now();
        NoticeSettings settings = NoticePreferences.of(transaction, user);
        Instant quietUntil =
                QuietHours.in(settings).flatMap(quiet -> quiet.endAfter(now)).orElse(null);
        List<PendingNotices.Pending> news = PendingNotices.take(transaction, user);
        for (PendingNotices.Pending pending : news) {
            boolean muted = settings.muted().stream()
                    .anyMatch(kind -> kind == pending.notice().kind());
            if (muted
                    && REMINDS.contains(pending.notice().kind())
                    && inbox.hasUnread(transaction, pending.notice(), settings.muted())) {
                continue;
            }
            inbox.file(transaction, pending, muted || quietUntil != null)
                    .filter(id -> !muted)
                    .ifPresent(id -> {
                        DispatchRepository.addPushes(transaction, user, id, now);
                        if (mail != null
                                && settings.byMail()
                                && pending.notice().lifetime().compareTo(SHORTEST_MAILED) >= 0) {
                            DispatchRepository.addMail(
                                    transaction,
                                    user,
                                    Dispatch.Kind.MAIL,
                                    id,
                                    now.plus(MAIL_DELAY));
                        }
                    });
        }
        var toSend = new ArrayList<Taken>();
        for (Dispatch dispatch : DispatchRepository.due(transaction, user, now)) {
            if (underWay.contains(dispatch.id())) {
                continue;
            }
            Notice notice = dispatch.notice() == null
                    ? null
                    : inbox.find(transaction, dispatch.notice()).orElse(null);
            boolean isNotice = dispatch.notice() != null;
            // A page in sight stands in for a push. Mail is for whatever stays unread.
            boolean inSight = looking && dispatch.kind() == Dispatch.Kind.PUSH;
            if (dispatch.attempts() > RETRIES.size()
                    || (isNotice
                            && (!isWanted(dispatch, notice, settings, now)
                                    || (inSight && dispatch.held())))) {
                DispatchRepository.remove(transaction, dispatch);
            } else if (inSight) {
                DispatchRepository.putOff(
                        transaction, dispatch, now.plus(HOLD), dispatch.attempts(), true);
            } else if (isNotice && quietUntil != null) {
                DispatchRepository.putOff(
                        transaction, dispatch, quietUntil, dispatch.attempts(), false);
            } else {
                Duration lease = dispatch.kind() == Dispatch.Kind.PUSH ? PUSH_LEASE : MAIL_LEASE;
                DispatchRepository.putOff(
                        transaction, dispatch, now.plus(lease), dispatch.attempts() + 1, false);
                toSend.add(new Taken(dispatch, notice));
            }
        }
        return new Batch(!news.isEmpty(), toSend);
    }

    private static boolean isWanted(
            Dispatch dispatch, @Nullable Notice notice, NoticeSettings settings, Instant now) {
        return notice != null
                && notice.unread()
                && !settings.muted().contains(notice.kind())
                && now.isBefore(requireNonNull(dispatch.sendUntil()));
    }

    private void send(Taken taken) {
        Channel channel = taken.dispatch().kind() == Dispatch.Kind.PUSH ? push : mail;
        // The host may have switched mail off since this was stored.
        CompletableFuture<Outcome> sending = channel == null
                ? CompletableFuture.completedFuture(Outcome.DONE)
                : CompletableFuture.completedFuture(channel)
                        .thenCompose(open -> open.send(taken.dispatch(), taken.notice()));
        Runnable done = () -> underWay.remove(taken.dispatch().id());
        var unused = sending.exceptionally(failure -> {
                    report(failure);
                    return Outcome.FAILED;
                })
                .thenAccept(outcome -> sql.run(
                        () -> {
                            settle(taken.dispatch(), outcome);
                            done.run();
                        },
                        failure -> {
                            done.run();
                            report(failure);
                        }));
    }

    private void settle(Dispatch dispatch, Outcome outcome) {
        int before = dispatch.attempts();
        jdbi.useTransaction(handle -> {
            DispatchRepository.lock(handle, dispatch.user());
            if (outcome.status() == Channel.Status.POSTPONED) {
                DispatchRepository.putOff(
                        handle, dispatch, time.now().plus(outcome.pause()), before, false);
            } else if (outcome.status() == Channel.Status.FAILED && before < RETRIES.size()) {
                Duration pause = Collections.max(List.of(outcome.pause(), RETRIES.get(before)));
                DispatchRepository.putOff(
                        handle, dispatch, time.now().plus(pause), before + 1, false);
            } else {
                DispatchRepository.remove(handle, dispatch);
            }
        });
    }

    private void report(Throwable failure) {
        if (!Database.isOutage(failure) && !(failure instanceof Refusal) && !sql.isClosed()) {
            LOG.warn("Cannot send someone's notices", failure);
        }
    }
}
