package parlor.server.rooms.members;

import parlor.protocol.Reaction;
import parlor.protocol.User;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.protocol.server.ServerMessage.RoomReacted;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.speech.SpeechRules;
import parlor.server.rooms.state.RoomState;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.util.List;

/** Chat and reactions, which reach everyone whom no block separates from the speaker. */
public record ChatHandler(
        String code,
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        MatchRunner runner,
        SpeechRules speech,
        RateLimits limits,
        TimeSource time) {
    private static final int MAX_CHAT_LENGTH = 500;

    public void say(Caller caller, User member, String typed) {
        speech.requireUnmuted(member.id());
        String text = Text.line("A chat message", typed, MAX_CHAT_LENGTH);
        limits.spend(Rate.CHAT, member.id());
        limits.spend(Rate.TABLE_CHAT, code);
        runner.requireMaySay(member.id(), text);
        var said = RoomEvent.Said.of(state.chat().nextNumber(), member, text, time.nowMillis());
        recorder.record(said);
        viewers.relay(caller, chatLine(said), viewer -> speech.mayHear(viewer.fromConsole));
    }

    public void react(Caller caller, User member, Reaction reaction) {
        speech.requireUnmuted(member.id());
        limits.spend(Rate.REACTIONS, member.id());
        limits.spend(Rate.TABLE_REACTIONS, code);
        viewers.relay(caller, new RoomReacted(code, member, reaction));
    }

    public List<ChatLine> recentFor(Caller caller) {
        if (!speech.mayHear(caller.fromConsole())) {
            return List.of();
        }
        return state.chat().recent().stream()
                .filter(said -> !caller.blocks().separateFrom(said.user()))
                .map(this::chatLine)
                .toList();
    }

    /** The journal keeps what was typed, as evidence and for when the filter changes. */
    private ChatLine chatLine(RoomEvent.Said said) {
        return new ChatLine(
                code,
                said.number(),
                said.author().withName(speech.shown(said.name())),
                speech.shown(said.text()),
                said.at());
    }
}
