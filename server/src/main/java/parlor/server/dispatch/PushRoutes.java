package parlor.server.dispatch;

import parlor.protocol.http.Page;
import parlor.protocol.http.PushKey;
import parlor.protocol.http.PushSubscriptionForm;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.push.Subscriptions;
import parlor.server.push.Vapid;
import parlor.server.text.Uuids;

import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The HTTP routes under {@code /api/push}. */
public record PushRoutes(
        Vapid vapid,
        Subscriptions subscriptions,
        PushChannel channel,
        Authenticator authenticator,
        RateLimits limits) {
    public void addTo(Router router, WorkerPool sql) {
        router.get("/api/push/key", request -> Response.json(new PushKey(vapid.publicKey())));
        router.add("PUT", "/api/push/subscriptions", sql, this::subscribe);
        router.add("DELETE", "/api/push/subscriptions", sql, this::unsubscribe);
        router.add("GET", "/api/push/devices", sql, this::devices);
        router.add("DELETE", "/api/push/devices/{id}", sql, this::removeDevice);
        router.addAsync("POST", "/api/push/test", sql, this::test);
    }

    private Response subscribe(Request request) {
        Identity me = authenticator.require(request);
        limits.spend(Rate.NOTICE_CHANGES, me.user().id());
        subscriptions.add(
                me,
                request.body(PushSubscriptionForm.class),
                request.header("user-agent").orElse(""));
        return Response.noContent();
    }

    private Response unsubscribe(Request request) {
        subscriptions.remove(
                authenticator.require(request).user(),
                request.body(PushSubscriptionForm.class).endpoint());
        return Response.noContent();
    }

    private Response devices(Request request) {
        Identity me = authenticator.require(request);
        return Response.json(new Page<>(subscriptions.devices(me.user(), me.signInId()), null));
    }

    private Response removeDevice(Request request) {
        UUID me = UUID.fromString(authenticator.require(request).user().id());
        Uuids.parse(request.segment("id")).ifPresent(id -> subscriptions.remove(me, id));
        return Response.noContent();
    }

    private CompletableFuture<Response> test(Request request) {
        String me = authenticator.require(request).user().id();
        limits.spend(Rate.TEST_PUSHES, me);
        return channel.test(UUID.fromString(me))
                .thenApply(results -> Response.json(new Page<>(results, null)));
    }
}
