package parlor.server.social;

import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.FriendRecord;
import parlor.protocol.http.Page;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.history.SharedMatches;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;

/** The HTTP routes for friends and blocks. Friends need an account; anyone can block. */
public record FriendRoutes(
        Friendships friendships,
        ContactRepository contacts,
        SharedMatches matches,
        Authenticator authenticator,
        TimeSource time) {
    private static final Duration TOP_FRIENDS_PERIOD = Duration.ofDays(7);
    private static final int TOP_FRIENDS = 5;

    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add(
                "GET", "/api/friends", sql, request -> list(registered(request), Relation.FRIEND));
        router.add(
                "GET",
                "/api/friends/requests",
                sql,
                request -> list(registered(request), Relation.INCOMING, Relation.OUTGOING));
        router.add("GET", "/api/friends/top", counted, sql, this::topFriends);
        router.add(
                "POST",
                "/api/friends",
                sql,
                request -> Response.json(friendships.requestByLogin(
                        registered(request), request.body(FriendForm.class).login())));
        router.add(
                "POST",
                "/api/friends/lookup",
                sql,
                request -> Response.json(friendships.lookUp(
                        registered(request), request.body(FriendForm.class).login())));
        router.add(
                "POST",
                "/api/friends/{user}/request",
                sql,
                request -> Response.json(
                        friendships.requestById(registered(request), request.segment("user"))));
        router.add(
                "POST",
                "/api/friends/{user}/accept",
                sql,
                request -> Response.json(
                        friendships.accept(registered(request), request.segment("user"))));
        router.add(
                "DELETE",
                "/api/friends/{user}",
                sql,
                request -> change(registered(request), request, friendships::remove));
        router.add("GET", "/api/friends/{user}", counted, sql, this::friendRecord);
        router.add("GET", "/api/friends/{user}/games", counted, sql, this::gamesTogether);
        router.add("GET", "/api/blocks", sql, request -> list(anyone(request), Relation.BLOCKED));
        router.add(
                "PUT",
                "/api/blocks/{user}",
                sql,
                request -> change(anyone(request), request, friendships::block));
        router.add(
                "DELETE",
                "/api/blocks/{user}",
                sql,
                request -> change(anyone(request), request, friendships::unblock));
    }

    private Response list(User me, Relation... relations) {
        return Response.json(new Page<>(
                contacts.contacts(me.id()).stream()
                        .filter(contact -> List.of(relations).contains(contact.relation()))
                        .toList(),
                null));
    }

    private static Response change(User me, Request request, BiConsumer<User, String> action) {
        action.accept(me, request.segment("user"));
        return Response.noContent();
    }

    private Response topFriends(Request request) {
        User me = registered(request);
        return Response.json(new Page<>(
                matches.records(
                        me,
                        contacts.friendsOf(me),
                        time.now().minus(TOP_FRIENDS_PERIOD),
                        TOP_FRIENDS),
                null));
    }

    private Response friendRecord(Request request) {
        User me = registered(request);
        User friend = requireFriend(me, request);
        return Response.json(matches.records(me, List.of(friend), Instant.EPOCH, 1).stream()
                .findFirst()
                .orElseGet(() -> new FriendRecord(friend, 0, 0, 0, 0, 0, 0, 0, 0)));
    }

    private Response gamesTogether(Request request) {
        User me = registered(request);
        return Response.json(matches.page(me, requireFriend(me, request), request.query("cursor")));
    }

    private User requireFriend(User me, Request request) {
        return contacts.friendsOf(me).stream()
                .filter(friend -> friend.id().equalsIgnoreCase(request.segment("user")))
                .findFirst()
                .orElseThrow(() -> new Refusal("not_friends", "That is not one of your friends."));
    }

    private User anyone(Request request) {
        return authenticator.require(request).user();
    }

    private User registered(Request request) {
        return authenticator.requireRegistered(request).user();
    }
}
