package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.admin.Registration;
import parlor.protocol.admin.ServerSettings;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.ServerInfo;
import parlor.protocol.server.ServerMessage.ServerChanged;
import parlor.server.community.SignUpPolicy;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.Map;

/** Settings and announcements, which hold at once. */
class SettingsAdminTest extends AdminFixture {
    private ServerInfo info() {
        return http.get("/api/server").as(ServerInfo.class);
    }

    private Http.Reply register(String name, String invitation) {
        return http.post(
                "/api/users",
                new RegisterForm(
                        name, name + "@example.com", "correct horse", null, null, invitation));
    }

    @Test
    void whatPlayersSeeIsTidiedSentToOpenPagesAndKept() {
        Player ann = server.guest("Ann");

        admin.set(
                "'name':'  Oak   School ','houseRules':'Be kind.\\r\\n\\r\\n\\r\\n No spam. \\n'");
        admin.set("'contact':'Room 12'");

        ServerInfo told = ann.awaitMessage(
                        ServerChanged.class, news -> news.server().contact() != null)
                .server();
        assertThat(told)
                .returns("Oak School", ServerInfo::name)
                .returns("Be kind.\n\nNo spam.", ServerInfo::houseRules);
        assertThat(admin.send(
                                "PATCH",
                                "/settings",
                                "{'contact':'','name':'" + "x".repeat(41)
                                        + "','filterLanguages':['xx'],'blockedWords':['a*b'],'allowedWords':['-\\u200B']}")
                        .error(400, "invalid_form")
                        .fields())
                .containsOnlyKeys("name", "filterLanguages", "blockedWords", "allowedWords");
        server.restart();
        assertThat(info()).isEqualTo(told);
        assertThat(admin.audit().get(0).detail()).isEqualTo("Contact: Room 12");
    }

    @Test
    void registrationTakesTheCurrentLinkAndAFlagWinsAndSaysSo() {
        String first = admin.set("'registration':'invitation','guests':false")
                .invitationLink()
                .split("#", 2)[1];

        assertThat(http.get("/api/server").text())
                .contains("\"invitationOnly\":true")
                .doesNotContain(first);
        http.post("/api/guests", "{}").error(403, "guests_closed");
        register("Ann", null).error(403, "registration_closed");
        register("Ann", "").error(403, "registration_closed");
        register("Ann", first).session();
        String second = admin.ok("POST", "/settings/invitation", "")
                .as(ServerSettings.class)
                .invitationLink()
                .split("#", 2)[1];
        assertThat(register("Ben", first).error(403, "registration_closed").message())
                .contains("replaced");

        server.withNewcomers(new SignUpPolicy(false, true)).restart();

        register("Ben", second).error(403, "registration_closed");
        assertThat(admin.set("'guests':true"))
                .returns(Registration.CLOSED, ServerSettings::registration)
                .returns("--no-registration", ServerSettings::registrationFlag)
                .returns(null, ServerSettings::invitationLink);
        assertThat(admin.send("PATCH", "/settings", "{'registration':'open'}")
                        .error(400, "set_by_flag")
                        .message())
                .contains("--no-registration");
        server.withNewcomers(SignUpPolicy.WELCOME).restart();
        register("Ben", second).session();
    }

    @Test
    void aWithdrawnGameIsPlayedToItsEndAndStartedByNoWay() {
        Player ann = server.user("Ann");
        Player ben = server.user("Ben").join(ann.create("wavelength", null));
        ann.start();

        Player waiting = server.guest("Waiting");
        waiting.ok(new QuickJoin(newId(), "wavelength"));

        admin.set("'withdrawnGames':['Wavelength']");

        waiting.refused("game_withdrawn", new RoomStart(newId(), waiting.room()));

        ann.ok(moving(ann, "{'type':'word','word':'sea'}"));
        ben.ok(moving(ben, "{'type':'word','word':'sea'}"));
        ann.refused("game_withdrawn", new RoomStart(newId(), ann.room()));
        ann.refused("game_withdrawn", new RoomNextGame(newId(), ann.room(), "wavelength", null));
        ann.refused("game_withdrawn", new RoomCreate(newId(), "wavelength", null, null, null));
        ann.refused("game_withdrawn", new QuickJoin(newId(), "wavelength"));
        assertThat(as(ann, "GET", "/api/games/" + ann.info().matchId(), "").status())
                .isEqualTo(200);
        assertThat(info().withdrawnGames()).containsExactly("wavelength");
        admin.set("'withdrawnGames':[]");
        ann.start();
    }

    @Test
    void withUploadsOffAPackCanOnlyBePlayedOrDeleted() {
        Player ann = server.user("Ann");
        String pack = "/api/packs/" + questionPack(ann, "Ours", "Why?");

        admin.set("'uploads':false");

        as(ann, "POST", "/api/packs", "{'name':'More','holds':'pictures'}")
                .error(403, "uploads_closed");
        as(ann, "POST", pack + "/questions", "{'question':'Who?','answer':'Me'}")
                .error(403, "uploads_closed");
        as(ann, "POST", pack + "/files", "question,answer").error(403, "uploads_closed");
        ann.create("guesswhat", Map.of("pack", "mine:Ours"));
        assertThat(as(ann, "DELETE", pack, "").status()).isEqualTo(204);
    }

    @Test
    void anAnnouncementReachesEveryoneOnlineAndWhoeverComesWhileItLasts() {
        Player early = server.guest("Early");

        admin.ok("PUT", "/announcement", "{'text':'Restart in five minutes','minutes':5}");
        server.time.advance(Duration.ofMinutes(2));

        assertThat(early.awaitMessage(ServerChanged.class, any -> true)
                        .server()
                        .announcement()
                        .text())
                .isEqualTo("Restart in five minutes");
        assertThat(server.guest("Late")
                        .awaitMessage(ServerChanged.class, any -> true)
                        .server()
                        .announcement()
                        .remainingMillis())
                .isEqualTo(Duration.ofMinutes(3).toMillis());
        server.time.advance(Duration.ofMinutes(3));
        assertThat(info().announcement()).isNull();
        admin.send("PUT", "/announcement", "{'text':'x','minutes':0}").error(400, "invalid_form");
    }
}
