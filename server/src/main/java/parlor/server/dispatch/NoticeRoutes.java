package parlor.server.dispatch;

import parlor.protocol.User;
import parlor.protocol.http.NoticeIds;
import parlor.protocol.http.NoticeSettings;
import parlor.protocol.http.Page;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.notices.Inbox;
import parlor.server.notices.NoticePreferences;
import parlor.server.text.Uuids;

import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** The HTTP routes for a person's inbox, and for what they want sent. */
public record NoticeRoutes(
        Inbox inbox,
        NoticePreferences preferences,
        UserSender users,
        Authenticator authenticator,
        RateLimits limits) {
    public void addTo(Router router, WorkerPool sql) {
        router.add("GET", "/api/notices", sql, this::list);
        router.add("POST", "/api/notices/shown", sql, request -> noteSeen(request, false));
        router.add("POST", "/api/notices/read", sql, request -> noteSeen(request, true));
        router.add(
                "GET",
                "/api/notices/settings",
                sql,
                request -> Response.json(preferences.of(me(request))));
        router.add("PUT", "/api/notices/settings", sql, this::saveSettings);
        // Mail programs post to the address of the page (RFC 8058). Fetching it changes nothing.
        router.add("POST", "/unsubscribe/{token}", sql, this::unsubscribe);
    }

    private Response list(Request request) {
        String user = me(request).id();
        return Response.json(new Page<>(inbox.of(Set.of(user)).apply(user), null));
    }

    private Response noteSeen(Request request, boolean read) {
        User me = me(request);
        UUID[] ids = request.body(NoticeIds.class).ids().stream()
                .filter(Objects::nonNull)
                .flatMap(id -> Uuids.parse(id).stream())
                .toArray(UUID[]::new);
        inbox.jdbi().useHandle(handle -> DispatchRepository.removePushes(handle, me, ids));
        if (read) {
            inbox.markRead(me, ids);
            users.send(me.id(), new UserCommand.Refresh());
        }
        return Response.noContent();
    }

    private Response saveSettings(Request request) {
        User me = me(request);
        limits.spend(Rate.NOTICE_CHANGES, me.id());
        preferences.save(me, request.body(NoticeSettings.class));
        // The times in notices follow the time zone.
        users.send(me.id(), new UserCommand.Refresh());
        return Response.json(preferences.of(me));
    }

    private Response unsubscribe(Request request) {
        if (!preferences.unsubscribe(request.segment("token"))) {
            throw new Refusal(
                    "link_gone", "This link is not complete, or its account has been deleted.");
        }
        return Response.noContent();
    }

    private User me(Request request) {
        return authenticator.require(request).user();
    }
}
