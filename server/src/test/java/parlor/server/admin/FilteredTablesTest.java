package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.TablesWatch;
import parlor.protocol.http.PackInfo;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.protocol.server.TableFilter;
import parlor.server.testing.Player;
import parlor.server.testing.WordGames;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Where the word filter applies. */
class FilteredTablesTest extends AdminFixture {
    private final Player rude = server.user("Fuckface");
    private final Player ann = server.user("Ann");

    private static List<String> names(Player viewer) {
        return viewer.caughtUp().info().seats().stream()
                .filter(seat -> seat.user() != null)
                .map(seat -> seat.user().name())
                .toList();
    }

    private void setFiltered(boolean on) {
        rude.ok(new RoomConfigure(
                newId(), rude.room(), null, null, null, null, null, null, null, on));
    }

    @Test
    void aPrivateTableIsLeftAloneUntilItsHostAsksOrListsIt() {
        ann.join(rude.create("wavelength", null));
        rude.ok(rude.saying("oh shit"));
        assertThat(chatOf(ann)).containsExactly("oh shit");
        assertThat(names(ann)).containsExactly("Fuckface", "Ann");

        setFiltered(true);
        assertThat(chatOf(ann)).containsExactly("oh ****");
        assertThat(names(ann)).containsExactly("****face", "Ann");
        assertThat(ann.info().filter()).isEqualTo(TableFilter.CHOSEN);
        rude.ok(new RoomNextGame(newId(), rude.room(), "spades", null));
        server.restart();
        assertThat(chatOf(ann.resumed())).containsExactly("oh ****");
    }

    @Test
    void strangersSeeNothingRudeOfAPublicTable() {
        questionPack(rude, "Shit quiz", "Which airship?");
        String pack = as(rude, "GET", "/api/packs", "").page(PackInfo.class).items().stream()
                .filter(info -> info.id() != null)
                .findFirst()
                .orElseThrow()
                .id();
        as(
                rude,
                "POST",
                "/api/packs/" + pack + "/questions",
                "{'question':'Who is a twat?','answer':'You'}");
        rude.refused(
                "filtered_word",
                new RoomCreate(newId(), "spades", null, null, null, "FUCK1", true));
        String room = rude.ok(new RoomCreate(
                        newId(),
                        "guesswhat",
                        Map.of("pack", "mine:Shit quiz"),
                        null,
                        null,
                        null,
                        true))
                .room();
        setFiltered(false);

        ann.ok(new TablesWatch(newId(), true));
        eventually().until(() -> {
            server.networkTime.advance(Duration.ofSeconds(1));
            return ann.all(Tables.class).stream()
                    .anyMatch(list -> !list.tables().isEmpty());
        });
        assertThat(ann.transcript())
                .anyMatch(json -> json.contains("mine:**** quiz"))
                .noneMatch(json -> json.contains("Shit"));
        assertThat(http.get("/api/rooms/" + room).text()).contains("****face");
        ann.join(room);
        rude.ok(rude.saying("you f u c k, in Scunthorpe"));
        rude.start();

        assertThat(chatOf(ann)).containsExactly("you * * * *, in Scunthorpe");
        assertThat(ann.transcript())
                .noneMatch(json -> json.contains("Fuckface") || json.contains("Shit"))
                .anyMatch(json -> json.contains("Which airship?") && json.contains("\"rounds\":1"));
        as(ann, "POST", "/api/reports", "{'reason':'Abuse','room':'" + room + "','line':0}");
        assertThat(admin.reports().get(0).quote()).isEqualTo("you f u c k, in Scunthorpe");
    }

    @Test
    void aQuickTableRefusesARudeWordAndTheMoveCanBeMadeAgain() {
        rude.ok(new QuickJoin(newId(), "wavelength"));
        ann.ok(new QuickJoin(newId(), "wavelength"));
        eventually().until(() -> {
            server.time.advance(Duration.ofSeconds(1));
            return rude.view() != null;
        });

        assertThat(rude.refused("filtered_word", moving(rude, "{'type':'word','word':'Sh1t'}")))
                .contains("“Sh1t”");
        assertThat(rude.refused(
                        "bad_text",
                        moving(rude, "{'type':'word','word':'" + "1".repeat(4001) + "'}")))
                .contains("4000");
        rude.ok(moving(rude, "{'type':'word','word':'cocktail'}"));
        assertThat(names(ann)).containsExactly("****face", "Ann");
    }

    @Test
    void theRightAnswerIsNeverRefusedAndSomeoneMutedAsksNothing() {
        ann.join(rude.create("guesswhat", null));
        rude.start();
        rude.ok(moving(rude, "{'type':'ask','question':'A male bird?','answer':'Cock'}"));
        setFiltered(true);
        rude.refused(
                "filtered_word",
                moving(
                        rude,
                        "{'type':'ask','question':'A bird?','answer':'Hen','alsoAccepted':['twat']}"));
        admin.restrict("/mutes", rude, "'reason':'Enough'");
        rude.refused("muted", moving(rude, "{'type':'ask','question':'A bird?','answer':'Hen'}"));
        rude.ok(moving(rude, "{'type':'begin'}"));

        ann.refused("filtered_word", moving(ann, "{'type':'guess','text':'wanker'}"));
        ann.ok(moving(ann, "{'type':'guess','text':'cock'}"));
    }

    @Test
    void boardsAndProfilesFollowTheSettingsAtOnce() {
        WordGames.win(rude, ann, 1);
        Supplier<String> seen = () -> http.get("/api/leaderboards/wavelength").text()
                + http.get("/api/profiles/" + rude.id()).text();
        server.awaitCounted();

        assertThat(seen.get()).contains("****face", "Ann").doesNotContain("Fuck");
        assertThat(as(ann, "GET", "/api/games", "").text())
                .contains("****face")
                .doesNotContain("Fuck");
        assertThat(as(rude, "GET", "/api/profiles/" + rude.id(), "").text()).contains("Fuckface");

        assertThat(admin.set("'blockedWords':[' ANN ','ann'],'allowedWords':['Fuckface']")
                        .blockedWords())
                .containsExactly("ann");
        assertThat(seen.get()).contains("Fuckface").doesNotContain("Ann");
        admin.set("'wordFilter':'off'");
        assertThat(seen.get()).contains("Ann");
        admin.set("'wordFilter':'everywhere'");
        rude.ok(rude.saying("Hello Ann"));
        assertThat(chatOf(ann)).containsExactly("Hello ***");
    }
}
