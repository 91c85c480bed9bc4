package parlor.server.rooms;

import parlor.protocol.Reaction;
import parlor.protocol.User;
import parlor.protocol.server.ChatLine;
import parlor.protocol.server.RoomReacted;
import parlor.server.messaging.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Rate;
import parlor.server.support.Text;

import java.util.List;

/** Chat and reactions, which reach everyone whom no block separates from the speaker. */
final class Talk {
    private static final int MAX_CHAT_LENGTH = 500;

    private final String code;
    private final RoomState state;
    private final Ledger ledger;
    private final Audience audience;
    private final Referee referee;
    private final Surroundings world;

    Talk(
            String code,
            RoomState state,
            Ledger ledger,
            Audience audience,
            Referee referee,
            Surroundings world) {
        this.code = code;
        this.state = state;
        this.ledger = ledger;
        this.audience = audience;
        this.referee = referee;
        this.world = world;
    }

    void say(Caller caller, User member, String typed) {
        String text = Text.line("A chat message", typed, MAX_CHAT_LENGTH);
        world.limits().spend(Rate.CHAT, member.id());
        world.limits().spend(Rate.TABLE_CHAT, code);
        referee.requireMaySay(member.id(), text);
        var said = new RoomEvent.Said(
                state.chat().nextNumber(),
                member.id(),
                member.name(),
                text,
                world.time().nowMillis(),
                member.avatar());
        ledger.record(said);
        audience.relay(caller, chatLine(said));
    }

    void react(Caller caller, User member, Reaction reaction) {
        world.limits().spend(Rate.REACTIONS, member.id());
        world.limits().spend(Rate.TABLE_REACTIONS, code);
        audience.relay(caller, new RoomReacted(code, member, reaction));
    }

    List<ChatLine> recentFor(Caller caller) {
        return state.chat().recent().stream()
                .filter(said -> !caller.blocks().separateFrom(said.user()))
                .map(this::chatLine)
                .toList();
    }

    private ChatLine chatLine(RoomEvent.Said said) {
        return new ChatLine(code, said.number(), said.author(), said.text(), said.at());
    }
}
