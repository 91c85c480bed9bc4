package parlor.server.social;

import parlor.protocol.http.Page;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Authenticator;
import parlor.server.http.Response;
import parlor.server.http.Router;

/** The HTTP route that says who else is expected at a table. */
public record InviteRoutes(InviteService invites, Authenticator authenticator) {
    public void addTo(Router router, WorkerPool sql) {
        router.add(
                "GET",
                "/api/rooms/{code}/invitees",
                sql,
                request -> Response.json(new Page<>(
                        invites.inviteesOf(
                                authenticator.require(request).user(), request.segment("code")),
                        null)));
    }
}
