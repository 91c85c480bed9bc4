package parlor.server.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

import parlor.protocol.EventFormat;
import parlor.protocol.Notice;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.clubs.Club;
import parlor.protocol.clubs.ClubForm;
import parlor.protocol.clubs.ClubMember;
import parlor.protocol.clubs.ClubNight;
import parlor.protocol.clubs.ClubSummary;
import parlor.protocol.clubs.PairRecord;
import parlor.protocol.clubs.Season;
import parlor.protocol.clubs.SeasonSummary;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.PackQuestion;
import parlor.protocol.http.PastEvent;
import parlor.protocol.http.PastEventDetail;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.ServerMessage.EventInfo;
import parlor.server.testing.Admin;
import parlor.server.testing.CardNight;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClubTest {
    private final TestServer server = new TestServer().withQuickBots().start();
    private final Http http = new Http(server.uri());
    private Player ann;
    private Player bo;
    private Player cy;
    private String path;
    private String invitation;
    private int people;

    @BeforeEach
    void found() {
        ann = user("Ann");
        Club club = http.post(
                        "/api/clubs", new ClubForm(" The  Bowers ", null), Http.bearer(ann.session))
                .as(Club.class);
        path = "/api/clubs/" + club.id();
        invitation = invitationIn(club);
        bo = join(user("Bo"));
        cy = join(user("Cy"));
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private Player user(String name) {
        return server.user(name + people++);
    }

    private static String invitationIn(Club club) {
        return "/api/club-invitations/" + club.link().replaceFirst(".*/", "");
    }

    private Player join(Player person) {
        assertThat(http.post(invitation, "", Http.bearer(person.session))
                        .as(ClubSummary.class)
                        .id())
                .isNotNull();
        return person;
    }

    private Http.Reply send(Player person, String method, String under, String body) {
        return http.send(
                method, path + under, body.replace('\'', '"'), Http.bearer(person.session));
    }

    private Club ok(Player person, String method, String under, String body) {
        Http.Reply reply = send(person, method, under, body);
        assertThat(reply.status()).as(reply.text()).isLessThan(300);
        return reply.status() == 204 ? null : reply.as(Club.class);
    }

    private Club page(Player person) {
        return ok(person, "GET", "", "");
    }

    private List<String> members(Player viewer, Predicate<ClubMember> test) {
        return page(viewer).members().stream()
                .filter(test)
                .map(member -> member.user().id())
                .toList();
    }

    private void block(Player who, Player whom) {
        assertThat(http.send("PUT", "/api/blocks/" + whom.id(), "", Http.bearer(who.session))
                        .status())
                .isLessThan(300);
    }

    private List<String> noticesOf(Player person) {
        server.awaitNoticesSent();
        return http
                .get("/api/notices", Http.bearer(person.session))
                .page(Notice.class)
                .items()
                .stream()
                .map(notice -> notice.title() + " " + notice.url())
                .toList();
    }

    @Test
    void onlyTheCurrentLinkLetsAnyoneInAndNotThoseWhoWereRemovedOrBlocked() {
        assertThat(http.get(invitation).as(ClubSummary.class))
                .isEqualTo(new ClubSummary(null, "The Bowers", 3, null));
        assertThat(page(bo).link()).isNull();
        assertThat(http.post(
                                "/api/clubs",
                                new ClubForm("The Bowers", null),
                                Http.bearer(ann.session))
                        .as(Club.class)
                        .id())
                .isEqualTo(page(ann).id());

        assertThat(ok(ann, "DELETE", "/members/" + bo.id(), "").removed())
                .map(User::id)
                .containsExactly(bo.id());
        send(bo, "GET", "", "").error(404, "not_found");
        http.post(invitation, "", Http.bearer(bo.session)).error(403, "not_admitted");
        ok(ann, "DELETE", "/removed/" + bo.id(), "");
        join(bo);

        Player pest = user("Pest");
        block(ann, pest);
        http.post(invitation, "", Http.bearer(pest.session)).error(403, "not_admitted");
        assertThat(invitationIn(ok(ann, "POST", "/invitation", ""))).isNotEqualTo(invitation);
        http.get(invitation).error(410, "link_gone");
    }

    @Test
    void itAlwaysHasAnOrganiserAndGoesWithItsLastMember() {
        send(ann, "PUT", "/members/" + ann.id(), "{'organiser':false}").error(400, "bad_user");
        var admin = new Admin(server, "Warden" + people++);
        admin.restrict("/bans", ann, "'reason':'Spam'");
        assertThat(members(cy, ClubMember::organiser)).containsExactly(bo.id());
        assertThat(members(cy, member -> true)).doesNotContain(ann.id());
        ok(bo, "DELETE", "/members/" + ann.id(), "");

        ok(bo, "DELETE", "/members/" + bo.id(), "");
        assertThat(page(cy).organiser()).isTrue();
        String id = page(cy).id();
        assertThat(http.get("/api/account/export", Http.bearer(cy.session)).text())
                .contains("The Bowers");
        assertThat(http.send("DELETE", "/api/account", Admin.PASSWORD, Http.bearer(cy.session))
                        .status())
                .isEqualTo(204);
        http.get(invitation).error(410, "link_gone");
        server.time.advance(Duration.ofMinutes(1));
        eventually().until(() -> server.count("club WHERE id = '" + id + "'") == 0);
    }

    @Test
    void membersSeeWhoIsOnlineAndWhichTablesAreOpenUnlessABlockPartsThem() {
        String room = bo.create("spades", null);
        send(cy, "PUT", "/rooms/" + room, "").error(404, "room_not_found");
        ok(bo, "PUT", "/rooms/" + room, "");
        assertThat(page(cy).rooms()).map(RoomSummary::room).containsExactly(room);
        ann.close();
        eventually().until(() -> members(cy, ClubMember::online).equals(List.of(bo.id(), cy.id())));

        block(bo, cy);
        assertThat(members(cy, ClubMember::online)).containsExactly(cy.id());
        assertThat(page(cy).rooms()).isEmpty();
    }

    @Test
    void aSharedPackIsPlayedAtAnyMembersTableUntilItsOwnerLeaves() {
        String pack = http.post(
                        "/api/packs",
                        "{\"name\":\"Pub\",\"holds\":\"questions\"}",
                        Http.bearer(bo.session))
                .as(OwnPack.class)
                .id();
        for (int number = 0; number < 5; number++) {
            http.post(
                    "/api/packs/" + pack + "/questions",
                    new PackQuestion(null, null, "Who? " + number, "Bo", null, null),
                    Http.bearer(bo.session));
        }
        send(cy, "PUT", "/packs/" + pack, "").error(404, "not_found");
        ok(bo, "PUT", "/packs/" + pack, "");
        send(cy, "DELETE", "/packs/" + pack, "").error(403, "not_organiser");

        String value = "mine:Pub (" + bo.session.user().name() + ")";
        assertThat(http.get("/api/packs", Http.bearer(cy.session))
                        .page(PackInfo.class)
                        .items())
                .map(PackInfo::value)
                .contains(value);
        http.get("/api/packs/" + pack, Http.bearer(cy.session)).error(404, "not_found");
        cy.create("guesswhat", Map.of("pack", value, "rounds", 5));
        cy.start();
        assertThat(cy.transcript()).anyMatch(json -> json.contains("Who?"));

        ok(bo, "DELETE", "/members/" + bo.id(), "");
        assertThat(page(cy).packs()).isEmpty();
        cy.refused(
                "bad_option",
                new RoomCreate(newId(), "guesswhat", Map.of("pack", value), null, null));
    }

    @Test
    void aWeeklyNightAsksRemindsAndOpensItselfUnderTheHouseRules() {
        assertThat(ok(ann, "PUT", "/rules/euchre", "{'options':{'deck':32,'target':10}}")
                        .rules())
                .isEqualTo(Map.of("euchre", Map.of("deck", 32)));
        long at = server.time.now().plus(Duration.ofHours(1)).toEpochMilli();
        String night =
                "{'game':'euchre','format':'rotation','startsAt':%d,'timeZone':'Etc/UTC','weekly':true}";
        send(ann, "PUT", "/night", night.formatted(0)).error(400, "bad_time");
        ok(ann, "PUT", "/night", night.formatted(at));
        server.time.advance(Duration.ofSeconds(2));
        assertThat(noticesOf(bo)).containsExactly("The Bowers plays Euchre " + path.substring(4));
        ok(bo, "PUT", "/night/answer", "{'startsAt':" + at + ",'coming':true}");
        ok(cy, "PUT", "/night/answer", "{'startsAt':" + at + ",'coming':false}");
        assertThat(members(ann, member -> Boolean.TRUE.equals(member.coming())))
                .containsExactly(bo.id());

        server.time.advance(Duration.ofMinutes(46));
        String code = eventually().until(() -> page(bo).night().room(), Objects::nonNull);
        assertThat(bo.joinEvent(code).event())
                .returns(ann.id(), EventInfo::organiser)
                .returns(32, info -> info.options().get("deck"));
        assertThat(noticesOf(bo)).containsExactly("Euchre starts soon /r/" + code);
        assertThat(noticesOf(cy)).noneMatch(notice -> notice.contains("soon"));

        ok(ann, "PUT", "/night", night.formatted(at).replace("rotation", "swiss"));
        server.time.advance(Duration.ofMinutes(1));
        String other = eventually().until(() -> page(bo).night().room(), Objects::nonNull);
        assertThat(bo.watchEvent(other).event().format()).isEqualTo(EventFormat.SWISS);

        server.time.advance(Duration.ofDays(6));
        long next = at + Duration.ofDays(7).toMillis();
        eventually().until(() -> noticesOf(bo).toString().contains("The Bowers plays"));
        assertThat(page(bo).night())
                .returns(next, ClubNight::startsAt)
                .returns(null, ClubNight::room);
        assertThat(members(ann, member -> member.coming() != null)).isEmpty();
        send(bo, "PUT", "/night/answer", "{'startsAt':" + at + ",'coming':true}")
                .error(404, "not_planned");
        ok(ann, "DELETE", "/night", "");
        assertThat(noticesOf(cy))
                .singleElement()
                .asString()
                .startsWith("The Bowers has called off");
    }

    @Test
    void aWeeklyNightKeepsItsHourWhenTheClocksChange() {
        var night = new Night(
                null,
                "euchre",
                null,
                LocalDateTime.parse("2030-03-22T20:00"),
                ZoneId.of("Europe/London"),
                true,
                null,
                null,
                null);
        assertThat(night.next(Instant.parse("2030-03-29T23:59:00Z")))
                .contains(Instant.parse("2030-03-29T20:00:00Z"));
        assertThat(night.next(Instant.parse("2030-03-30T00:00:00Z")))
                .contains(Instant.parse("2030-04-05T19:00:00Z"));
        assertThat(night.next(Instant.parse("2029-01-01T00:00:00Z")))
                .contains(Instant.parse("2030-03-22T20:00:00Z"));
    }

    private EventInfo playEvent(Player organiser, Player visitor, int rounds) {
        var night = new CardNight(
                organiser.newTab(),
                "'game':'euchre','format':'rotation','hands':1,'rounds':" + rounds);
        ok(organiser, "PUT", "/rooms/" + night.code, "");
        Stream.of(ann, bo, cy, visitor)
                .forEach(person -> night.players.add(person.newTab().joinEvent(night.code)));
        return night.playToTheEnd();
    }

    private Season season(Player viewer, int back) {
        return send(
                        viewer,
                        "GET",
                        "/seasons/" + page(viewer).seasons().get(back).id(),
                        "")
                .as(Season.class);
    }

    @Test
    void aSeasonAddsUpTheOrganisersEventsAndIsKeptWhenTheNextBegins() {
        Player visitor = server.guest("Visitor");
        List<EventInfo> events = List.of(playEvent(ann, visitor, 3), playEvent(ann, visitor, 3));
        playEvent(bo, visitor, 1);
        Season season = season(ann, 0);
        assertThat(season.events())
                .map(PastEvent::id)
                .containsExactlyInAnyOrderElementsOf(
                        events.stream().map(EventInfo::eventId).toList());
        assertThat(season.standings()).hasSize(4).allSatisfy(line -> {
            List<Integer> beaten = events.stream()
                    .map(event -> event.standings().stream()
                                    .mapToInt(other -> 1
                                            + Integer.signum(
                                                    other.rank() - rankIn(event, line.user())))
                                    .sum()
                            - 1)
                    .toList();
            assertThat(line.points())
                    .isEqualTo(beaten.stream()
                            .mapToInt(halves -> Math.round(100 * halves / 6f))
                            .sum());
            assertThat(line.member()).isEqualTo(!line.user().id().equals(visitor.id()));
        });
        int won = events.stream()
                .flatMap(event -> event.standings().stream())
                .filter(line -> line.user().id().equals(ann.id()))
                .mapToInt(EventStanding::wins)
                .sum();
        assertThat(season.records())
                .hasSize(3)
                .allMatch(record -> record.together() == 2
                        && record.against() == 4
                        && record.won() + record.lost() == 4);
        assertThat(season.records().stream().mapToInt(PairRecord::wonTogether).sum())
                .isEqualTo(won)
                .isPositive();
        assertThat(season.records())
                .filteredOn(record -> record.user().id().equals(season.bestPartner()))
                .singleElement()
                .returns(
                        season.records().stream()
                                .mapToInt(PairRecord::wonTogether)
                                .max()
                                .orElseThrow(),
                        PairRecord::wonTogether);

        ok(ann, "POST", "/seasons", "{'name':'Spring'}");
        assertThat(ok(ann, "POST", "/seasons", "{'name':'Spring'}").seasons())
                .map(SeasonSummary::name)
                .containsExactly("Spring", "First season");
        assertThat(season(ann, 0).standings()).isEmpty();
        Player newcomer = join(user("Di"));
        assertThat(season(newcomer, 1).standings()).isEqualTo(season.standings());
        assertThat(http.get("/api/events/" + events.get(0).eventId(), Http.bearer(newcomer.session))
                        .as(PastEventDetail.class)
                        .mine())
                .isFalse();

        ok(ann, "DELETE", "/events/" + events.get(0).eventId(), "");
        assertThat(http.send("DELETE", "/api/account", Admin.PASSWORD, Http.bearer(cy.session))
                        .status())
                .isEqualTo(204);
        assertThat(season(ann, 1).standings()).hasSize(3).allMatch(line -> line.events() == 1);
    }

    private static int rankIn(EventInfo event, User user) {
        return event.standings().stream()
                .filter(line -> line.user().id().equals(user.id()))
                .findFirst()
                .orElseThrow()
                .rank();
    }
}
