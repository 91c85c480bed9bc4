package parlor.server.rooms.store;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasTypedWords;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.history.MatchRecord;
import parlor.server.messaging.room.RoomEvidence;
import parlor.server.messaging.room.RoomEvidence.Seen;
import parlor.server.messaging.room.RoomEvidence.Words;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.journal.Entry;
import parlor.server.rooms.journal.JournalJson;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.List;
import java.util.Optional;

/**
 * Replays a room beside its actor. Nothing is shown before it is stored, so the journal has all
 * that anyone saw.
 */
public record EvidenceReader(JournalRepository journals, GameCatalog games)
        implements RoomEvidence {
    @Override
    public Optional<Seen> seenBy(String user, String code) {
        return journals.peek(RoomCodes.read(code))
                .flatMap(room -> games.find(room.game()).flatMap(game -> seenBy(user, room, game)));
    }

    @Override
    public boolean hasRatingAtStake(String user, String code) {
        return current(code).filter(state -> state.isRatedFor(user)).isPresent();
    }

    @Override
    public boolean hidesAuthor(String text, String code) {
        return current(code).filter(RoomState::isPlaying).stream()
                .flatMap(state -> typed(state.game(), state.match()).stream())
                .anyMatch(words -> words.anonymous() && words.text().equals(text));
    }

    private Optional<RoomState> current(String code) {
        return journals.peek(code)
                .flatMap(room -> games.find(room.game())
                        .map(game -> RoomState.replay(
                                game, new JournalJson(game.spec()).readEntries(room.rows()))));
    }

    private static Optional<Seen> seenBy(String user, StoredRoom room, HostedGame game) {
        var json = new JournalJson(game.spec());
        var heard = new ChatHeard(user, json.readEvents(room.rows(), ChatHeard.KINDS));
        if (!heard.wasThere()) {
            return Optional.empty();
        }
        RoomState state = RoomState.replay(game, untilLeaving(user, json.readEntries(room.rows())));
        // Someone who left before the last checkpoint has seen nothing of the match since.
        boolean member = state.seating().isMember(user);
        List<ChatLine> chat = heard.lines().stream()
                .map(line -> new ChatLine(
                        room.code(), line.number(), line.author(), line.text(), line.at()))
                .toList();
        return Optional.of(new Seen(
                room.id(),
                room.code(),
                game.id(),
                chat,
                typed(game, member ? state.match() : null)));
    }

    /** What was typed after someone left is not theirs to show to an administrator. */
    private static List<Entry> untilLeaving(String user, List<Entry> entries) {
        for (int at = entries.size() - 1; at > 0 && entries.get(at).checkpoint() == null; at--) {
            for (RoomEvent event : entries.get(at).events()) {
                if (event instanceof RoomEvent.Exited exited && exited.user().equals(user)) {
                    return entries.subList(0, at);
                } else if (event instanceof RoomEvent.Entered entered
                        && entered.user().equals(user)) {
                    return entries;
                }
            }
        }
        return entries;
    }

    private static List<Words> typed(HostedGame game, @Nullable Match match) {
        if (match == null || !(game.rules() instanceof HasTypedWords<Object, ?, ?> rules)) {
            return List.of();
        }
        return rules.typed(match.state()).stream()
                .map(typed -> new Words(
                        MatchRecord.onlyHolder(match.arrivals(), typed.seat()),
                        typed.text(),
                        typed.anonymous()))
                .toList();
    }
}
