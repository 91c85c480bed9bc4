package parlor.server.clubs;

import parlor.protocol.User;
import parlor.protocol.clubs.AnswerForm;
import parlor.protocol.clubs.ClubForm;
import parlor.protocol.clubs.NightForm;
import parlor.protocol.clubs.RoleForm;
import parlor.protocol.clubs.RulesForm;
import parlor.protocol.clubs.SeasonForm;
import parlor.protocol.http.Page;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;

import java.util.List;

/**
 * The HTTP routes under {@code /api/clubs}. A change answers with the club's page, unless it ends
 * the membership.
 */
public record ClubRoutes(
        Clubs clubs,
        ClubPages pages,
        ClubSharing sharing,
        ClubNights nights,
        Seasons seasons,
        Authenticator authenticator,
        Addresses addresses,
        RateLimits limits) {
    private static final String CLUB = "/api/clubs/{club}";
    private static final String INVITATION = "/api/club-invitations/{token}";

    /** Changes a club, under its lock. */
    private interface Change {
        void make(ClubAccess access, Request request);
    }

    private record Route(String method, String path, Change change) {}

    public void addTo(Router router, WorkerPool sql) {
        router.add(
                "GET",
                "/api/clubs",
                sql,
                request -> Response.json(
                        new Page<>(pages.of(authenticator.require(request).user()), null)));
        router.add(
                "POST",
                "/api/clubs",
                sql,
                request ->
                        page(request, clubs.create(actor(request), request.body(ClubForm.class))));
        router.add("GET", INVITATION, sql, this::preview);
        router.add("POST", INVITATION, sql, request -> {
            clubs.join(actor(request), request.segment("token"));
            return preview(request);
        });
        router.add("GET", CLUB, sql, request -> page(request, request.segment("club")));
        router.add("GET", CLUB + "/seasons/{season}", sql, this::season);
        for (Route route : changes()) {
            router.add(
                    route.method(),
                    CLUB + route.path(),
                    sql,
                    request -> change(request, route.change()));
        }
    }

    private List<Route> changes() {
        return List.of(
                new Route(
                        "PATCH",
                        "",
                        (club, request) -> clubs.change(club, request.body(ClubForm.class))),
                new Route("DELETE", "", (club, request) -> clubs.delete(club)),
                new Route("POST", "/invitation", (club, request) -> clubs.renewInvitation(club)),
                new Route(
                        "PUT",
                        "/members/{user}",
                        (club, request) -> clubs.setRole(
                                club,
                                request.segment("user"),
                                request.body(RoleForm.class).organiser())),
                new Route(
                        "DELETE",
                        "/members/{user}",
                        (club, request) -> clubs.remove(club, request.segment("user"))),
                new Route(
                        "DELETE",
                        "/removed/{user}",
                        (club, request) -> clubs.forgive(club, request.segment("user"))),
                new Route(
                        "PUT",
                        "/rules/{game}",
                        (club, request) -> sharing.setRules(
                                club,
                                request.segment("game"),
                                request.body(RulesForm.class).options())),
                new Route(
                        "PUT",
                        "/packs/{pack}",
                        (club, request) -> sharing.sharePack(club, request.segment("pack"))),
                new Route(
                        "DELETE",
                        "/packs/{pack}",
                        (club, request) -> sharing.stopSharingPack(club, request.segment("pack"))),
                new Route(
                        "PUT",
                        "/rooms/{code}",
                        (club, request) -> sharing.listRoom(club, request.segment("code"))),
                new Route(
                        "PUT",
                        "/night",
                        (club, request) -> nights.plan(club, request.body(NightForm.class))),
                new Route("DELETE", "/night", (club, request) -> nights.callOff(club)),
                new Route(
                        "PUT",
                        "/night/answer",
                        (club, request) -> nights.answer(club, request.body(AnswerForm.class))),
                new Route(
                        "POST",
                        "/seasons",
                        (club, request) -> seasons.beginNext(club, request.body(SeasonForm.class))),
                new Route(
                        "DELETE",
                        "/events/{event}",
                        (club, request) -> seasons.takeOut(club, request.segment("event"))));
    }

    private Response change(Request request, Change change) {
        User me = actor(request);
        boolean stillIn = ClubAccess.locked(clubs.jdbi(), me, request.segment("club"), access -> {
            change.make(access, request);
            return access.isStillMember();
        });
        return stillIn ? page(request, request.segment("club")) : Response.noContent();
    }

    private Response page(Request request, String club) {
        return Response.json(pages.page(member(request), club, addresses.sharedBy(request)));
    }

    private Response preview(Request request) {
        return Response.json(clubs.preview(
                request.segment("token"), authenticator.sender(request).map(Identity::user)));
    }

    private Response season(Request request) {
        User me = member(request);
        return Response.json(clubs.jdbi()
                .withHandle(handle -> seasons.read(
                        ClubAccess.of(handle, me, request.segment("club")),
                        request.segment("season"),
                        request.query("user").orElse(me.id()))));
    }

    private User member(Request request) {
        return authenticator.requireRegistered(request).user();
    }

    private User actor(Request request) {
        User me = member(request);
        Refusal.ifBot(me, "Clubs are only for people.");
        limits.spend(Rate.CLUB_CHANGES, me.id());
        return me;
    }
}
