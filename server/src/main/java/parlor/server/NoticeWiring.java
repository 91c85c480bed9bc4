package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;

import org.jdbi.v3.core.Jdbi;

import parlor.server.accounts.EmailConfirmations;
import parlor.server.accounts.MailRequests;
import parlor.server.accounts.MailRoutes;
import parlor.server.accounts.PasswordResets;
import parlor.server.concurrent.WorkerPool;
import parlor.server.dispatch.AccountMailQueue;
import parlor.server.dispatch.Dispatcher;
import parlor.server.dispatch.MailChannel;
import parlor.server.dispatch.MailWriter;
import parlor.server.dispatch.NoticeRoutes;
import parlor.server.dispatch.PushChannel;
import parlor.server.dispatch.PushRoutes;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Router;
import parlor.server.limits.RateLimits;
import parlor.server.mail.Mailer;
import parlor.server.messaging.user.UserSender;
import parlor.server.metrics.DeliveryCounts;
import parlor.server.notices.Inbox;
import parlor.server.notices.NoticePreferences;
import parlor.server.push.PushClient;
import parlor.server.push.PushEndpoints;
import parlor.server.push.Subscriptions;
import parlor.server.push.Vapid;
import parlor.server.time.TimeSource;

import java.util.List;

/** Connects notices, Web Push and mail. */
final class NoticeWiring {
    final DeliveryCounts mails = new DeliveryCounts();
    final DeliveryCounts pushes = new DeliveryCounts();
    final Inbox inbox;
    final NoticePreferences preferences;
    final Subscriptions subscriptions;
    final Dispatcher dispatcher;
    final MailRequests mailRequests;
    final EmailConfirmations confirmations;

    private final Storage storage;
    private final UserSender users;
    private final WorkerPool sql;
    private final RateLimits limits;
    private final Vapid vapid;
    private final PushChannel push;

    NoticeWiring(
            Settings settings,
            Environment environment,
            Storage storage,
            UserSender users,
            WorkerPool sql,
            RateLimits limits,
            Addresses addresses,
            CloseStack parts,
            MeterRegistry meters) {
        this.storage = storage;
        this.users = users;
        this.sql = sql;
        this.limits = limits;
        Jdbi jdbi = storage.jdbi();
        TimeSource time = environment.gameTime();
        var endpoints = new PushEndpoints(settings.pushAllow());
        inbox = new Inbox(jdbi, storage.games()::nameOf);
        preferences = new NoticePreferences(jdbi);
        subscriptions = new Subscriptions(jdbi, endpoints, time);
        confirmations = new EmailConfirmations(jdbi, time);
        vapid = new Vapid(jdbi, settings.publicUrl(), environment.networkTime());
        push = new PushChannel(
                parts.own(new PushClient(vapid, endpoints, environment.networkTime())),
                subscriptions,
                sql,
                time,
                meters,
                pushes);
        MailChannel mail = settings.mail() == null
                ? null
                : parts.own(new MailChannel(
                        new Mailer(settings.mail()),
                        new MailWriter(
                                jdbi,
                                new PasswordResets(jdbi, time),
                                confirmations,
                                limits,
                                addresses.shared()),
                        meters,
                        mails));
        dispatcher = new Dispatcher(inbox, push, mail, users, sql, time);
        mailRequests = new MailRequests(
                jdbi, mail == null ? null : new AccountMailQueue(jdbi, users, time), limits);
    }

    List<Runnable> chores() {
        return List.of(
                () -> inbox.forgetBefore(storage.uptime().ago(Inbox.KEPT)),
                confirmations::forgetOld);
    }

    void addTo(Router router, Authenticator authenticator) {
        new NoticeRoutes(inbox, preferences, users, authenticator, limits).addTo(router, sql);
        new PushRoutes(vapid, subscriptions, push, authenticator, limits).addTo(router, sql);
        new MailRoutes(mailRequests, confirmations, authenticator, limits).addTo(router, sql);
    }
}
