package parlor.server.standings;

import parlor.protocol.User;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.Leaderboard;
import parlor.protocol.http.Profile;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.Community;
import parlor.server.community.StrangerNames;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.http.Authenticator;
import parlor.server.http.Identity;
import parlor.server.http.Request;
import parlor.server.http.Response;
import parlor.server.http.Router;
import parlor.server.text.Uuids;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The HTTP routes for leaderboards and profiles, which can be read signed out. */
public record StandingRoutes(
        Leaderboards leaderboards,
        Profiles profiles,
        GameCatalog games,
        Authenticator authenticator,
        Community community,
        Function<User, List<User>> friendsOf) {
    public void addTo(Router router, Router.Gate counted, WorkerPool sql) {
        router.add("GET", "/api/leaderboards/{game}", counted, sql, this::leaderboard);
        router.add("GET", "/api/profiles/{user}", counted, sql, this::profile);
    }

    private Response leaderboard(Request request) {
        HostedGame game = games.require(request.segment("game"));
        boolean thisWeek = request.choice("period", "all", "week").equals("week");
        if (request.choice("scope", "everyone", "friends").equals("friends")) {
            User me = authenticator.requireRegistered(request).user();
            return Response.json(
                    leaderboards.amongFriends(game, thisWeek, me, friendsOf.apply(me)));
        }
        return Response.json(forStrangers(
                leaderboards.everyone(game, thisWeek, asker(request), request.query("cursor"))));
    }

    /** A guest is on no board, so only they see their profile. */
    private Response profile(Request request) {
        return Response.json(Uuids.parse(request.segment("user"))
                .flatMap(profiles::find)
                .filter(profile -> !profile.guest()
                        || asker(request)
                                .filter(me -> me.id().equals(profile.user().id()))
                                .isPresent())
                .map(profile -> asShown(profile, asker(request)))
                .orElseThrow(() -> new Refusal("user_not_found", "There is no such player.")));
    }

    private Leaderboard forStrangers(Leaderboard board) {
        return new Leaderboard(
                board.game(),
                board.measure(),
                board.items().stream().map(this::forStrangers).toList(),
                board.next(),
                board.you() == null ? null : forStrangers(board.you()),
                board.weekEndsAt());
    }

    private BoardEntry forStrangers(BoardEntry entry) {
        return new BoardEntry(
                entry.rank(),
                community.forStrangers(entry.user()),
                entry.username() == null ? null : community.forStrangers(entry.username()),
                entry.value(),
                entry.games(),
                entry.wins(),
                entry.otherWins(),
                entry.roundsPerWin());
    }

    private Profile asShown(Profile profile, Optional<User> viewer) {
        var names = new StrangerNames(community, friendsOf);
        return new Profile(
                names.shown(profile.user(), viewer),
                profile.guest(),
                profile.joinedAt(),
                profile.games(),
                profile.username() == null
                        ? null
                        : names.shown(profile.username(), profile.user(), viewer));
    }

    private Optional<User> asker(Request request) {
        return authenticator.sender(request).map(Identity::user);
    }
}
