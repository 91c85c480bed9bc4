package parlor.server.rooms.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.http.Page;
import parlor.protocol.http.RoomSummary;
import parlor.server.catalog.GameCatalog;
import parlor.server.community.Community;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Quota;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.rooms.codes.QrCodes;
import parlor.server.rooms.codes.RoomCodes;

import java.util.List;

/** The HTTP routes that describe rooms. */
public record RoomRoutes(
        RoomListings listings,
        GameCatalog games,
        Authenticator authenticator,
        Addresses addresses,
        Community community,
        RateLimits limits) {

    public void addTo(Router router, WorkerPool sql) {
        router.add("GET", "/api/rooms", sql, this::openTables);
        router.add("GET", "/api/rooms/{code}", sql, this::preview);
        router.add("GET", "/api/rooms/{code}/qr.svg", sql, this::qrCode);
        router.add("GET", "/api/rooms/{code}/calendar.ics", sql, this::calendar);
    }

    private Response openTables(Request request) {
        return Response.json(new Page<>(
                listings.seating(authenticator.require(request).user(), Quota.SEATS.most()), null));
    }

    private Response preview(Request request) {
        limits.spend(Rate.ROOM_CODES, request.peer().network());
        RoomSummary room = listings.find(code(request)).orElseThrow(RoomCodes::notFound);
        // Who is at a table is among what its password keeps private.
        boolean hidden = room.hasPassword();
        List<String> players = hidden
                ? List.of()
                : listings.isAdvertised(room.roomId())
                        ? room.players().stream().map(community::forStrangers).toList()
                        : room.players();
        return Response.json(new RoomSummary(
                room.room(),
                room.roomId(),
                room.game(),
                room.status(),
                hidden,
                players,
                room.rated(),
                room.turnHours(),
                null,
                null,
                null,
                room.startsAt(),
                null,
                room.event()));
    }

    private Response qrCode(Request request) {
        return Response.content(
                "image/svg+xml",
                QrCodes.svg(RoomCodes.link(addresses.sharedBy(request), code(request)))
                        .getBytes(UTF_8));
    }

    private Response calendar(Request request) {
        limits.spend(Rate.ROOM_CODES, request.peer().network());
        RoomSummary room = listings.find(code(request)).orElseThrow(RoomCodes::notFound);
        if (room.startsAt() == null) {
            throw new Refusal("not_planned", "That table is not planned for a time.");
        }
        return Response.download(
                "text/calendar; charset=utf-8",
                "parlor-" + room.room() + ".ics",
                CalendarFile.of(
                        room,
                        games.nameOf(room.game()),
                        RoomCodes.link(addresses.sharedBy(request), room.room()),
                        listings.time().now()));
    }

    private static String code(Request request) {
        return RoomCodes.read(request.segment("code"));
    }
}
