package parlor.server.rooms.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import parlor.protocol.http.Page;
import parlor.protocol.http.RoomSummary;
import parlor.server.concurrent.WorkerPool;
import parlor.server.http.Addresses;
import parlor.server.http.Authenticator;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.rooms.codes.QrCodes;
import parlor.server.rooms.codes.RoomCodes;

import java.util.List;

/** The HTTP routes that describe rooms. */
public record RoomRoutes(
        RoomListings listings,
        Authenticator authenticator,
        Addresses addresses,
        RateLimits limits) {
    private static final int MAX_OPEN_TABLES = 50;

    public void addTo(Router router, WorkerPool sql) {
        router.add("GET", "/api/rooms", sql, this::openTables);
        router.add("GET", "/api/rooms/{code}", sql, this::preview);
        router.add("GET", "/api/rooms/{code}/qr.svg", sql, this::qrCode);
    }

    private Response openTables(Request request) {
        return Response.json(new Page<>(
                listings.seating(authenticator.require(request).user(), MAX_OPEN_TABLES), null));
    }

    private Response preview(Request request) {
        limits.spend(Rate.ROOM_CODES, request.peer().network());
        RoomSummary room = listings.find(code(request)).orElseThrow(RoomCodes::notFound);
        // Who is at a table is among what its password keeps private.
        return Response.json(
                room.hasPassword()
                        ? new RoomSummary(
                                room.room(),
                                room.roomId(),
                                room.game(),
                                room.status(),
                                true,
                                List.of(),
                                room.rated())
                        : room);
    }

    private Response qrCode(Request request) {
        return Response.content(
                "image/svg+xml",
                QrCodes.svg(RoomCodes.link(addresses.sharedBy(request), code(request)))
                        .getBytes(UTF_8));
    }

    private static String code(Request request) {
        return RoomCodes.read(request.segment("code"));
    }
}
