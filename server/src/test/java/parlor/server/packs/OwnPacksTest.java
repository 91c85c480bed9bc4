package parlor.server.packs;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackForm;
import parlor.protocol.http.PackInfo;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.PackPhoto;
import parlor.protocol.http.PackQuestion;
import parlor.protocol.http.PackUpload;
import parlor.server.pictures.Photos;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.RawHttp;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Players' own packs, over HTTP and at their tables. */
class OwnPacksTest {
    private static final String QUIZ = "question,answer\nOne?,1\nTwo?,2\n";

    private final TestServer server = new TestServer().start();
    private final Http http = new Http(server.uri());
    private final Player ann = server.user("Ann");
    private final String[] asAnn = Http.bearer(ann.session);

    @AfterEach
    void stop() {
        server.close();
    }

    /** Gives its path. */
    private String create(String name, PackKind holds) {
        return "/api/packs/"
                + http.post("/api/packs", new PackForm(name, holds), asAnn)
                        .as(OwnPack.class)
                        .id();
    }

    private Http.Reply upload(String pack, String text) {
        return http.post(pack + "/files?name=quiz.csv", text, asAnn);
    }

    private PackPhoto addPhoto(String pack, int width) throws IOException {
        return http.upload(pack + "/photos", Photos.encoded("png", width, 32), asAnn)
                .as(PackPhoto.class);
    }

    @Test
    void questionsAreTypedUploadedChangedAndDeletedAndABadFileAddsNothing() {
        String pack = create(" Our  quiz ", PackKind.QUESTIONS);
        http.post("/api/packs", new PackForm("OUR QUIZ", PackKind.PICTURES), asAnn)
                .error(409, "taken");
        var typed = new PackQuestion(null, "Us", "One?", "1", null, null);
        long id = http.post(pack + "/questions", typed, asAnn)
                .as(PackQuestion.class)
                .id();
        assertThat(http.post(pack + "/questions", typed, asAnn)
                        .as(PackQuestion.class)
                        .id())
                .isEqualTo(id);

        assertThat(upload(pack, QUIZ + "Three?,\n").error(400, "bad_file").message())
                .startsWith("quiz.csv, row 4:");
        assertThat(upload(pack, QUIZ).as(PackUpload.class)).isEqualTo(new PackUpload(1, 1));
        byte[] windows = "question,answer\nCafé?,Oui\n".getBytes(StandardCharsets.ISO_8859_1);
        http.upload(pack + "/files", windows, asAnn).error(400, "bad_encoding");
        http.upload(pack + "/files?encoding=windows-1252", windows, asAnn).as(PackUpload.class);

        assertThat(http.send(
                                "PUT",
                                pack + "/questions/" + id,
                                "{\"question\":\"\",\"answer\":\"x\"}",
                                asAnn)
                        .error(400, "invalid_form")
                        .fields())
                .containsOnlyKeys("question");
        http.send(
                "PUT",
                pack + "/questions/" + id,
                "{\"question\":\"Uno?\",\"answer\":\"1\"}",
                asAnn);
        http.send("DELETE", pack + "/questions/" + (id + 1), "", asAnn);
        assertThat(http.get(pack, asAnn).as(OwnPack.class).questions())
                .map(PackQuestion::question)
                .containsExactly("Uno?", "Café?");
    }

    @Test
    void onlyItsOwnersTablesCanPlayWithAPackAndEachStartHasItsLatestQuestions() {
        String pack = create("Ours", PackKind.QUESTIONS);
        upload(pack, QUIZ);
        Player ben = server.user("Ben");
        Map<String, Object> options = Map.of("pack", "mine:OURS");
        assertThat(http.get("/api/packs", asAnn).page(PackInfo.class).items())
                .map(PackInfo::value)
                .contains("mine:Ours");
        assertThat(http.get("/api/packs", Http.bearer(ben.session)).text()
                        + http.get("/api/catalog", asAnn).text())
                .doesNotContain("Ours");
        ben.refused("bad_option", new RoomCreate(newId(), "guesswhat", options, null, null));

        String room = ann.create("spades", null);
        ben.join(room);
        ann.ok(new RoomNextGame(newId(), room, "guesswhat", options));
        assertThat(ann.info().options()).containsEntry("pack", "mine:Ours");
        upload(pack, "question,answer\nThree?,3\n");
        ann.start();
        assertThat(((JsonNode) ann.view().table().fields()).path("rounds").asInt())
                .isEqualTo(3);

        ann.ok(new RoomEnd(newId(), room));
        ann.leave();
        assertThat(ben.caughtUp().info().options())
                .as("which would now name a pack of Ben's")
                .containsEntry("pack", "builtin");
    }

    @Test
    void photosServeCaptionContestAtOnceAndTheMemeGameOnceTheyHaveCaptions() throws IOException {
        String pack = create("Holiday", PackKind.PICTURES);
        var photos = new ArrayList<PackPhoto>();
        for (int width = 40; width < 44; width++) {
            photos.add(addPhoto(pack, width));
        }
        assertThat(addPhoto(pack, 40)).isEqualTo(photos.get(0));
        Map<String, Object> options = Map.of("pack", "mine:Holiday");
        ann.create("captions", options);
        ann.refused("bad_option", new RoomCreate(newId(), "meme", options, null, null));

        for (PackPhoto photo : photos) {
            http.send(
                            "PUT",
                            pack + "/photos/" + photo.id(),
                            "{\"captions\":[\"%1$s a\",\"%1$s b\"]}".formatted(photo.id()),
                            asAnn)
                    .as(PackPhoto.class);
        }
        ann.create("meme", options);
        ann.start();
        assertThat(((JsonNode) ann.view().table().fields()).at("/picture/url").asText())
                .isIn(photos.stream().map(PackPhoto::url).toList());
    }

    @Test
    void anUploadIsServedOnlyAsACleanJpegAndGoesWithTheAccountAfterBeingExported()
            throws Exception {
        String pack = create("Holiday", PackKind.PICTURES);
        upload(create("Ours", PackKind.QUESTIONS), QUIZ);
        for (String markup : List.of("<svg xmlns=\"http://www.w3.org/2000/svg\"/>", "<html>", "")) {
            http.post(pack + "/photos", markup, asAnn).error(400, "bad_picture");
        }
        http.upload(pack + "/photos", Photos.pngClaiming(30_000, 30_000), asAnn)
                .error(400, "bad_picture");
        byte[] large = Photos.withMetadata(Photos.encoded("jpeg", 2400, 1800), 6);
        assertThat(large.length).as("more than any other body may have").isGreaterThan(16 * 1024);
        String url =
                http.upload(pack + "/photos", large, asAnn).as(PackPhoto.class).url();

        Http.Reply served = http.get(url);
        assertThat(served.header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(served.header("Cache-Control")).startsWith("private");
        Photos.assertClean(served.response().body());
        JsonNode export = new ObjectMapper()
                .readTree(http.get("/api/account/export", asAnn).text());
        assertThat(export.path("packs").findValuesAsText("question"))
                .containsExactly("One?", "Two?");
        assertThat(export.at("/photos/0/jpeg").binaryValue())
                .isEqualTo(served.response().body());

        assertThat(http.send(
                                "DELETE",
                                "/api/account",
                                "{\"currentPassword\":\"correct horse\"}",
                                asAnn)
                        .status())
                .isEqualTo(204);
        http.get(url).error(404, "not_found");
        assertThat(Stream.of("pack", "pack_question", "pack_photo"))
                .map(server::count)
                .containsOnly(0);
    }

    @Test
    void quotasAreStatedAndAFileThatWouldPassOneAddsNothing() throws IOException {
        String questions = create("Questions", PackKind.QUESTIONS);
        String rows = IntStream.rangeClosed(0, OwnPacks.MAX_QUESTIONS)
                .mapToObj(number -> number + "?,a\n")
                .collect(Collectors.joining());
        assertThat(upload(questions, "question,answer\n" + rows)
                        .error(409, "pack_full")
                        .message())
                .contains("2000", "2001");
        assertThat(upload(questions, "x".repeat(3 << 20))
                        .error(413, "too_large")
                        .message())
                .contains("2 MB");
        assertThat(server.count("pack_question")).isZero();

        String first = create("First", PackKind.PICTURES);
        fillWithPhotos("First");
        assertThat(http.upload(first + "/photos", Photos.plain("png"), asAnn)
                        .error(409, "pack_full")
                        .message())
                .contains("100");
        create("Second", PackKind.PICTURES);
        fillWithPhotos("Second");
        assertThat(http.upload(
                                create("Third", PackKind.PICTURES) + "/photos",
                                Photos.plain("png"),
                                asAnn)
                        .error(409, "pack_full")
                        .message())
                .contains("200");

        IntStream.range(4, OwnPacks.MAX_PACKS)
                .forEach(number -> create("Pack " + number, PackKind.QUESTIONS));
        http.post("/api/packs", new PackForm("One more", PackKind.QUESTIONS), asAnn)
                .error(409, "pack_full");
    }

    private void fillWithPhotos(String pack) {
        server.jdbi().useHandle(handle -> handle.execute("""
                INSERT INTO pack_photo (id, pack_id, digest, captions, bytes)
                SELECT name || n, id, n, '{}', '' FROM pack, generate_series(1, ?) n WHERE name = ?""", OwnPacks.MAX_PHOTOS_IN_PACK, pack));
    }

    @Test
    void anUploadHasTwoMinutesAndTenMegabytesAndItsConnectionGoesOn() throws IOException {
        String head = "POST " + create("Ours", PackKind.QUESTIONS) + "/files HTTP/1.1";
        String signIn = "Authorization: Bearer " + ann.session.token();
        try (var slow = new RawHttp(server.port())) {
            assertThat(slow.send(
                            head,
                            signIn,
                            "Content-Length: " + QUIZ.length(),
                            "Expect: 100-continue"))
                    .contains(" 100 ");
            server.networkTime.advance(Duration.ofSeconds(110));
            slow.write(QUIZ);
            assertThat(slow.readThrough("}")).contains(" 200 ", "\"added\":2");
            assertThat(slow.send("POST /api/packs HTTP/1.1", signIn, "Content-Length: 20000"))
                    .contains(" 413 ");
        }
        try (var large = new RawHttp(server.port())) {
            assertThat(large.send(head, signIn, "Content-Length: " + (11 << 20)))
                    .contains(" 413 ");
            assertThat(large.readThrough("}")).contains("10 MB");
        }
    }
}
