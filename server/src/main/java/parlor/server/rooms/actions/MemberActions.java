package parlor.server.rooms.actions;

import parlor.protocol.RawMove;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomChat;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.client.ClientMessage.RoomNudge;
import parlor.protocol.client.ClientMessage.RoomReact;
import parlor.protocol.client.ClientMessage.RoomSkip;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.members.ChatHandler;
import parlor.server.rooms.members.Permissions;
import parlor.server.rooms.play.DailyTurns;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.Nudges;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;

/**
 * Carries out a member's moves and chat, and passes every other message to {@link TableActions}.
 */
public record MemberActions(
        RoomState state,
        MatchRunner runner,
        Absences absences,
        DailyTurns daily,
        Nudges nudges,
        ChatHandler chat,
        SpeechRules speech,
        TableActions table) {
    public void perform(Caller caller, ClientMessage message) {
        String user = caller.user().id();
        Seating seating = state.seating();
        User member = Permissions.requireMember(seating, user);
        if (message instanceof RoomMove move) {
            RawMove sent = (RawMove) move.move();
            runner.moveByPerson(
                            user,
                            move.step(),
                            sent,
                            read -> speech.requireAllowed(user, read, sent))
                    .ifPresent(seat -> {
                        absences.noteMove(user, seat);
                        daily.noteMove(seat);
                    });
        } else if (message instanceof RoomChat line) {
            chat.say(caller, member, line.text());
        } else if (message instanceof RoomReact react) {
            chat.react(caller, member, react.reaction());
        } else if (message instanceof RoomNudge nudge) {
            Permissions.requireHostOrSeated(seating, user);
            nudges.nudge(caller, member, nudge.seat());
        } else if (message instanceof RoomSkip skip) {
            Permissions.requireHostOrSeated(seating, user);
            nudges.skip(caller, skip.seat());
        } else {
            table.perform(caller, message);
        }
    }
}
