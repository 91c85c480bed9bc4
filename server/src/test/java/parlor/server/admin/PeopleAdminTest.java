package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.NoticeKind;
import parlor.protocol.Reaction;
import parlor.protocol.admin.AddressHold;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.AuditEntry;
import parlor.protocol.admin.Person;
import parlor.protocol.admin.PersonDetail;
import parlor.protocol.admin.ResetLink;
import parlor.protocol.client.ClientMessage.RoomReact;
import parlor.protocol.http.EndedSignIn;
import parlor.protocol.http.Page;
import parlor.protocol.http.PasswordResetForm;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.protocol.http.SignInForm;
import parlor.protocol.server.ServerMessage.AccountChanged;
import parlor.protocol.server.ServerMessage.AccountStatus;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** What administrators do to people, and what they cannot. */
class PeopleAdminTest extends AdminFixture {
    @Test
    void aBanSaysWhyAndUntilWhenAndEndsByItself() {
        Player rude = server.user("Rude");
        Player guest = server.guest("Guest");
        admin.set("'contact':'mods@example.org'");

        Person banned = admin.restrict("/bans", rude, "'reason':'Name-calling','days':2");
        admin.restrict("/bans", rude, "'reason':'Name-calling','days':2");
        admin.restrict("/bans", guest, "'reason':'Spam','hours':1");

        as(guest, "POST", "/api/guests", "{}").error(403, "banned");
        assertThat(rude.awaitClose()).isEqualTo(SIGNED_OUT);
        assertThat(signIn("rude").error(403, "banned").message())
                .isEqualTo(
                        "This account has been banned from this server until 3 January 2030, 00:00 UTC. The reason: Name-calling. To ask about it: mods@example.org");
        assertThat(as(rude, "GET", "/api/sessions/ended", "")
                        .as(EndedSignIn.class)
                        .ban())
                .isEqualTo(banned.ban());
        assertThat(admin.audit())
                .filteredOn(entry -> entry.action() == AuditAction.BAN)
                .map(AuditEntry::detail)
                .containsExactly("For 1 hour: Spam", "For 2 days: Name-calling");

        assertThat(admin.restrict("/bans", rude, "'reason':'Reworded','keepEnd':true")
                        .ban()
                        .until())
                .isEqualTo(banned.ban().until());
        advanceUntil(
                Duration.ofHours(1),
                () -> as(guest, "GET", "/api/sessions/current", "").status() == 200);
        signIn("rude").error(403, "banned");
        advanceUntil(Duration.ofDays(2), () -> signIn("rude").status() == 200);
    }

    @Test
    void aBadBanChangesNothingAndNamesItsField() {
        Player ann = server.user("Ann");
        Map.of(
                        "'days':1",
                        "reason",
                        "'reason':' '",
                        "reason",
                        "'reason':'x','days':0",
                        "days",
                        "'reason':'x','holdDays':31",
                        "holdDays")
                .forEach((fields, wrong) -> assertThat(
                                admin.send("POST", "/bans", "{'user':'ann'," + fields + "}")
                                        .error(400, "invalid_form")
                                        .fields())
                        .containsOnlyKeys(wrong));
        admin.send("POST", "/bans", "{'user':'nobody','reason':'x'}").error(404, "user_not_found");
        admin.send("POST", "/bans", "{'user':'a\\u0000','reason':'x'}").error(400, "bad_text");
        assertThat(as(ann, "GET", "/api/sessions/current", "").status()).isEqualTo(200);
    }

    @Test
    void aHoldKeepsNewcomersFromTheAddressThatTheGuestLastCameFromAndNobodyElse() {
        Session pest = guestFrom("203.0.113.1").session();
        Session sibling = guestFrom("203.0.113.9").session();
        http.get(
                "/api/sessions/current",
                "Authorization",
                "Bearer " + pest.token(),
                "X-Forwarded-For",
                "203.0.113.9");
        http.send("DELETE", "/api/sessions/current", "", Http.bearer(pest));
        assertThat(admin.get("/people/" + pest.user().id())
                        .as(PersonDetail.class)
                        .neighbours())
                .isOne();

        admin.ok(
                "POST",
                "/bans",
                "{'user':'" + pest.user().id() + "','reason':'Spam','holdDays':1}");

        guestFrom("203.0.113.9").error(403, "address_held");
        var form = new RegisterForm("Sibling", "sibling@example.com", "correct horse", null, null);
        http.post("/api/users", form, "X-Forwarded-For", "203.0.113.9").error(403, "address_held");
        http.post(
                        "/api/users",
                        form,
                        "X-Forwarded-For",
                        "203.0.113.9",
                        "Authorization",
                        "Bearer " + sibling.token())
                .session();
        guestFrom("203.0.113.1").session();
        assertThat(admin.get("/holds").text() + admin.get("/audit").text())
                .contains(pest.user().name())
                .doesNotContain("203.0");

        admin.ok("DELETE", "/bans/" + pest.user().id(), "");
        guestFrom("203.0.113.9").session();
        admin.ok(
                "POST",
                "/bans",
                "{'user':'" + pest.user().id() + "','reason':'Spam','holdDays':1}");
        admin.ok(
                "DELETE",
                "/holds/"
                        + admin.get("/holds")
                                .page(AddressHold.class)
                                .items()
                                .get(0)
                                .id(),
                "");
        guestFrom("203.0.113.9").session();
        admin.ok(
                "POST",
                "/bans",
                "{'user':'" + pest.user().id() + "','reason':'Spam','holdDays':1}");
        admin.ok("DELETE", "/people/" + pest.user().id(), Admin.PASSWORD);
        guestFrom("203.0.113.9").error(403, "address_held");
        server.time.advance(Duration.ofDays(1));
        guestFrom("203.0.113.9").session();
        advanceUntil(
                Duration.ofDays(31),
                () -> server.count("last_address") + server.count("address_hold") == 0);
    }

    private Http.Reply guestFrom(String address) {
        return http.post("/api/guests", "{}", "X-Forwarded-For", address);
    }

    @Test
    void someoneMutedIsToldAndPlaysOnButCannotSpeakEvenUnderAnotherAccount() {
        Player ann = server.user("Ann");
        Player loud = server.guest("Loud").join(ann.create("wavelength", null));
        server.user("Other");
        ann.start();

        admin.restrict("/mutes", loud, "'reason':'Shouting','hours':1");

        assertThat(loud.awaitMessage(AccountStatus.class, any -> true).mute().reason())
                .isEqualTo("Shouting");
        assertThat(awaitNotice(loud, NoticeKind.MUTED).body())
                .isEqualTo("Until Tuesday 1 January, 01:00 UTC. The reason: Shouting.");
        assertThat(loud.refused("muted", loud.saying("HEY"))).contains("01:00 UTC", "Shouting");
        loud.refused("muted", new RoomReact(newId(), loud.room(), Reaction.APPLAUSE));
        assertThat(as(loud, "PATCH", "/api/account", "{'name':'Hear me'}").text())
                .contains("muted");
        as(
                        loud,
                        "POST",
                        "/api/users",
                        "{'username':'HearMe','email':'me@example.com','password':'correct horse'}")
                .error(403, "muted");
        loud.refused("filtered_word", moving(loud, "{'type':'word','word':'fuck'}"));
        loud.ok(moving(loud, "{'type':'word','word':'ocean'}"));

        Session merged = http.post(
                        "/api/sessions?bringGuest",
                        new SignInForm("Other", "correct horse"),
                        Http.bearer(loud.session))
                .session();
        Player again = server.connect(merged);
        again.awaitMessage(AccountStatus.class, status -> status.mute() != null);
        ann.awaitInfo(info -> info.seats().get(1).user().id().equals(again.id()));
        again.join(ann.room()).refused("muted", again.saying("HEY"));

        server.time.advance(Duration.ofHours(1));
        again.ok(again.saying("Sorry"));
        assertThat(chatOf(ann)).containsExactly("Sorry");
    }

    @Test
    void aRenameAndADeletionReachOpenTables() {
        Player ann = server.user("Ann");
        Player rude = server.user("Rude").join(ann.create("spades", null));

        assertThat(admin.send("PATCH", "/people/rude", "{'username':'ann'}")
                        .error(400, "invalid_form")
                        .fields())
                .containsOnlyKeys("username");
        admin.ok("PATCH", "/people/rude", "{'name':'Robin','username':'Robin7'}");

        ann.awaitInfo(info -> info.seats().get(1).user().name().equals("Robin"));
        rude.awaitMessage(AccountChanged.class, changed -> changed.user().name().equals("Robin"));
        assertThat(awaitNotice(rude, NoticeKind.RENAMED).body())
                .contains("“Rude” is now “Robin7”, also for signing in");
        signIn("robin7").session();
        assertThat(as(rude, "GET", "/api/account/export", "").text())
                .contains("\"action\":\"rename\"", "127.0.0.1")
                .doesNotContain("Mod");

        admin.send("DELETE", "/people/robin7", "").error(400, "invalid_form");
        admin.send("DELETE", "/people/robin7", "{'currentPassword':'a guess'}")
                .error(403, "wrong_password");
        admin.ok("DELETE", "/people/robin7", Admin.PASSWORD);

        assertThat(rude.awaitClose()).isEqualTo(SIGNED_OUT);
        ann.awaitInfo(info -> info.seats().get(1).user() == null);
        assertThat(admin.audit().get(0))
                .extracting(AuditEntry::by, AuditEntry::action, AuditEntry::subject)
                .containsExactly("Mod", AuditAction.DELETE, "Robin7");
    }

    @Test
    void noAdministratorCanTakeOverAnotherEvenByALinkMadeEarlier() {
        Player ann = server.user("Ann");
        server.user("Ben");
        String annsLink = resetLink("ann");
        String bensLink = resetLink("ben");
        var shell = new PeopleAdmin(server.jdbi(), server.time);

        shell.setAdmin("ann", true);

        assertThat(isGood(annsLink)).isFalse();
        for (String who : List.of("ann", "mod")) {
            admin.send("POST", "/people/" + who + "/reset-link", Admin.PASSWORD)
                    .error(403, "protected_admin");
            admin.send("DELETE", "/people/" + who, Admin.PASSWORD).error(403, "protected_admin");
            admin.send("PATCH", "/people/" + who, "{'username':'Taken'}")
                    .error(403, "protected_admin");
            admin.send("POST", "/bans", "{'user':'" + who + "','reason':'Mine now'}")
                    .error(403, "protected_admin");
        }

        assertThat(isGood(bensLink)).isTrue();
        shell.setAdmin("mod", false);

        admin.send("GET", "/audit", "").error(403, "not_admin");
        admin.player.awaitMessage(AccountStatus.class, status -> !status.admin());
        assertThat(isGood(bensLink)).isFalse();
        assertThatThrownBy(() ->
                        shell.unban(new Actor(UUID.fromString(admin.player.id()), "Mod"), "ben"))
                .hasMessageContaining("only for this server's administrators");
        assertThat(new Admin(server, ann).get("/audit").text())
                .contains("resetLink")
                .doesNotContain(bensLink);
    }

    private String resetLink(String who) {
        return admin.ok("POST", "/people/" + who + "/reset-link", Admin.PASSWORD)
                .as(ResetLink.class)
                .url()
                .split("#", 2)[1];
    }

    private boolean isGood(String token) {
        return http.post("/api/password-resets/check", new PasswordResetForm(token, null, null))
                        .status()
                == 200;
    }

    @Test
    void listsArePagedAndTheAuditLogCannotBeChangedEvenInSql() {
        server.jdbi().useHandle(handle -> handle.execute("""
                INSERT INTO account (id, name, created_at) SELECT gen_random_uuid(), 'Zoë ' || n, now() FROM generate_series(1, 70) n;
                INSERT INTO audit_entry (made_at, action) SELECT now(), 'ANNOUNCE' FROM generate_series(1, 70)"""));

        Page<Person> people = admin.get("/people?q=ZOE").page(Person.class);
        Page<Person> more = admin.get("/people?q=ZOE&cursor=" + people.next()).page(Person.class);
        Page<AuditEntry> log = admin.get("/audit").page(AuditEntry.class);

        assertThat(Stream.concat(people.items().stream(), more.items().stream()).distinct())
                .hasSize(70);
        assertThat(more.next()).isNull();
        assertThat(admin.get("/people?among=admins").page(Person.class).items())
                .map(Person::username)
                .containsExactly("Mod");
        assertThat(admin.get("/audit?cursor=" + log.next())
                        .page(AuditEntry.class)
                        .items())
                .hasSize(21)
                .last()
                .returns(AuditAction.PROMOTE, AuditEntry::action);
        admin.send("GET", "/audit?cursor=-1", "").error(400, "malformed");
        for (String sql :
                List.of("DELETE FROM audit_entry", "UPDATE audit_entry SET actor = 'Someone'")) {
            assertThatThrownBy(() -> server.jdbi().useHandle(handle -> handle.execute(sql)))
                    .hasMessageContaining("can only be added to");
        }
    }
}
