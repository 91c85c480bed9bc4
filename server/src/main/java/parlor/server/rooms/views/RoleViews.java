package parlor.server.rooms.views;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.HasAudience;
import parlor.games.api.HasHostRole;
import parlor.protocol.GameData;
import parlor.protocol.Move;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.Optional;

/** What one viewer is shown as a spectator and as the host, in games that give those a part. */
record RoleViews(@Nullable GameData spectator, @Nullable GameData host) {
    static final RoleViews NONE = new RoleViews(null, null);

    static RoleViews of(RoomState state, Match match, Viewers.Viewer viewer) {
        Game<Object, Move, GameEvent> rules = state.game().rules();
        if (!(rules instanceof HasAudience || rules instanceof HasHostRole)
                || viewer.tvOwner != null
                || !state.isPlaying()) {
            return NONE;
        }
        Integer number = match.spectatorNumber(viewer.user);
        HasHostRole.Host host = state.hostRoleOf(viewer.user);
        return new RoleViews(
                rules instanceof HasAudience<Object, ?, ?> watched && number != null
                        ? sent(state, watched.spectator(match.state(), number))
                        : null,
                rules instanceof HasHostRole<Object, ?, ?> hosted && host != null
                        ? sent(state, hosted.host(match.state(), host))
                        : null);
    }

    private static @Nullable GameData sent(RoomState state, Optional<? extends Record> view) {
        return view.map(fields -> new GameData(state.game().id(), fields)).orElse(null);
    }
}
