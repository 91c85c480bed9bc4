package parlor.server;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Codec;
import parlor.server.accounts.AccountRepository;
import parlor.server.accounts.AccountRoutes;
import parlor.server.accounts.AccountSettings;
import parlor.server.accounts.Accounts;
import parlor.server.accounts.AddressHolds;
import parlor.server.accounts.DeviceCodes;
import parlor.server.accounts.PasswordResetRoutes;
import parlor.server.accounts.PasswordResets;
import parlor.server.accounts.SignInReply;
import parlor.server.accounts.SignUps;
import parlor.server.history.SharedMatches;
import parlor.server.http.Router;
import parlor.server.limits.LoadMonitor;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.user.UserSender;
import parlor.server.settings.AccountChangeNotifier;
import parlor.server.settings.AccountDeletion;
import parlor.server.settings.GuestMerge;
import parlor.server.settings.GuestSweep;
import parlor.server.social.ContactLoader;
import parlor.server.social.ContactRepository;
import parlor.server.social.FriendRoutes;
import parlor.server.social.Friendships;
import parlor.server.social.InviteRoutes;
import parlor.server.social.InviteService;
import parlor.server.social.Invites;
import parlor.server.social.OnlineUserFactory;
import parlor.server.time.TimeSource;

import java.security.SecureRandom;
import java.util.List;

/** Connects accounts, friends, presence and invites. */
final class PeopleWiring {
    final Accounts accounts;
    final AccountSettings settings;
    final ContactRepository contacts;
    final Invites invites;
    final AccountChangeNotifier notifier;
    final AccountDeletion deletion;
    final NoticeWiring notices;

    private final Storage storage;
    private final Messaging messaging;
    private final Pools pools;
    private final RateLimits limits;
    private final TimeSource time;

    PeopleWiring(
            Storage storage,
            Messaging messaging,
            Pools pools,
            RateLimits limits,
            TimeSource time,
            TimeSource networkTime,
            RoomWiring rooms,
            NoticeWiring notices) {
        this.notices = notices;
        this.storage = storage;
        this.messaging = messaging;
        this.pools = pools;
        this.limits = limits;
        this.time = time;
        Jdbi jdbi = storage.jdbi();
        UserSender users = messaging.users();
        accounts = new Accounts(
                new AccountRepository(jdbi),
                messaging.clients(),
                storage.community(),
                time,
                new SecureRandom());
        settings =
                new AccountSettings(jdbi, messaging.clients(), storage.community(), limits, time);
        contacts = new ContactRepository(jdbi);
        invites = new Invites(
                new InviteService(jdbi, rooms.creator, users, time),
                messaging.rooms(),
                users,
                messaging.replies(),
                pools.sql(),
                limits);
        notifier = new AccountChangeNotifier(contacts, users, rooms.visitors);
        deletion = new AccountDeletion(jdbi, messaging.clients(), notifier);
        messaging
                .localUsers()
                .open(
                        new OnlineUserFactory(
                                new ContactLoader(jdbi, notices.inbox, pools.sql(), time),
                                users,
                                messaging.rooms(),
                                messaging.clients(),
                                new Codec(),
                                time,
                                networkTime),
                        invites,
                        notices.dispatcher,
                        users);
    }

    List<Runnable> chores() {
        return List.of(
                () -> accounts.forgetLapsedSignIns(storage.uptime()),
                new GuestSweep(storage.jdbi(), deletion, storage.uptime()),
                invites::tidy);
    }

    void addTo(Router router, Router.Gate counted, LoadMonitor load) {
        Jdbi jdbi = storage.jdbi();
        var reply = new SignInReply(
                accounts, new GuestMerge(jdbi, messaging.clients(), notifier)::merge);
        new AccountRoutes(
                        accounts,
                        reply,
                        new SignUps(storage.community(), new AddressHolds(jdbi, time)),
                        notices.mailRequests,
                        limits,
                        load)
                .addTo(router, pools.sql(), pools.hashing());
        new PasswordResetRoutes(new PasswordResets(jdbi, time), accounts, reply, limits)
                .addTo(router, pools.sql(), pools.hashing());
        new DeviceCodes(jdbi, accounts, reply, limits, time).addTo(router, pools.sql());
        new InviteRoutes(invites.service(), accounts).addTo(router, pools.sql());
        notices.addTo(router, accounts);
        new FriendRoutes(
                        new Friendships(
                                jdbi,
                                accounts,
                                messaging.users(),
                                limits,
                                time,
                                notices.mailRequests.isOn()),
                        contacts,
                        new SharedMatches(jdbi),
                        accounts,
                        time)
                .addTo(router, counted, pools.sql());
    }
}
