package parlor.server.text;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.Codec;
import parlor.protocol.MalformedException;
import parlor.protocol.RawMove;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomMove;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.ChatLine;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.List;

/** The direction marks that come with pasted text are dropped, wherever it is pasted. */
class PastedTextTest {
    private final Codec codec = new Codec();

    @Test
    void fromNamesChatAndTablePasswords() {
        try (var server = new TestServer().start()) {
            Player host = server.guest("\u2066 Ida Moss\u2069\u200E");
            String room = host.ok(new RoomCreate(newId(), "spades", null, "\u202A1234\u202C", null))
                    .room();
            Player friend = server.guest("Friend");

            friend.ok(new RoomJoin(newId(), room, null, null, "\u20661234\u2069"));
            host.caughtUp().ok(host.saying("ring \u202D020 7946 0000\u202C or \u202Enot"));

            assertThat(host.session.user().name()).isEqualTo("Ida Moss");
            assertThat(host.log().chat())
                    .map(ChatLine::text)
                    .containsExactly("ring 020 7946 0000 or not");
        }
    }

    @Test
    void fromEveryTextOfAMove() throws MalformedException {
        var pasted = new Ask("Who is \u2068Ida\u2069?", "\u202BIda\u202C", List.of("\u200FMoss"));

        var read = (RoomMove)
                codec.decodeClientMessage(codec.encode(new RoomMove("a", "ROOM", 0, pasted)));

        assertThat(new Codec(List.of(Ask.class)).decodeMove((RawMove) read.move()))
                .isEqualTo(new Ask("Who is Ida?", "Ida", List.of("Moss")));
    }

    @Test
    void butNotFromAnAccountsPasswordWhoseHashHasThem() throws MalformedException {
        var form = new SignInForm("ida", "\u202Acorrect horse\u202C");

        assertThat(codec.decodeRequest(codec.encode(form), SignInForm.class)).isEqualTo(form);
    }
}
