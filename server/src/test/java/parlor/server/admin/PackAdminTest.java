package parlor.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.NoticeKind;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.AuditEntry;
import parlor.protocol.admin.PackReview;
import parlor.protocol.admin.UploadedPack;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.PackPhoto;
import parlor.protocol.http.PackQuestion;
import parlor.server.pictures.Photos;
import parlor.server.testing.Admin;
import parlor.server.testing.Http;
import parlor.server.testing.Player;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reviewing, sharing and removing players' packs. */
class PackAdminTest extends AdminFixture {
    private final Player ann = server.user("Ann");
    private final String pack = questionPack(ann, "Pub quiz", "Which airship?");
    private final String path = "/packs/" + pack;

    private PackReview review() {
        return admin.get(path).as(PackReview.class);
    }

    private void share() {
        admin.ok("PUT", path + "/sharing", "{'revision':" + review().pack().revision() + "}");
    }

    private List<String> offered() {
        return http.get("/api/packs").page(PackInfo.class).items().stream()
                .map(PackInfo::name)
                .toList();
    }

    @Test
    void onlyWhatWasReviewedIsSharedAndOnlyWhileItsOwnerLeavesItSo() {
        long reviewed = review().pack().revision();
        as(ann, "POST", "/api" + path + "/questions", "{'question':'Slipped in?','answer':'Yes'}");
        admin.send("PUT", path + "/sharing", "{'revision':" + reviewed + "}")
                .error(409, "pack_changed");
        admin.send(
                        "PUT",
                        path + "/sharing",
                        "{'name':'builtin','revision':" + review().pack().revision() + "}")
                .error(409, "taken");

        share();

        assertThat(awaitNotice(ann, NoticeKind.PACK_SHARED).title()).contains("Pub quiz");
        Player stranger = server.guest("Stranger");
        stranger.create("guesswhat", Map.of("pack", "Pub Quiz"));
        assertThat(admin.audit())
                .map(AuditEntry::action)
                .containsExactly(
                        AuditAction.SHARE_PACK, AuditAction.READ_PACK, AuditAction.PROMOTE);

        as(ann, "POST", "/api" + path + "/questions", "{'question':'And now?','answer':'Yes'}");
        eventually().until(() -> !offered().contains("Pub quiz"));
        share();
        as(ann, "DELETE", "/api" + path + "/sharing", "");
        eventually().until(() -> !offered().contains("Pub quiz"));
        share();
        assertThat(offered()).contains("Pub quiz");
        as(ann, "DELETE", "/api/account", Admin.PASSWORD);
        eventually().until(() -> !offered().contains("Pub quiz"));
    }

    @Test
    void answersAreWithheldFromAnAdministratorAtAGameThatMayUseThem() {
        assertThat(review().questions()).map(PackQuestion::answer).containsExactly("Zeppelin");
        ann.create("guesswhat", Map.of("pack", "mine:Pub quiz"));
        admin.watch(ann);
        server.guest("Ben").join(ann.room());
        ann.start();

        assertThat(admin.get(path).text())
                .contains("Which airship?", "\"answersWithheld\":true")
                .doesNotContain("Zeppelin");
    }

    @Test
    void photosAreSharedForTheGamesTheyFitAndRemovedOneByOneOrAllAtOnce() throws IOException {
        String photos = "/packs/"
                + as(ann, "POST", "/api/packs", "{'name':'Holiday','holds':'pictures'}")
                        .as(OwnPack.class)
                        .id();
        var added = new ArrayList<PackPhoto>();
        for (int width : List.of(40, 50)) {
            added.add(http.upload(
                            "/api" + photos + "/photos",
                            Photos.encoded("png", width, 30),
                            Http.bearer(ann.session))
                    .as(PackPhoto.class));
        }
        UploadedPack latest =
                admin.get("/packs").page(UploadedPack.class).items().get(0);
        admin.ok("PUT", photos + "/sharing", "{'revision':" + latest.revision() + "}");
        Player stranger = server.guest("Stranger");
        stranger.create("captions", Map.of("pack", "holiday"));
        stranger.refused(
                "bad_option",
                new RoomCreate(newId(), "meme", Map.of("pack", "holiday"), null, null));

        admin.ok("DELETE", photos + "/photos/" + added.get(0).id(), "");

        http.get(added.get(0).url()).error(404, "not_found");
        assertThat(http.get("/api/packs").page(PackInfo.class).items())
                .filteredOn(info -> info.name().equals("Holiday"))
                .map(PackInfo::size)
                .containsExactly(1);
        assertThat(awaitNotice(ann, NoticeKind.PACK_REMOVED).body())
                .isEqualTo("A photo in the pack “Holiday”.");

        admin.ok("DELETE", photos, "");
        http.get(added.get(1).url()).error(404, "not_found");
        assertThat(offered()).doesNotContain("Holiday");
    }
}
